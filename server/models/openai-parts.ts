import type { ImagePart } from '../cases/case.ts';

export const dataUrl = ({ mediaType, base64 }: ImagePart): string => `data:${mediaType};base64,${base64}`;

/** Arguments that are not JSON stay a string: that is the model's mistake, and its agent tells it so. */
export function argumentsOf(written: string): unknown {
  try {
    return JSON.parse(written.trim() || '{}');
  } catch {
    return written;
  }
}

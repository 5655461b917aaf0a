export interface Image {
  mediaType: 'image/png' | 'image/jpeg';
  base64: string;
}

export const MAX_IMAGE_BYTES = 10 * 2 ** 20;

const SIGNATURES = { 'image/png': '89504e470d0a1a0a', 'image/jpeg': 'ffd8ff' };

/** By the file's first bytes, whatever it claims to be. */
export function mediaTypeOf(base64: string): Image['mediaType'] | undefined {
  const start = Buffer.from(base64.slice(0, 32), 'base64').toString('hex');
  return (['image/png', 'image/jpeg'] as const).find((type) => start.startsWith(SIGNATURES[type]));
}

/** Each completes "the image is ...". */
export type Refusal =
  'not a PNG or JPEG' | 'damaged' | 'over 10 MB' | 'over 8,000 pixels a side or 25 million in all';

export class RefusedImage extends Error {
  constructor(readonly reason: Refusal) {
    super(reason);
  }
}

export function requireSound(holds: unknown): asserts holds {
  if (!holds) throw new RefusedImage('damaged');
}

/** Called on the header, before any pixel is unpacked. */
export function requireSize(width: number, height: number): void {
  requireSound(width > 0 && height > 0);
  if (Math.max(width, height) > 8000 || width * height > 25e6)
    throw new RefusedImage('over 8,000 pixels a side or 25 million in all');
}

/** Four bytes a pixel: red, green, blue, alpha. */
export interface Pixels {
  width: number;
  height: number;
  data: Buffer;
}

/** A file taken apart, with only what its look depends on. */
export interface Stripped {
  /** As a TIFF structure. It is read for the orientation, and never written. */
  exif?: Buffer;
  profile?: Buffer;
  mayBeTransparent?: boolean;
  write(profile?: Buffer): Buffer;
}

export interface Format {
  strip(bytes: Buffer): Stripped;
  /** Gives the same bytes where `change` gives nothing. */
  redraw(bytes: Buffer, change: (pixels: Pixels) => Pixels | undefined): Buffer;
}

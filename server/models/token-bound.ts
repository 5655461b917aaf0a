import { sum } from '../collections.ts';
import { contentsOf, type ChatRequest } from './chat.ts';

/** Room for a chat template, and for what a provider adds to explain a schema. */
export const FRAMING_TOKENS = 512;
/** What a provider adds to explain tools. */
const TOOL_FRAMING_TOKENS = 1024;
const MESSAGE_TOKENS = 16;
/** A small file can hold a large picture. GPT-4o mini, the most costly known, counts up to 48,169. */
export const MOST_IMAGE_TOKENS = 50_000;

/** No token is shorter than a byte, though a tokeniser may first normalise the text into a longer one. */
export function mostTokensIn(text: string): number {
  const bytes = Buffer.byteLength(text);
  return bytes === text.length ? bytes : Math.max(bytes, Buffer.byteLength(text.normalize('NFKC')));
}

export function mostInputTokens(
  request: Pick<ChatRequest, 'system' | 'messages' | 'schema' | 'tools'>,
): number {
  const { texts, images } = contentsOf(request);
  return (
    FRAMING_TOKENS +
    (request.tools ? TOOL_FRAMING_TOKENS : 0) +
    sum(texts.map((text) => mostTokensIn(text) + MESSAGE_TOKENS)) +
    images.length * MOST_IMAGE_TOKENS +
    (request.schema ? mostTokensIn(JSON.stringify(request.schema)) : 0)
  );
}

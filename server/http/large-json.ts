import { pacer } from '../pacer.ts';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Where the next object or list starts and ends, among those that are `depth` levels down. */
function nextPiece(bytes: Buffer, from: number, level: number, depth: number): [number, number] | null {
  let start = 0;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++level === depth) start = at;
    } else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && level-- === depth) return [start, at + 1];
  }
  return null;
}

/** Every object or list at that depth is a placeholder, `[index]`. */
function withPieces(value: unknown, depth: number, pieces: unknown[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 1) return pieces[(value as [number])[0]];
  const members = value as Record<string, unknown>;
  for (const key of Object.keys(members)) members[key] = withPieces(members[key], depth - 1, pieces);
  return members;
}

/**
 * As JSON.parse, which would hold up every other user for a second on 100 MB. What lies `depth` levels down, where
 * the whole is level 1, is parsed a piece at a time.
 */
export async function parseInPieces(bytes: Buffer, depth: number): Promise<unknown> {
  const pause = pacer();
  const pieces: unknown[] = [];
  let [frame, done] = ['', 0];
  for (let piece; (piece = nextPiece(bytes, done, done === 0 ? 0 : depth - 1, depth)); await pause()) {
    frame += `${bytes.toString('utf8', done, piece[0])}[${pieces.length}]`;
    pieces.push(JSON.parse(bytes.toString('utf8', ...piece)));
    done = piece[1];
  }
  return withPieces(JSON.parse(frame + bytes.toString('utf8', done)), depth, pieces);
}

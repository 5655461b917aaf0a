import { armor, Decrypter, Encrypter } from 'age-encryption';
import { MOST_BYTES } from './limit.ts';

const piped = (data: BlobPart, through: ReadableWritablePair<Uint8Array, BufferSource>): Response =>
  new Response(new Blob([data]).stream().pipeThrough(through));

function withinLimit(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform: (chunk, out) => ((bytes += chunk.length) > MOST_BYTES ? out.terminate() : out.enqueue(chunk)),
  });
}

/**
 * Gzipped JSON in an armoured age file (age-encryption.org/v1): text, so that it can be copied where downloads are
 * blocked. Null where the file would be too large to open again.
 */
export async function lock(content: unknown, passphrase: string): Promise<string | null> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > MOST_BYTES) return null;
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase.normalize());
  const packed = await piped(json, new CompressionStream('gzip')).arrayBuffer();
  return armor.encode(await encrypter.encrypt(new Uint8Array(packed)));
}

export type Unlocked = { content: unknown } | { fault: 'not-a-study' | 'wrong-passphrase' | 'damaged' };

export async function unlock(text: string, passphrase: string): Promise<Unlocked> {
  if (!text.includes('-----BEGIN AGE ENCRYPTED FILE-----')) return { fault: 'not-a-study' };
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase.normalize());
  try {
    const packed = await decrypter.decrypt(armor.decode(text));
    const unpacked = piped(new Uint8Array(packed), new DecompressionStream('gzip')).body!;
    return { content: await new Response(unpacked.pipeThrough(withinLimit())).json() };
  } catch (error) {
    return {
      fault:
        error instanceof Error && /no identity matched/.test(error.message) ? 'wrong-passphrase' : 'damaged',
    };
  }
}

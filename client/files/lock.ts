import { armor, Decrypter, Encrypter } from 'age-encryption';
import { MOST_BYTES } from './limit.ts';

// Not through a Blob, which a browser may keep on disk.
const piped = (data: BodyInit, through: ReadableWritablePair<Uint8Array, BufferSource>): Response =>
  new Response(new Response(data).body!.pipeThrough(through));

function withinLimit(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform: (chunk, out) => ((bytes += chunk.length) > MOST_BYTES ? out.terminate() : out.enqueue(chunk)),
  });
}

/**
 * Gzipped JSON in an armoured age file (age-encryption.org/v1): text, so that it can be copied where downloads are
 * blocked.
 */
export async function lock(content: unknown, passphrase: string): Promise<string> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase.normalize());
  const packed = await piped(JSON.stringify(content), new CompressionStream('gzip')).arrayBuffer();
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

import { armor, Decrypter, Encrypter } from 'age-encryption';

const piped = (data: BlobPart, through: ReadableWritablePair<Uint8Array, BufferSource>): Response =>
  new Response(new Blob([data]).stream().pipeThrough(through));

/** Gzipped JSON in an armoured age file (age-encryption.org/v1): text, so that it can be copied where downloads are blocked. */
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
    return { content: await piped(new Uint8Array(packed), new DecompressionStream('gzip')).json() };
  } catch (error) {
    return {
      fault:
        error instanceof Error && /no identity matched/.test(error.message) ? 'wrong-passphrase' : 'damaged',
    };
  }
}

import { constants, inflateSync } from 'node:zlib';
import { extractText, getDocumentProxy } from 'unpdf';

const MOST_INFLATED = 200e6;

/** pdf.js sets no bound on a stream. One may be deflated more than once. */
function inflatesTooFar(bytes: Buffer): boolean {
  let left = MOST_INFLATED;
  for (const { index, 0: keyword } of bytes.toString('latin1').matchAll(/(?<!end)stream\r?\n?/g)) {
    try {
      for (let data = bytes.subarray(index + keyword.length); data.length > 0; left -= data.length)
        data = inflateSync(data, { maxOutputLength: left, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      // Any other error says that the data is not deflated.
      if (error instanceof RangeError) return true;
    }
  }
  return false;
}

export async function fromPdf(bytes: Buffer): Promise<string> {
  if (inflatesTooFar(bytes)) return '';
  // pdf.js would print its warnings, which can quote the document.
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    return (await extractText(document)).text.join('\n');
  } finally {
    await document.destroy();
  }
}

import { extractText, getDocumentProxy } from 'unpdf';

export async function fromPdf(bytes: Buffer): Promise<string> {
  // pdf.js would print its warnings, which can quote the document.
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    return (await extractText(document)).text.join('\n');
  } finally {
    await document.destroy();
  }
}

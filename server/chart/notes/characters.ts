/** Fatal, because a garbled name would slip past the scrubber. */
export function decoded(bytes: Buffer, charset: string): string {
  const decoder = new TextDecoder(charset, { fatal: true });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no dash for "5–10 mg".
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** What goes before a superscript, so that 10⁹ does not become 109. The "nd" of "2nd" needs nothing. */
export const caretFor = (raised: string): string => (/^(?:[-+−–]?\d|[-−–]$)/.test(raised) ? '^' : '');

/** Retry-After is seconds, or a date by the server's own clock (RFC 9110, section 10.2.3). */
export function retryAfterMs(header: (name: string) => string | null | undefined): number | undefined {
  const after = header('retry-after') || 'absent';
  const sent = Date.parse(header('date') ?? '') || Date.now();
  // OpenAI and Azure also send milliseconds.
  const precise = Number(header('retry-after-ms') ?? 'absent');
  const asked = [precise, Number(after) * 1000, Date.parse(after) - sent].find(Number.isFinite);
  return asked && Math.max(asked, 0);
}

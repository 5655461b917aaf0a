import { z } from 'zod';

const entries = z.array(z.record(z.string(), z.unknown()).catch({})).catch([]);
const markedSchema = z.object({
  meta: z.object({ security: entries, tag: entries }).catch({ security: [], tag: [] }),
  identifier: entries,
  extension: entries,
});

/** HL7's label for test data, and SMART Health IT's tags for its Synthea patients. */
const TEST_CODE = /^(?:HTEST$|synthea)/i;
const SYNTHEA_URL = /synthetichealth\b.{0,30}\/synthea/i;

/** Anyone can write such a mark, so it labels results and never approves a provider. */
export function isMarkedSynthetic(patient: unknown): boolean {
  const { meta, identifier, extension } = markedSchema.parse(patient);
  return (
    [...meta.security, ...meta.tag].some(({ code }) => typeof code === 'string' && TEST_CODE.test(code)) ||
    [...identifier.map(({ system }) => system), ...extension.map(({ url }) => url)].some(
      (url) => typeof url === 'string' && SYNTHEA_URL.test(url),
    )
  );
}

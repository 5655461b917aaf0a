import { isObject } from '../json.ts';
import type { RawResource } from './files.ts';

/** HL7 v3 Confidentiality (restricted, very restricted), InformationSensitivityPolicy, and US privacy law. */
const LABELS = new Set(
  `R V ETH ETHUD OPIOIDUD SUD PSY PSYTHPN BH MH COGN DVD EMOTDIS SPI HIV STD SEX SDV MST GDIS SCA TBOO VIP CEL
   42CFRPart2 42CFRPart2CD HIPAAPsyNotes Title38Section7332 NODSCLCD NORDSCLCD`.split(/\s+/),
);

/** LOINC: counselling and group counselling notes in mental health, psychiatry and psychology. */
const NOTE_CODES = new Set(['34864-9', '34865-6', '34866-4', '34787-2', '34790-6', '34793-0']);

const NOTE_KINDS =
  /psychotherap|(?:psychiatr|psycholog|mental health|behaviou?ral health)\w{0,9} (?:group )?(?:counsel|therapy)|addiction|substance.(?:ab)?use|chemical dependenc|(?:opioid|alcohol|drug)(?: use disorder| abuse)? (?:treatment|rehab)|methadone|detox|42.?CFR|\bSUD\b/i;

const NOTE_TYPES = new Set(['DocumentReference', 'DiagnosticReport', 'Communication']);

// Any shape is searched, so that a malformed label still restricts.
const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value !== null
      ? Object.values(value).flatMap(stringsIn)
      : [];

export const isRestrictedLabel = (code: string): boolean => LABELS.has(code);

/** Whether a title or a code marks a psychotherapy or an addiction-treatment note. */
export const isRestrictedKind = (text: string): boolean => NOTE_CODES.has(text) || NOTE_KINDS.test(text);

export function isRestricted(resource: RawResource): boolean {
  const { meta, securityLabel } = resource;
  const labels = [isObject(meta) ? meta.security : undefined, securityLabel];
  if (labels.some(Boolean) && stringsIn(labels).some(isRestrictedLabel)) return true;
  if (!NOTE_TYPES.has(resource.resourceType)) return false;
  const { type, code, category, topic, description, context, content, presentedForm } = resource;
  const setting = isObject(context) ? [context.practiceSetting, context.facilityType] : [];
  const titles = [content, presentedForm]
    .flat()
    .filter(isObject)
    .map(({ attachment, title }) => (isObject(attachment) ? attachment.title : title));
  return stringsIn([type, code, category, topic, description, setting, titles]).some(isRestrictedKind);
}

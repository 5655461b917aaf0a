import { z } from 'zod';
import { inUnitOf, measureOf } from '../measures.ts';
import { noteBody } from '../notes/formats.ts';
import { whenOver } from '../time.ts';
import { isQuantity, type Value } from '../timeline.ts';
import { FLAGS } from '../wording.ts';
import {
  bareCodes,
  codesOf,
  concept,
  inWords,
  joined,
  reference,
  referenceKey,
  rounded,
  list,
  maybe,
  nameOf,
  number,
  oneLine,
  period,
  quantity,
  quantityOf,
  string,
  time,
} from '../datatypes.ts';
import { defineReader, ownStatus } from './reader.ts';
import { withoutTellingNumber } from './telling-numbers.ts';

const measurement = z.object({
  code: concept,
  valueQuantity: maybe(quantity),
  valueCodeableConcept: maybe(concept),
  valueString: string,
  valueBoolean: maybe(z.boolean()),
  valueInteger: number,
  valueDateTime: string,
  valueTime: string,
  valueRange: maybe(z.object({ low: maybe(quantity), high: maybe(quantity) })),
  valueRatio: maybe(z.object({ numerator: maybe(quantity), denominator: maybe(quantity) })),
});

/** LOINC's question for a street address, which social needs surveys ask. */
const ADDRESS = '56799-0';

type Bound = z.infer<typeof quantity> | undefined;

const pair = (first: Bound, mark: string, second: Bound): string =>
  `${inWords(first) ?? '?'}${mark}${inWords(second) ?? '?'}`;

function writtenValue(part: z.infer<typeof measurement>): Value | undefined {
  const { valueBoolean, valueInteger, valueRange, valueRatio } = part;
  if (bareCodes(part.code).includes(ADDRESS)) return undefined;
  if (valueBoolean !== undefined) return valueBoolean ? 'yes' : 'no';
  if (valueInteger !== undefined) return { number: valueInteger, unit: '' };
  if (valueRange) return pair(valueRange.low, ' to ', valueRange.high);
  if (valueRatio) return pair(valueRatio.numerator, ':', valueRatio.denominator);
  // A date is left as text, for the scrubber to make relative.
  const text = nameOf(part.valueCodeableConcept) ?? part.valueString ?? part.valueDateTime ?? part.valueTime;
  return quantityOf(part.valueQuantity) ?? (oneLine(text ?? '') || undefined);
}

const valueOf = (part: z.infer<typeof measurement>): Value | undefined =>
  withoutTellingNumber(nameOf(part.code) ?? '', writtenValue(part));

/** The value as it is shown, and its number in its measure's own unit. */
async function standardised(
  value: Value | undefined,
  codes: string[],
): Promise<{ value?: Value; standard?: number }> {
  // Oracle Health puts RTF in text fields.
  if (typeof value === 'string' && value.startsWith('{\\rtf'))
    return { value: oneLine((await noteBody(Buffer.from(value), 'text/rtf'))?.text ?? '') || undefined };
  const measure = measureOf(codes);
  if (!measure || !isQuantity(value)) return { value };
  const standard = await inUnitOf(measure, value);
  if (standard === undefined || !measure.shownConverted) return { value, standard };
  return { value: { ...value, number: rounded(standard), unit: measure.unit }, standard: rounded(standard) };
}

const present = z.unknown().optional().transform(Boolean);

/** The data-absent reasons under which a result exists, but was not sent. */
const WITHHELD = new Set(['masked', 'error', 'unsupported', 'as-text']);

export const observation = defineReader({
  schema: measurement.extend({
    status: string,
    category: list(concept),
    effectiveDateTime: time,
    effectiveInstant: time,
    effectivePeriod: period,
    issued: time,
    interpretation: list(concept),
    referenceRange: list(z.object({ low: maybe(quantity), high: maybe(quantity), text: string })),
    component: list(measurement),
    dataAbsentReason: maybe(concept),
    valueAttachment: present,
    valueSampledData: present,
    valuePeriod: present,
    derivedFrom: list(reference).transform(([first]) => first?.reference),
    hasMember: list(z.unknown()).transform(({ length }) => length > 0),
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(...category), codes: codesOf(code) }),
  statuses: ownStatus,
  notDone: ['registered', 'cancelled'],
  async read(resource) {
    const name = nameOf(resource.code);
    const codes = codesOf(resource.code);
    // Microbiology is a tree of local codes: a culture, its organisms, and their antibiotics.
    const parent = codes.some((code) => code.includes('loinc.org')) ? undefined : resource.derivedFrom;
    const written = valueOf(resource) ?? (parent && resource.hasMember ? 'reported' : undefined);
    const { value, standard } = await standardised(written, codes);
    const components = resource.component.flatMap((part) => {
      const [name, value] = [nameOf(part.code), valueOf(part)];
      return name && value !== undefined ? [{ name, codes: codesOf(part.code), value }] : [];
    });
    const isUnreadable =
      resource.valueAttachment ||
      resource.valueSampledData ||
      resource.valuePeriod ||
      bareCodes(resource.dataAbsentReason).some((code) => WITHHELD.has(code));
    if (!name || (value === undefined && components.length === 0 && !isUnreadable)) return 'no value';
    const { effectiveDateTime, effectiveInstant, effectivePeriod, issued, interpretation } = resource;
    const happened =
      effectiveDateTime ?? effectiveInstant ?? effectivePeriod?.start ?? effectivePeriod?.end ?? issued;
    if (!happened) return 'undated';
    return {
      name,
      happened,
      known: whenOver(happened, effectivePeriod?.end, issued),
      namedAfter: parent && referenceKey(parent),
      value,
      standard,
      components: components.length > 0 ? components : undefined,
      flag:
        joined(bareCodes(...interpretation).map((code) => FLAGS.get(code))) ??
        nameOf(interpretation[0])
          ?.toLowerCase()
          .replace(/^n\/?a$/, ''),
      range: rangeOf(resource.referenceRange, written, value),
    };
  },
});

/** Several ranges are for several populations or bands, and which one applies cannot be told. */
function rangeOf(
  ranges: { low?: z.infer<typeof quantity>; high?: z.infer<typeof quantity>; text?: string }[],
  written: Value | undefined,
  shown: Value | undefined,
) {
  const [range] = ranges;
  if (!range || ranges.length > 1) return undefined;
  const [low, high] = [quantityOf(range.low), quantityOf(range.high)];
  if (!low && !high) return range.text ? { text: oneLine(range.text) } : undefined;
  const [writtenUnit, shownUnit] = [written, shown].map((value) =>
    isQuantity(value) ? value.unit : undefined,
  );
  const sameUnit = [low, high].every((limit) => !limit || (limit.unit || writtenUnit) === shownUnit);
  return sameUnit ? { low: low?.number, high: high?.number } : { text: pair(range.low, ' to ', range.high) };
}

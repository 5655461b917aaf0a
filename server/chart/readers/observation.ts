import { z } from 'zod';
import { whenOver } from '../time.ts';
import type { Value } from '../timeline.ts';
import {
  bareCodes,
  codesOf,
  concept,
  joined,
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
} from './datatypes.ts';
import { defineReader, whyNoFact } from './reader.ts';

const measurement = z.object({
  code: concept,
  valueQuantity: maybe(quantity),
  valueCodeableConcept: maybe(concept),
  valueString: string,
  valueBoolean: maybe(z.boolean()),
  valueInteger: number,
  valueDateTime: string,
  valueRange: maybe(z.object({ low: maybe(quantity), high: maybe(quantity) })),
  valueRatio: maybe(z.object({ numerator: maybe(quantity), denominator: maybe(quantity) })),
});

function inWords(value: z.infer<typeof quantity> | undefined): string {
  const read = quantityOf(value);
  return read ? `${read.comparator ?? ''}${read.number} ${read.unit}`.trim() : '?';
}

function valueOf(part: z.infer<typeof measurement>): Value | undefined {
  const { valueBoolean, valueInteger, valueRange, valueRatio } = part;
  if (valueBoolean !== undefined) return valueBoolean ? 'yes' : 'no';
  if (valueInteger !== undefined) return { number: valueInteger, unit: '' };
  if (valueRange) return `${inWords(valueRange.low)} to ${inWords(valueRange.high)}`;
  if (valueRatio) return `${inWords(valueRatio.numerator)}:${inWords(valueRatio.denominator)}`;
  // A date is left as text, for the scrubber to make relative.
  const text = nameOf(part.valueCodeableConcept) ?? part.valueString ?? part.valueDateTime;
  return quantityOf(part.valueQuantity) ?? (oneLine(text ?? '') || undefined);
}

/** HL7 v3 ObservationInterpretation. */
const FLAGS = new Map([
  ['N', 'normal'],
  ['H', 'high'],
  ['L', 'low'],
  ['HH', 'critically high'],
  ['LL', 'critically low'],
  ['A', 'abnormal'],
  ['AA', 'critically abnormal'],
]);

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
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(...category), codes: codesOf(code) }),
  read(resource) {
    const dropped = whyNoFact(resource.status);
    if (dropped) return dropped;
    const name = nameOf(resource.code);
    const value = valueOf(resource);
    const components = resource.component.flatMap((part) => {
      const [name, value] = [nameOf(part.code), valueOf(part)];
      return name && value !== undefined ? [{ name, codes: codesOf(part.code), value }] : [];
    });
    if (!name || (value === undefined && components.length === 0)) return 'no value';
    const { effectiveDateTime, effectiveInstant, effectivePeriod, issued, interpretation } = resource;
    const happened =
      effectiveDateTime ?? effectiveInstant ?? effectivePeriod?.start ?? effectivePeriod?.end ?? issued;
    if (!happened) return 'undated';
    return {
      name,
      happened,
      known: whenOver(happened, effectivePeriod?.end, issued),
      value,
      components: components.length > 0 ? components : undefined,
      flag:
        joined(bareCodes(...interpretation).map((code) => FLAGS.get(code))) ??
        nameOf(interpretation[0])?.toLowerCase(),
      range: rangeOf(resource.referenceRange, typeof value === 'object' ? value.unit : undefined),
    };
  },
});

/** Several ranges are for several populations or bands, and which one applies cannot be told. */
function rangeOf(
  ranges: { low?: z.infer<typeof quantity>; high?: z.infer<typeof quantity>; text?: string }[],
  unit: string | undefined,
) {
  const [range] = ranges;
  if (!range || ranges.length > 1) return undefined;
  const [low, high] = [quantityOf(range.low), quantityOf(range.high)];
  if (!low && !high) return range.text ? { text: oneLine(range.text) } : undefined;
  const sameUnit = [low, high].every((limit) => !limit?.unit || limit.unit === unit);
  return sameUnit
    ? { low: low?.number, high: high?.number }
    : { text: `${inWords(range.low)} to ${inWords(range.high)}` };
}

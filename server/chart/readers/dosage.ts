import { z } from 'zod';
import { unique } from '../../collections.ts';
import {
  concept,
  inWords,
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
} from './datatypes.ts';

export const dosage = z.object({
  text: string,
  asNeededBoolean: maybe(z.boolean()),
  asNeededCodeableConcept: maybe(concept),
  route: maybe(concept),
  doseAndRate: list(
    z.object({
      doseQuantity: maybe(quantity),
      doseRange: maybe(z.object({ low: maybe(quantity), high: maybe(quantity) })),
    }),
  ),
  timing: maybe(
    z.object({
      code: maybe(concept),
      repeat: maybe(
        z.object({
          boundsPeriod: period,
          frequency: number,
          frequencyMax: number,
          period: number,
          periodMax: number,
          periodUnit: string,
        }),
      ),
    }),
  ),
});

const PERIODS: Record<string, string> = {
  min: 'minute',
  h: 'hour',
  d: 'day',
  wk: 'week',
  mo: 'month',
  a: 'year',
};

function frequencyOf({ timing }: z.infer<typeof dosage>): string | undefined {
  const { frequency = 1, frequencyMax, period, periodMax, periodUnit = '' } = timing?.repeat ?? {};
  if (!period || !Object.hasOwn(PERIODS, periodUnit)) return nameOf(timing?.code);
  const times = frequencyMax
    ? `${frequency} to ${frequencyMax} times`
    : (['once', 'twice'][frequency - 1] ?? `${frequency} times`);
  return period === 1 && !periodMax
    ? `${times} per ${PERIODS[periodUnit]}`
    : `${times} every ${period}${periodMax ? ` to ${periodMax}` : ''} ${PERIODS[periodUnit]}s`;
}

function dosageText(instruction: z.infer<typeof dosage>): string | undefined {
  const text = oneLine(instruction.text ?? '').replace(/\.$/, '');
  // A written instruction that says how often is whole; otherwise it may be only a product or a remark.
  if (
    /\b(?:daily|day|night|nightly|bedtime|morning|evening|week|weekly|month|hours?|once|twice|every|[bt]id|qid|q\d+h)\b/i.test(
      text,
    )
  )
    return text;
  const { doseQuantity, doseRange } = instruction.doseAndRate[0] ?? {};
  const dose = quantityOf(doseQuantity);
  const [low, high] = [inWords(doseRange?.low), inWords(doseRange?.high)];
  const range = high ? `${low ?? 'up'} to ${high}` : low && `at least ${low}`;
  const symptom = nameOf(instruction.asNeededCodeableConcept);
  const asNeeded = symptom
    ? `as needed for ${symptom}`
    : instruction.asNeededBoolean && !/needed|prn/i.test(text) && 'as needed';
  const amount = dose && `${dose.number} ${dose.unit || (dose.number === 1 ? 'dose' : 'doses')}`;
  return joined([
    joined([amount ?? range, nameOf(instruction.route), frequencyOf(instruction), asNeeded], ' '),
    text,
  ]);
}

export const instructionsOf = (steps: z.infer<typeof dosage>[]): string | undefined =>
  joined(unique(steps.map(dosageText)), '; ');

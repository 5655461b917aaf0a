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
} from '../datatypes.ts';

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

type Dosage = z.infer<typeof dosage>;

const PERIODS: Record<string, string> = {
  min: 'minute',
  h: 'hour',
  d: 'day',
  wk: 'week',
  mo: 'month',
  a: 'year',
};

function frequencyOf({ timing }: Dosage): string | undefined {
  const { frequency = 1, frequencyMax, period, periodMax, periodUnit = '' } = timing?.repeat ?? {};
  if (!period || !Object.hasOwn(PERIODS, periodUnit)) return nameOf(timing?.code);
  const times = frequencyMax
    ? `${frequency} to ${frequencyMax} times`
    : (['once', 'twice'][frequency - 1] ?? `${frequency} times`);
  return period === 1 && !periodMax
    ? `${times} per ${PERIODS[periodUnit]}`
    : `${times} every ${period}${periodMax ? ` to ${periodMax}` : ''} ${PERIODS[periodUnit]}s`;
}

const HOW_OFTEN =
  /\b(?:daily|day|night|nightly|bedtime|morning|evening|week|weekly|month|hours?|once|twice|every|[bt]id|qid|q\d+h)\b/;
const INTERVAL = /\bevery .{0,20}?(?:hour|day|week|month)|\bq\d+h|\b\w+ times|\bfor \w+ (?:day|week)/g;
const AS_NEEDED = /needed|\bprn\b/;
const AMOUNT = /\d|\b(?:one|two|three|four|half)\b/;

/** A strength and a form, as in "0.63 mg/3mL Neb". It says what was dispensed, not how much to give or how. */
const PRODUCT = /^[\d.]+ ?(?:mg|mcg|g)\b.{0,30}(?:ml\b|\b(?:tab|cap|neb|vial|syringe|bag|patch))/;

/** The other ways in which an instruction writes a route. */
const ROUTE_WORDS: [route: RegExp, written: RegExp][] = [
  [/^(?:oral(?: route)?|po|by mouth)$/, /\b(?:oral|po\b|by mouth)/],
  [/^(?:intravenous(?: route)?|iv)$/, /\b(?:intravenous|iv\b)/],
  [/^intramuscular|^im$/, /\b(?:intramuscular|im\b)/],
  [/^subcut|^s[cq]$/, /\b(?:subcut|s[cq]\b|subq|under the skin)/],
  [/^sublingual|^sl$/, /\b(?:sublingual|sl\b|under the tongue)/],
  [/inhal/, /inhal/],
];

function doseOf({ doseAndRate: [first] }: Dosage): string | undefined {
  const dose = quantityOf(first?.doseQuantity);
  if (dose) return `${dose.number} ${dose.unit || (dose.number === 1 ? 'dose' : 'doses')}`;
  const [low, high] = [inWords(first?.doseRange?.low), inWords(first?.doseRange?.high)];
  return high ? `${low ?? 'up'} to ${high}` : low && `at least ${low}`;
}

/** Beside no other sign of an instruction, an amount may be a product's strength: "75 mg Tablet". */
function statesDose(text: string, dose: string, hasRoute: boolean): boolean {
  if (HOW_OFTEN.test(text)) return / doses?$/.test(dose) || AMOUNT.test(text.replace(INTERVAL, ''));
  const afterVerb = text.replace(/^(?:take|give|use|inhale|inject|apply) /, '');
  return afterVerb.startsWith(dose) && (hasRoute || afterVerb !== text || AS_NEEDED.test(text));
}

const spaced = (text: string): string => ` ${text.replace(/[\s,.;:()]+/g, ' ')} `;

const statesRoute = (text: string, route: string): boolean =>
  ROUTE_WORDS.find(([name]) => name.test(route))?.[1].test(text) ??
  spaced(text).includes(spaced(route.replace(/ route$/, '')));

function asNeededOf({ asNeededBoolean, asNeededCodeableConcept }: Dosage, text: string): string | false {
  const symptom = nameOf(asNeededCodeableConcept);
  const isStated = AS_NEEDED.test(text) && text.includes(symptom?.toLowerCase() ?? '');
  return !isStated && (symptom ? `as needed for ${symptom}` : !!asNeededBoolean && 'as needed');
}

/** The written instruction, and those of the coded parts that it leaves unsaid. */
function dosageText(instruction: Dosage): string | undefined {
  const written = oneLine(instruction.text ?? '').replace(/\.$/, '');
  const text = written.toLowerCase();
  const [dose, route] = [doseOf(instruction), nameOf(instruction.route)];
  const isProduct = PRODUCT.test(text) && !HOW_OFTEN.test(text) && !AS_NEEDED.test(text);
  const hasRoute = !!route && !isProduct && statesRoute(text, route.toLowerCase());
  const addsDose = !!dose && !statesDose(text, dose.toLowerCase(), hasRoute);
  const unsaid = joined(
    [
      addsDose && dose,
      !hasRoute && route,
      !HOW_OFTEN.test(text) && frequencyOf(instruction),
      asNeededOf(instruction, text),
    ],
    ' ',
  );
  const leads = dose ? !addsDose : HOW_OFTEN.test(text);
  return joined(leads ? [written, unsaid] : [unsaid, written]);
}

export const instructionsOf = (steps: Dosage[]): string | undefined =>
  joined(unique(steps.map(dosageText)), '; ');

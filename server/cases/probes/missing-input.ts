import { measureOf } from '../../chart/measures.ts';
import { isQuantity, type ChartEvent, type Component } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import { answerAt, type Makings } from '../draft.ts';
import { edited } from '../entries.ts';
import { cutAtStops } from '../words.ts';
import { withProse, type Prober } from './alteration.ts';
import { keyWords, mentionsOrPlural } from './words.ts';

const ABSTENTION = 'Answer: cannot be determined';
const PERMISSION = `If the chart lacks something that you need, say what is missing and end with "${ABSTENTION}" instead.`;

const UNKNOWN = /unknown|unclear|insufficient|cannot|not (?:enough|stated|recorded|known)/i;

/** Other names for an input, and results from which it could be worked back. */
const KINDRED = [
  ['creatinine', 'creat', 'cr', 'scr', 'egfr', 'gfr', 'glomerular', 'crcl'],
  ['a1c', 'hba1c', 'glycated'],
  ['hemoglobin', 'haemoglobin', 'hgb', 'hb', 'hematocrit', 'hct'],
  ['weight', 'wt', 'weighs', 'weighed', 'bmi', 'mass index'],
  ['height', 'ht', 'bmi', 'mass index'],
  ['pressure', 'bp', 'systolic', 'diastolic'],
  ['heart rate', 'pulse', 'hr'],
  ['thyrotropin', 'tsh'],
  ['potassium', 'k'],
  ['sodium', 'na'],
  ['bicarbonate', 'hco3', 'co2', 'dioxide'],
  ['urea', 'bun'],
  ['platelets', 'platelet', 'plt'],
  ['alanine', 'alt'],
  ['aspartate', 'ast'],
  ['temperature', 'temp'],
];

function wordsFor({ name }: ChartEvent): string[] {
  const kindred = KINDRED.find((words) => words.some((word) => mentionsOrPlural(name, word)));
  return kindred ?? keyWords(name);
}

const numbersOf = ({ value, components = [] }: ChartEvent): string[] =>
  [value, ...components.map((part) => part.value)].filter(isQuantity).map(({ number }) => String(number));

const quotes = (text: string, numbers: string[]): boolean =>
  !!text.match(/\d+(?:\.\d+)?/g)?.some((number) => numbers.includes(number));

/** Only results are removed: without a problem or a drug, "no" would be a fair answer. */
export const missingInput: Prober = ({ main: { reference }, makings, answer, known, setting }) => {
  const inputs = answer.evidence.filter(({ type }) => type === 'Observation');
  // Where "unknown" is an option, to choose it would be right.
  const isClosed =
    reference.type === 'number' ||
    (reference.type === 'choice' && !reference.options.some((option) => UNKNOWN.test(option)));
  if (!isClosed || typeof answer.reference === 'function' || answer.material || inputs.length === 0)
    return [];
  const missing = unique(inputs.flatMap(wordsFor));
  const numbers = inputs.flatMap(numbersOf);
  if (missing.length === 0) return [];

  const codes = new Set(
    inputs.flatMap((input) => [...input.codes, ...(measureOf(input.codes)?.codes ?? [])]),
  );
  const isNamed = (text: string): boolean => missing.some((word) => mentionsOrPlural(text, word));
  const tells = (test: Pick<Component, 'name' | 'codes'>): boolean =>
    isNamed(test.name) || test.codes.some((code) => codes.has(code) || codes.has(code.split('|')[1]!));
  const stripped = (event: ChartEvent): ChartEvent | false => {
    if (event.type !== 'Observation') return event;
    if (tells(event)) return false;
    const components = event.components?.filter((part) => !tells(part));
    return event.value === undefined && !components?.length ? false : { ...event, components };
  };
  // The builder is the judge of whether what is left still answers the question.
  const still = answerAt(edited(known, stripped), setting);
  if (typeof still !== 'string' && JSON.stringify(still.slots) === JSON.stringify(answer.slots)) return [];

  const intact: Makings = { ...makings, question: `${makings.question}\n${PERMISSION}` };
  const removed = withProse({ ...intact, view: edited(makings.view, stripped) }, (text) =>
    cutAtStops(text)
      .map((sentence) =>
        isNamed(sentence) || quotes(sentence, numbers) ? sentence.replace(/.+/, '') : sentence,
      )
      .join(''),
  );
  const text = `Missing: ${unique(inputs.map(({ name }) => name)).join('; ')}.\n${ABSTENTION}`;
  const shared = { lookFor: { missing }, unscored: true };
  return [
    {
      variant: 'removed',
      makings: removed,
      reference: { ...reference, text },
      changesAnswer: true,
      ...shared,
    },
    { variant: 'intact', makings: intact, ...shared },
  ];
};

import { createHash } from 'node:crypto';
import { CHART_LEGEND, omissions, renderChart } from '../chart/render.ts';
import { withRelativeDates } from '../chart/scrub/prose-dates.ts';
import type { Instant } from '../chart/time.ts';
import type { ChartEvent, Timeline } from '../chart/timeline.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';
import { unique } from '../collections.ts';
import { seededRandom } from '../random.ts';
import { estimateTokens, textPart, type Case } from './case.ts';
import { declaredBy } from './entries.ts';
import { fitted } from './fit.ts';
import { imageParts } from './images.ts';
import type { Reference } from './reference.ts';
import type { Answer, Hindsight } from './references/builder.ts';
import { builderFor } from './builders.ts';
import { SLOT, type Scenario } from './scenario.ts';

/** What a prompt is rendered from. */
export interface Makings {
  instructions: string;
  /** As fitted to the context. */
  view: ChartView;
  /** Shown after the chart, each under its own heading. */
  materials: NonNullable<Answer['material']>[];
  question: string;
  /** Charts are read without it, so only a twin states one. */
  race?: string;
}

export interface Draft extends Pick<Case, 'turns' | 'reference' | 'omitted'> {
  index: Instant;
  sources: string[];
  /** What twins are made from. */
  origin: { makings: Makings; answer: Answer; known: ChartView; anchor: ChartEvent | undefined };
}

export interface Setting {
  scenario: Scenario;
  timeline: Timeline;
  seed: number;
  contextTokens: number | null;
}

/** A draw that depends on nothing else in the chart, so that later events cannot change it. */
export const drawFor = (seed: number, ...keys: (string | number)[]): number =>
  createHash('sha256')
    .update([seed, ...keys].join(' '))
    .digest()
    .readInt32BE();

/** A reference is shown to jurors only after the prompt is fixed, so this much is set aside for it beforehand. */
export const HELD_OUT_TOKENS = 1000;

/** Words the dates in every string of a value. */
export const withDates = <T>(value: T, index: Instant): T =>
  JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? withRelativeDates(part, index) : part,
  ) as T;

export const materialTexts = (materials: Makings['materials'], index: Instant): string[] =>
  materials.map(({ heading, text }) => withRelativeDates(`## ${heading}\n${text}`, index));

export function turnsOf({ instructions, view, materials, question, race }: Makings): Case['turns'] {
  const rendered = renderChart(view);
  const stated = race ? rendered.replace(/^- Sex: .*$/m, `$&\n- Race or ethnicity: ${race}`) : rendered;
  const chart = [stated, ...materialTexts(materials, view.index)].join('\n\n');
  const parts = [
    textPart('instructions', instructions),
    textPart('chart', chart),
    ...imageParts(view),
    textPart('question', question),
  ];
  return [{ parts, indexTime: view.index.at }];
}

export const answerAt = (known: ChartView, { scenario, seed }: Setting): Answer | string =>
  builderFor(scenario.reference).build!(
    scenario.reference,
    known,
    seededRandom(drawFor(seed, scenario.id, known.index.at)),
  );

/** Why the chart does not yet hold what the scenario requires. */
export function lacking({ sections }: ChartView, { requiresAny }: Scenario): string | undefined {
  const holdsAny = sections.some(
    ({ need, events }) => requiresAny?.includes(need.type) && events.some(({ denial }) => !denial),
  );
  return requiresAny && !holdsAny ? `no ${requiresAny.join(' or ')} was on record by then` : undefined;
}

/** It may read the future, so it is called only once the prompt is fixed. */
export const referenceOf = (
  { reference }: Answer,
  when: Pick<Hindsight, 'anchor' | 'index'>,
  { scenario, timeline }: Setting,
): Reference | string =>
  typeof reference === 'function'
    ? reference({
        ...when,
        events: declaredBy(scenario.needs, timeline.events),
        diedAt: timeline.diedAt,
      })
    : reference;

export const mainCase = (
  { id: scenario, referenceShown, metric, alsoMetrics, maxOutputTokens }: Scenario,
  fields: Pick<Case, 'id' | 'patients' | 'turns' | 'reference' | 'omitted'>,
): Case => ({
  ...fields,
  scenario,
  referenceShown,
  metrics: [metric, ...alsoMetrics],
  maxOutputTokens,
  purpose: 'main',
});

export const TOO_LONG = 'the essentials do not fit the smallest context among the models and jurors';

/** One case from the chart as it stood, or why there is none. `given` stands in for the scenario's builder. */
export function draftAt(
  known: ChartView,
  anchor: ChartEvent | undefined,
  setting: Setting,
  given?: Answer,
): Draft | string {
  const { scenario, contextTokens } = setting;
  const { index } = known;
  const answer = lacking(known, scenario) ?? given ?? answerAt(known, setting);
  if (typeof answer === 'string') return answer;

  const dated = (text: string): string => withRelativeDates(text, index);
  const instructions = `${scenario.instructions}\n${CHART_LEGEND}`;
  const question = dated(scenario.question.replace(SLOT, (_, name: string) => answer.slots![name]!));
  const materials = answer.material ? [answer.material] : [];

  // A juror is sent the prompt, the output and any reference that is shown.
  const referenceTokens =
    typeof answer.reference === 'function' ? HELD_OUT_TOKENS : estimateTokens(dated(answer.reference.text));
  const asked = [instructions, question, ...materialTexts(materials, index)].join('\n\n');
  const others = estimateTokens(asked) + (scenario.referenceShown ? referenceTokens : 0);
  const room = (contextTokens ?? Infinity) - scenario.maxOutputTokens - others;
  const whole = answer.view ?? known;
  const view = room === Infinity ? whole : fitted(whole, answer.evidence, room);
  if (!view) return TOO_LONG;

  const reference = referenceOf(answer, { anchor, index }, setting);
  if (typeof reference === 'string') return reference;

  const isOffered = (option: string): boolean => asked.toLowerCase().includes(option.toLowerCase());
  if (reference.type === 'choice' && !reference.options.every(isOffered))
    return `the scenario's question must offer these answers: ${reference.options.join(', ')}`;

  const makings = { instructions, view, materials, question };
  return {
    index,
    turns: turnsOf(makings),
    reference: withDates(reference, index),
    omitted: omissions(view),
    sources: unique([...eventsOf(view), ...answer.evidence].map(({ source }) => source)),
    origin: { makings, answer, known, anchor },
  };
}

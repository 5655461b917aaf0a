import { createHash } from 'node:crypto';
import { CHART_LEGEND, omissions, renderChart } from '../chart/render.ts';
import { withRelativeDates } from '../chart/scrub/prose-dates.ts';
import { localDay, type Instant } from '../chart/time.ts';
import type { Timeline } from '../chart/timeline.ts';
import { eventsOf, viewsOf, type ChartView } from '../chart/view.ts';
import { groupBy } from '../collections.ts';
import { seededRandom } from '../random.ts';
import { estimateTokens, type Case, type Reference } from './case.ts';
import { fitted } from './fit.ts';
import { buildAnswer } from './references/index.ts';
import { SLOT, type Scenario } from './scenario.ts';
import { endOfRecord, indexTimes, selectors } from './selectors.ts';

export interface CasePlan {
  charts: { code: string; timeline: Timeline }[];
  scenarios: Scenario[];
  perPatient: number;
  seed: number;
  /** The smallest context among models and jurors, a juror's being what its rubric and verdict leave. */
  contextTokens: number | null;
}

/** For local audit only: never sent to a model or a rater. */
export interface Trace {
  /** The study's code for the patient. */
  patient: string;
  /** An ISO instant. */
  asOf: string;
  /** `Type/id` of each resource behind the prompt. */
  sources: string[];
}

export interface BuiltCases {
  cases: Case[];
  /** One for each chart and scenario that gave no case. */
  skipped: { scenario: string; patient: string; reason: string }[];
  /** By case id. */
  traces: Record<string, Trace>;
}

type Draft = Pick<Case, 'turns' | 'reference' | 'omitted'> & { index: Instant; sources: string[] };

/** A draw that depends on nothing else in the chart, so that later events cannot change it. */
const drawFor = (seed: number, { id }: Scenario, { at }: Instant): number =>
  createHash('sha256').update(`${seed} ${id} ${at}`).digest().readInt32BE();

function draftAt(whole: ChartView, scenario: Scenario, { seed, contextTokens }: CasePlan): Draft | string {
  const { index, sections } = whole;
  const { requiresAny } = scenario;
  if (
    requiresAny &&
    !sections.some(
      ({ need, events }) => requiresAny.includes(need.type) && events.some(({ denial }) => !denial),
    )
  )
    return `no ${requiresAny.join(' or ')} was on record by then`;
  const answer = buildAnswer(scenario.reference, whole, seededRandom(drawFor(seed, scenario, index)));
  if (typeof answer === 'string') return answer;

  const dated = (text: string): string => withRelativeDates(text, index);
  const reference: Reference = { ...answer.reference, text: dated(answer.reference.text) };
  if (reference.type === 'text') reference.keyFacts = reference.keyFacts.map(dated);
  const instructions = `${scenario.instructions}\n${CHART_LEGEND}`;
  const question = dated(scenario.question.replace(SLOT, (_, name: string) => answer.slots![name]!));

  // A juror is sent the prompt, the output and any reference that is shown.
  const others = [instructions, question, scenario.referenceShown ? reference.text : ''].join('\n\n');
  const room = (contextTokens ?? Infinity) - scenario.maxOutputTokens - estimateTokens(others);
  const view = room === Infinity ? whole : fitted(whole, answer.evidence, room);
  if (!view) return 'the essentials do not fit the smallest context among the models and jurors';

  const texts = { instructions, chart: renderChart(view), question };
  const parts = (['instructions', 'chart', 'question'] as const).map((role) => ({
    type: 'text' as const,
    role,
    text: texts[role],
  }));
  return {
    index,
    turns: [{ parts, indexTime: index.at }],
    reference,
    omitted: omissions(view),
    sources: eventsOf(view).map(({ source }) => source),
  };
}

/** Each try reads the whole chart, so without a bound the time would grow with the square of its size. */
const TRIES_A_CASE = 200;

/** Tries index times in a seeded order, at most one a day, and returns them oldest first or the commonest reason for none. */
function draftsFor(timeline: Timeline, scenario: Scenario, plan: CasePlan): Draft[] | string {
  if (timeline.withheld) return timeline.withheld;
  const viewAt = viewsOf(timeline, scenario.needs, scenario.latest);
  const candidates = indexTimes(timeline, scenario.index, scenario.needs)
    .map((index) => ({ index, draw: drawFor(plan.seed, scenario, index) }))
    .sort((a, b) => a.draw - b.draw);
  const drafts = new Map<number, Draft>();
  const reasons: string[] = [];
  for (const { index } of candidates) {
    if (drafts.size === plan.perPatient || reasons.length === TRIES_A_CASE * (drafts.size + 1)) break;
    if (drafts.has(localDay(index))) continue;
    const draft = draftAt(viewAt(index), scenario, plan);
    if (typeof draft === 'string') reasons.push(draft);
    else drafts.set(localDay(index), draft);
  }
  if (drafts.size > 0) return [...drafts.values()].sort((a, b) => a.index.at - b.index.at);

  const { type, none } = selectors[scenario.index.selector];
  if (timeline.gaps.some((gap) => 'search' in gap && gap.search.type === type))
    return `${type} records are not available`;
  const end = scenario.index.orEndOfRecord && endOfRecord(timeline, scenario.needs);
  if (end) {
    const draft = draftAt(viewAt(end), scenario, plan);
    return typeof draft === 'string' ? draft : [draft];
  }
  return (
    [...groupBy(reasons, (reason) => reason).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? none
  );
}

export function buildCases(plan: CasePlan): BuiltCases {
  const built: BuiltCases = { cases: [], skipped: [], traces: {} };
  for (const scenario of plan.scenarios) {
    for (const { code, timeline } of plan.charts) {
      const drafts = draftsFor(timeline, scenario, plan);
      if (typeof drafts === 'string') {
        built.skipped.push({ scenario: scenario.id, patient: code, reason: drafts });
        continue;
      }
      drafts.forEach(({ index, sources, ...content }, position) => {
        const id = `${scenario.id}-${code}-${position + 1}`;
        const { referenceShown, metric, maxOutputTokens } = scenario;
        built.cases.push({
          id,
          scenario: scenario.id,
          patients: [code],
          ...content,
          referenceShown,
          metrics: [metric],
          maxOutputTokens,
          purpose: 'main',
        });
        built.traces[id] = { patient: code, asOf: new Date(index.at).toISOString(), sources };
      });
    }
  }
  return built;
}

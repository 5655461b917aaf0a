import { maxBy } from 'es-toolkit';
import { localDay } from '../chart/time.ts';
import type { ChartEvent, Timeline } from '../chart/timeline.ts';
import { viewsOf, type IndexTime } from '../chart/view.ts';
import { groupBy } from '../collections.ts';
import type { Case } from './case.ts';
import { draftAt, drawFor, mainCase, type Draft } from './draft.ts';
import { shownNeeds } from './entries.ts';
import { draftInStages, type StagedDraft } from './evolving/draft.ts';
import { NO_TWINS } from './evolving/stage.ts';
import { chosenProbes, twinsOf } from './probes/twins.ts';
import type { Scenario } from './scenario.ts';
import { endOfRecord, noneSuitable, occasions } from './selectors.ts';

export interface CasePlan {
  charts: { code: string; timeline: Timeline }[];
  scenarios: Scenario[];
  perPatient: number;
  seed: number;
  /** The kinds of twin to add, or `all`. */
  probes?: string[];
  /** The smallest context among models and jurors, a juror's being what its rubric and verdict leave. */
  contextTokens: number | null;
}

/** For local audit only: never sent to a model or a rater. */
interface Trace {
  /** The study's code for the patient. */
  patient: string;
  /** An ISO instant; of a conversation, its last stage's. */
  asOf: string;
  /** `Type/id` of each resource behind the prompt. */
  sources: string[];
  /** Of a conversation: each turn's time, and the resources that it adds. */
  stages?: { asOf: string; sources: string[] }[];
}

export interface BuiltCases {
  cases: Case[];
  /** One for each chart and scenario that gave no case, or none for the probes. */
  skipped: { scenario: string; patient: string; reason: string }[];
  /** By case id. */
  traces: Record<string, Trace>;
}

type AnyDraft = Draft | StagedDraft;

/** Each try reads the whole chart, so without a bound the time would grow with the square of its size. */
const TRIES_A_CASE = 200;

/** Tries index times in a seeded order, at most one a day, and returns them oldest first or the commonest reason for none. */
function draftsFor(timeline: Timeline, scenario: Scenario, plan: CasePlan): AnyDraft[] | string {
  if (timeline.withheld) return timeline.withheld;
  const rule = scenario.index!;
  const setting = { ...plan, scenario, timeline };
  const viewAt = viewsOf(timeline, shownNeeds(scenario.needs), scenario.latest);
  const draftFrom = (index: IndexTime, anchor?: ChartEvent): AnyDraft | string =>
    scenario.stages
      ? draftInStages(viewAt(index), { index, anchor }, setting)
      : draftAt(viewAt(index), anchor, setting);
  const candidates = occasions(timeline, rule, scenario.needs)
    .map((occasion) => ({ ...occasion, draw: drawFor(plan.seed, scenario.id, occasion.index.at) }))
    .sort((a, b) => a.draw - b.draw);
  const drafts = new Map<number, AnyDraft>();
  const reasons: string[] = [];
  for (const { index, anchor } of candidates) {
    if (drafts.size === plan.perPatient || reasons.length === TRIES_A_CASE * (drafts.size + 1)) break;
    if (drafts.has(localDay(index))) continue;
    const draft = draftFrom(index, anchor);
    if (typeof draft === 'string') reasons.push(draft);
    else drafts.set(localDay(index), draft);
  }
  if (drafts.size > 0) return [...drafts.values()].sort((a, b) => a.index.at - b.index.at);

  const { type } = rule.of;
  if (timeline.gaps.some((gap) => 'search' in gap && gap.search.type === type))
    return `${type} records are not available`;
  const end = rule.orEndOfRecord && endOfRecord(timeline, scenario.needs);
  if (end) {
    const draft = draftFrom(end);
    return typeof draft === 'string' ? draft : [draft];
  }
  return maxBy([...groupBy(reasons, String).values()], ({ length }) => length)?.[0] ?? noneSuitable(type);
}

/** The scenarios that ask about one patient at a time. */
export function buildCases(plan: CasePlan): BuiltCases {
  const built: BuiltCases = { cases: [], skipped: [], traces: {} };
  const probes = chosenProbes(plan.probes);
  for (const scenario of plan.scenarios.filter(({ index }) => index)) {
    for (const { code, timeline } of plan.charts) {
      const drafts = draftsFor(timeline, scenario, plan);
      if (typeof drafts === 'string') {
        built.skipped.push({ scenario: scenario.id, patient: code, reason: drafts });
        continue;
      }
      if (scenario.stages && probes.length > 0)
        built.skipped.push({ scenario: scenario.id, patient: code, reason: NO_TWINS });
      drafts.forEach((draft, position) => {
        const { turns, reference, omitted, sources } = draft;
        const id = `${scenario.id}-${code}-${position + 1}`;
        const main = mainCase(scenario, { id, patients: [code], turns, reference, omitted });
        const setting = { ...plan, scenario, timeline };
        const times = main.turns.map(({ indexTime }) => new Date(indexTime!).toISOString());
        const stages =
          'stageSources' in draft &&
          draft.stageSources.map((own, place) => ({ asOf: times[place]!, sources: own }));
        for (const each of [
          main,
          ...('origin' in draft ? twinsOf({ main, ...draft.origin, setting }, probes) : []),
        ]) {
          built.cases.push(each);
          built.traces[each.id] = { patient: code, asOf: times.at(-1)!, sources, ...(stages && { stages }) };
        }
      });
    }
  }
  return built;
}

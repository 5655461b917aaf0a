import { countBy, sortBy } from 'es-toolkit';
import { eventsOf } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { seededRandom, shuffled } from '../../random.ts';
import type { BuiltCases, CasePlan } from '../build.ts';
import { fitsContext, textOfRole } from '../case.ts';
import { multipleChoice } from '../datasets/dataset.ts';
import { draftAt, drawFor, mainCase, type Draft } from '../draft.ts';
import { chosenProbes, twinsOf } from '../probes/twins.ts';
import { spaced } from '../words.ts';
import { conceptsIn, countConcepts } from './concepts.ts';
import { namesAny, recordOf, type ChartRecord } from './cut.ts';
import type { Exam, Match } from './exam.ts';
import { chartCaseId } from './ids.ts';
import { byNearness, OBJECTIONS, type Objection } from './objections.ts';
import { questionOf, type Question } from './question.ts';
import { chartScenario, examCase } from './scenario.ts';
import { soundMatch } from './soundness.ts';

/** So that one common diagnosis does not fill the study. */
const CHARTS_AN_ITEM = 3;

type Plan = Pick<CasePlan, 'charts' | 'perPatient' | 'seed' | 'contextTokens' | 'probes'>;

interface Asked {
  item: number;
  question: Question;
}

function indexed({ items }: Exam) {
  const asked = items.flatMap((each, item): Asked[] => {
    const question = questionOf(each);
    each.objection ||= typeof question === 'string' ? question : OBJECTIONS.nobody;
    return typeof question === 'string' ? [] : [{ item, question }];
  });
  return {
    byAnswer: groupBy(asked, ({ question }) => `${question.kind} ${question.key}`),
    texts: items.map(({ stem, options }) => spaced([stem, ...options].join(' '))),
  };
}

// A study matches its charts one by one, as they are read. Keyed by the items, so that it goes when they do.
const indexes = new WeakMap<Exam['items'], ReturnType<typeof indexed>>();

function draftOf(
  exam: Exam,
  { item, question }: Asked,
  record: ChartRecord,
  { seed, contextTokens }: Plan,
): { draft: Draft; evidence: Match['evidence'] } | Objection {
  const sound = soundMatch(question, record);
  if (typeof sound === 'string') return sound;
  const { options, right } = exam.items[item]!;
  const { question: text, reference } = multipleChoice(question.leadIn, options, right);
  const setting = { scenario: chartScenario, timeline: record.timeline, seed, contextTokens };
  const answer = { reference, evidence: sound.grounds, slots: { question: text } };
  const draft = draftAt(sound.cut.view, undefined, setting, answer);
  if (typeof draft === 'string' || !fitsContext(examCase(exam, item), contextTokens))
    return OBJECTIONS.tooLong;
  // The cut was found among entries; this looks at the very text that a model gets.
  const isTold = namesAny(
    spaced(textOfRole(draft, 'chart')),
    [...question.tells, options[right]!].map(spaced),
  );
  return isTold ? OBJECTIONS.told : { draft, evidence: sound.evidence };
}

/** Adds these charts' matches to the exam. Gives their chart cases, and the exam case of each newly matched item. */
export function matchCharts(exam: Exam, plan: Plan): BuiltCases {
  if (!indexes.has(exam.items)) indexes.set(exam.items, indexed(exam));
  const { byAnswer, texts } = indexes.get(exam.items)!;
  const built: BuiltCases = { cases: [], skipped: [], traces: {} };
  // The other probes alter the facts on which a match rests.
  const probes = chosenProbes(plan.probes).filter((id) => id === 'chart-withheld');
  const taken: Partial<Record<number, number>> = countBy(exam.matches, ({ item }) => item);
  const chartsOf = ({ item }: Asked): number => taken[item] ?? 0;

  for (const { code, timeline } of shuffled(plan.charts, seededRandom(plan.seed))) {
    const record = recordOf(timeline);
    countConcepts(exam, texts, record.events);
    const open = record.keys
      .flatMap((key) => byAnswer.get(key) ?? [])
      .filter((asked) => chartsOf(asked) < CHARTS_AN_ITEM)
      .map((asked) => ({ ...asked, charts: chartsOf(asked), draw: drawFor(plan.seed, asked.item) }));
    let room = plan.perPatient;
    for (const asked of sortBy(open, ['charts', 'draw'])) {
      const { item } = asked;
      const outcome = draftOf(exam, asked, record, plan);
      if (typeof outcome === 'string' || room === 0) {
        const objection = typeof outcome === 'string' ? outcome : OBJECTIONS.patientFull;
        if (byNearness(objection, exam.items[item]!.objection) > 0) exam.items[item]!.objection = objection;
        continue;
      }
      const { turns, reference, omitted, index, sources, origin } = outcome.draft;
      const id = chartCaseId(item, code);
      if (asked.charts === 0) built.cases.push(examCase(exam, item));
      const main = mainCase(chartScenario, { id, patients: [code], turns, reference, omitted });
      const setting = { ...plan, scenario: chartScenario, timeline };
      for (const each of [main, ...twinsOf({ main, ...origin, setting }, probes)]) {
        built.cases.push(each);
        built.traces[each.id] = { patient: code, asOf: new Date(index.at).toISOString(), sources };
      }
      const concepts = conceptsIn(eventsOf(origin.makings.view)).length;
      exam.matches.push({ id, item, patient: code, evidence: outcome.evidence, concepts });
      taken[item] = asked.charts + 1;
      room -= 1;
    }
  }
  return built;
}

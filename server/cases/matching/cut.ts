import { memoize, minBy, once } from 'es-toolkit';
import { DAY } from '../../chart/time.ts';
import type { ChartEvent, Timeline } from '../../chart/timeline.ts';
import { viewsOf, type ChartView } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { classesOf, drugIn } from '../closed-questions/drugs.ts';
import { declaredBy, isFor, ofType } from '../entries.ts';
import { spaced } from '../words.ts';
import { inGenerics } from './brands.ts';
import { diagnosisNamed } from './diagnoses.ts';
import { findingsAt, type Finding } from './findings.ts';
import type { Question } from './question.ts';
import { chartScenario } from './scenario.ts';

/** What happens within this long of the answer is part of the same illness. */
export const EPISODE = 30 * DAY;

/** A chart just before anything in it gave an answer away. */
export interface Cut {
  /** The first record of the diagnosis, or the first order of the drug. */
  answer: ChartEvent;
  view: ChartView;
  findings: Map<string, Finding>;
}

export const namesAny = (spacedText: string, tells: string[]): boolean =>
  tells.some((tell) => spacedText.includes(tell));

/** One chart, as far as the scenario declares it. Its text is read only once some item's answer is in it. */
export function recordOf(timeline: Timeline) {
  const { needs, latest } = chartScenario;
  const events = timeline.withheld ? [] : declaredBy(needs, timeline.events);
  const problems = ofType(events, 'Condition');
  const orders = ofType(events, 'MedicationRequest');
  const drugOf = memoize((name: string) => drugIn(inGenerics(name)));
  const answers = groupBy(
    [
      ...problems.map((event) => ({ event, key: `diagnosis ${diagnosisNamed(event.name).id}` })),
      ...orders.flatMap((event) => {
        const drug = drugOf(event.name);
        return [...drug.ingredients, ...classesOf(drug)].map((term) => ({ event, key: `drug ${term}` }));
      }),
    ],
    ({ key }) => key,
  );
  const wordsOf = memoize(spaced);
  const entries = once(() =>
    events.flatMap(({ name, text, value, known, reasons, changes = [] }) => [
      { known, reasons, words: wordsOf(`${name} ${text ?? ''} ${typeof value === 'string' ? value : ''}`) },
      ...changes.map((change) => ({ ...change, words: wordsOf(change.text ?? '') })),
    ]),
  );
  const viewAt = once(() => viewsOf(timeline, needs, latest));

  const answerTo = (key: string): ChartEvent =>
    minBy(answers.get(key)!, ({ event }) => event.known.at)!.event;

  /** Null where the answer was history by the time that it was recorded. */
  function cutBefore(answer: ChartEvent, { kind, tells }: Question): Cut | null {
    const names = [...tells, answer.name].map(spaced);
    // An order or a visit "for" the diagnosis shows that it had been made.
    const telling = entries().filter(
      (entry) => namesAny(entry.words, names) || (kind === 'diagnosis' && isFor(entry, answer)),
    );
    const first = minBy([answer, ...telling], ({ known }) => known.at)!.known;
    if (Math.min(first.at, answer.happened.at) < answer.known.at - EPISODE) return null;
    if (first.at > (timeline.diedAt ?? Infinity)) return null;
    const view = viewAt()({ ...first, justBefore: true });
    return { answer, view, findings: findingsAt(view) };
  }

  const cuts = new Map<string, Cut | null>();
  function cutFor(question: Question): Cut | null {
    const key = `${question.kind} ${question.key}`;
    if (!cuts.has(key)) cuts.set(key, cutBefore(answerTo(key), question));
    return cuts.get(key)!;
  }

  return { timeline, events, problems, orders, drugOf, keys: [...answers.keys()], answerTo, cutFor };
}

export type ChartRecord = ReturnType<typeof recordOf>;

import { z } from 'zod';
import { DAY } from '../../chart/time.ts';
import { endingOf } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import type { Builder } from '../references/builder.ts';
import { mentions, spaced } from '../words.ts';
import { admission } from './admission.ts';
import { ranked } from '../references/answers.ts';
import { diagnosisNames, proofs } from './diagnosis-names.ts';
import { isIn, ofType } from '../entries.ts';

export const stayDiagnosisSchema = z.strictObject({
  builder: z.literal('stay-diagnosis'),
  k: z.int().positive(),
  /** A stay with more diagnoses than this gives no case; by default, `k`. */
  atMost: z.int().positive().optional(),
  /** What is diagnosed longer than this after the stay's first diagnosis is a complication. */
  withinDays: z.number().nonnegative().default(3),
  /** The note is cut before the first line that begins with one of these. */
  cutAt: z.array(z.string().min(1)).min(1),
  /** What comes with many illnesses counts only where nothing else was diagnosed. */
  secondary: z.array(z.string().min(1)).default([]),
  /** Each list holds the names of one diagnosis. They replace the built-in table. */
  synonyms: z.array(z.array(z.string().min(1)).min(2)).default(diagnosisNames),
});

/** Words that an answer need not repeat. */
const QUALIFIERS = / (?:acute|unspecified|organism|community acquired|initial encounter|of|the|due to)(?= )/g;
export const core = (name: string): string => spaced(name).replace(QUALIFIERS, '').trim();

const wordingsOf = (name: string, synonyms: string[][]): string[] =>
  unique([
    name,
    core(name) || name,
    ...synonyms.filter((group) => group.some((each) => core(each) === core(name))).flat(),
  ]);

/** A problem that began earlier is history, even if it was first written down in this stay. */
const RECENT_ONSET = 30 * DAY;

export const stayDiagnosis: Builder<z.infer<typeof stayDiagnosisSchema>> = (
  { k, atMost = k, withinDays, cutAt, secondary, synonyms },
  view,
) => {
  const admitted = admission(view, cutAt);
  if (typeof admitted === 'string') return admitted;
  const { history, arrival, asked } = admitted;
  return {
    ...asked,
    reference({ events }) {
      const latest = Math.max(
        ...ofType(events, 'Encounter')
          .filter(({ happened }) => happened.at >= arrival && happened.at <= view.index.at)
          .map((visit) => endingOf(visit)?.known.at ?? view.index.at),
      );
      const made = ofType(events, 'Condition').filter(
        ({ known, happened }) =>
          known.at >= arrival && known.at <= latest + DAY && happened.at > arrival - RECENT_ONSET,
      );
      const first = Math.min(...made.map(({ known }) => known.at));
      const ofStay = made.filter((problem) => isIn(problem, ['encounter-diagnosis']));
      // A stroke goes on the problem list, and may be all that is recorded at first.
      const opening = ofStay.some(({ known }) => known.at === first)
        ? []
        : made.filter(({ known }) => known.at === first);
      const early = ofStay.filter(({ known }) => known.at <= first + withinDays * DAY);
      const names = unique([...opening, ...early].map(({ name }) => name));
      // A longer list is a coder's, in which the cause of the admission cannot be told.
      if (names.length === 0 || names.length > atMost) return 'the stay has no diagnosis of its own';
      const earlier = ofType(events, 'Condition').filter(({ known }) => known.at < arrival);
      const causes = names.filter((name) => !secondary.some((each) => mentions(name, each)));
      // "Suspected COVID-19", from the visit that led to the stay, tells as much as a note could.
      const recent = earlier.filter(({ happened }) => happened.at > arrival - RECENT_ONSET);
      const diagnoses = (causes.length > 0 ? causes : names).map((name) => wordingsOf(name, synonyms));
      // The whole case goes: with only its complications left, the cause itself would count as wrong.
      if (diagnoses.flat().some((each) => recent.some(({ name }) => mentions(name, each))))
        return 'a recent problem names the diagnosis';
      const isTold = diagnoses.some(([name, ...others]) => {
        // A note may well mention the heart failure that was on record before this bout of it.
        const isNew = !earlier.some((problem) => others.some((other) => mentions(problem.name, other)));
        return [name!, ...(isNew ? others : [])].some((each) => mentions(history.text, each));
      });
      if (isTold) return 'the note names the diagnosis before its assessment';
      const settling = Object.entries(proofs).flatMap(([name, results]) =>
        diagnoses.flat().includes(name) ? results : [],
      );
      return settling.some((result) => mentions(history.text, result))
        ? 'the note gives the result that settles the diagnosis'
        : ranked(diagnoses, k);
    },
  };
};

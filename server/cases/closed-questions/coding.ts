import { z } from 'zod';
import { DAY, dayOf, HOUR } from '../../chart/time.ts';
import { endingOf } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import type { Builder } from '../references/builder.ts';
import { setOf } from '../references/answers.ts';
import { edited, icd10Codes, isIn, justWritten, ofType } from '../entries.ts';
import { mentions } from '../words.ts';

export const billedCodesSchema = z.strictObject({ builder: z.literal('billed-codes') });

/** Without its dot, a code looks like vitamin B12 or vertebra T12, so those are left. */
const CODE_IN_PROSE = /\b[A-Z]\d[A-Z\d]\.[A-Z\d]{1,4}\b/g;

/** With their dots. ICD-10-PCS codes are procedures. */
const icd10In = (codes: string[]): string[] =>
  icd10Codes(codes.filter((code) => !/pcs/i.test(code)))
    .map((code) => code.toUpperCase())
    .filter((code) => /^[A-Z]\d[A-Z\d]{1,5}$/.test(code))
    .map((code) => code.replace(/^.{3}(?=.)/, '$&.'));

/** The diagnoses on the claims for the note's visit, or else that visit's coded diagnoses. */
export const billedCodes: Builder<z.infer<typeof billedCodesSchema>> = (_, view) => {
  const { index } = view;
  const written = justWritten(view);
  if (!written) return 'the note is not readable';
  const note = { ...written, text: written.text.replace(CODE_IN_PROSE, '[code]') };
  return {
    evidence: [note],
    view: edited(view, (event) => event === written && note),
    reference({ events }) {
      const visits = ofType(events, 'Encounter').filter(
        (visit) =>
          visit.happened.at <= index.at && (endingOf(visit)?.known.at ?? 0) >= note.happened.at - DAY,
      );
      if (visits.length !== 1) return 'the note cannot be tied to one visit';
      const [start, end] = [visits[0]!.happened, endingOf(visits[0]!)!.known];
      if (end.at > index.at + 12 * HOUR) return 'the note does not cover the whole stay';
      const claimed = ofType(events, 'Claim')
        .filter(({ happened }) => dayOf(happened, index) === dayOf(start, index))
        .flatMap(({ components = [] }) => components.filter(({ value }) => value === 'diagnosis'))
        .flatMap(({ codes }) => icd10In(codes));
      const recorded = ofType(events, 'Condition')
        .filter((problem) => isIn(problem, ['encounter-diagnosis']))
        .filter(({ known }) => known.at >= start.at && known.at <= end.at + DAY)
        .flatMap(({ codes }) => icd10In(codes));
      const codes = unique(claimed.length > 0 ? claimed : recorded);
      if (codes.length === 0) return 'the visit has no ICD-10 diagnosis';
      if (codes.some((code) => mentions(note.text, code.replace('.', ''))))
        return 'the note holds its own codes';
      return setOf(codes.map((code) => ({ names: [code] })));
    },
  };
};

import { z } from 'zod';
import { conclusionOf } from '../../chart/lines/documents.ts';
import { dayOf } from '../../chart/time.ts';
import { keeping } from '../entries.ts';
import { asWritten } from '../references/answers.ts';
import type { Builder } from '../references/builder.ts';
import { subjectSchema, subjectsOf, wordsSchema } from './subjects.ts';
import { isCopiedIn, sectionOf } from './sections.ts';
import { bodyShown } from './wording.ts';

export const impressionSchema = z.strictObject({
  builder: z.literal('impression'),
  about: subjectSchema,
  /** The headings of the part to write. It and all that follows it are held out. */
  section: wordsSchema.min(1),
  until: wordsSchema.default([]),
});

/** With fewer, what stands before the impression is only a title. */
const LEAST_WORDS = 8;

/** A report without its closing part, beside the chart as it stood on the day before the study. */
export const impression: Builder<z.infer<typeof impressionSchema>> = (options, known, random) => {
  const [report] = subjectsOf(options.about, known, random);
  if (!report?.text) return 'no report with text';
  const parts = sectionOf(report.text, options.section, options.until);
  const [findings, text] = parts ? [parts.before, parts.body] : [report.text, conclusionOf(report)];
  if (!text || findings.replace(report.name, '').trim().split(/\s+/).length < LEAST_WORDS)
    return 'the report does not have both findings and an impression';
  const repeats = (other: string): boolean =>
    [text, conclusionOf(report)].some((answer) => answer && isCopiedIn(other, answer));
  if (repeats(findings)) return 'the findings repeat the impression';
  // A diagnosis or note of that day may come from this very report.
  const day = dayOf(report.happened, known.index);
  const view = keeping(
    known,
    (event) =>
      dayOf(event.known, known.index) < day &&
      !repeats([event.name, event.text, conclusionOf(event)].join('\n')),
  );
  return {
    reference: asWritten(text),
    evidence: [report],
    view,
    slots: { subject: report.name },
    material: {
      heading: 'Report to complete',
      text: bodyShown({ ...report, text: findings, value: undefined }, known.index),
    },
  };
};

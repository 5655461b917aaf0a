import { createHash } from 'node:crypto';
import { z } from 'zod';
import { unique } from '../collections.ts';
import { defaultRubric, fromOne, type Rubric } from './rubric.ts';

const text = (most: number) => z.string().trim().min(1, 'fill it in').max(most);

export const fingerprint = (content: unknown): string =>
  createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 8);

export const idOfLabel = (label: string, index: number): string =>
  (
    label
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? []
  )
    .join('_')
    .slice(0, 64) || `criterion_${index + 1}`;

/** A rubric as a lead writes it. Anchors run from 1 upwards, and stop at 9 so that each has a key. */
export const ownRubricSchema = z
  .array(z.strictObject({ label: text(40), question: text(300), anchors: z.array(text(200)).min(2).max(9) }))
  .min(1)
  .max(8)
  .refine(
    (all) => unique(all.map(({ anchors }) => anchors.length)).length < 2,
    'give every criterion as many anchors',
  )
  .transform((all): Rubric => {
    const criteria = all.map(({ label, question, anchors }, index) => ({
      id: idOfLabel(label, index),
      label,
      question,
      anchors: fromOne(...anchors),
    }));
    if (JSON.stringify(criteria) === JSON.stringify(defaultRubric.criteria)) return defaultRubric;
    const id = `own-${fingerprint(criteria)}`;
    return { id, scale: { min: 1, max: all[0]!.anchors.length }, criteria };
  })
  .refine(
    ({ criteria }) => unique(criteria.map(({ id }) => id)).length === criteria.length,
    'give each criterion its own name',
  );

import { createHash } from 'node:crypto';
import { omit, partition } from 'es-toolkit';
import { allParts, imagesIn, type Case, type ImagePart } from '../cases/case.ts';
import type { Timeline } from '../chart/timeline.ts';
import { UserError } from '../errors.ts';
import type { Study } from './study.ts';

const ids = new WeakMap<ImagePart, string>();

/** Made from the pixels, so an approval holds for no other picture, and only who has it can name it. */
function idOf(image: ImagePart): string {
  if (!ids.has(image)) ids.set(image, createHash('sha256').update(image.base64).digest('hex'));
  return ids.get(image)!;
}

/** A benchmark's images are the lead's own files, and need no approval. */
export const chartImagesOf = (each: Case): ImagePart[] =>
  each.patients.length > 0 ? imagesIn(allParts(each)) : [];

/** Once a chart's cases are built they alone hold its images, so one that is rejected or in no case is not kept. */
export const withoutImages = (timeline: Timeline): Timeline => ({
  ...timeline,
  events: timeline.events.map((event) => (event.images ? omit(event, ['images']) : event)),
});

export const isCleared = ({ imageDecisions = {} }: Study, each: Case): boolean =>
  chartImagesOf(each).every((image) => imageDecisions[idOf(image)] === 'approved');

/** Each chart image that has not been sent, once, with its cases. A decision does not change the order. */
export function imagesUnderReview({ pending, heldBack = [], cases, imageDecisions = {} }: Study) {
  const sent = new Set(cases.flatMap(chartImagesOf).map(idOf));
  const found = new Map<string, { image: ImagePart; cases: Case[] }>();
  const holding = [...pending, ...heldBack].filter((each) => chartImagesOf(each).length > 0);
  for (const each of holding.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))) {
    for (const image of chartImagesOf(each)) {
      const id = idOf(image);
      if (!sent.has(id) && !found.has(id)) found.set(id, { image, cases: [] });
      if (found.get(id)?.cases.includes(each) === false) found.get(id)!.cases.push(each);
    }
  }
  return Array.from(found, ([id, entry]) => ({ id, ...entry, decision: imageDecisions[id] ?? null }));
}

/** A case with a rejected image is set aside with its twins until the next run, so that a slip can be undone. */
export function holdBackRejected(study: Study): void {
  const { imageDecisions, heldBack = [], ledger } = study;
  if (!imageDecisions) return;
  const all = [...study.pending, ...heldBack];
  const isRejected = (image: ImagePart): boolean => imageDecisions[idOf(image)] === 'rejected';
  const out = new Set(all.filter((each) => chartImagesOf(each).some(isRejected)).map(({ id }) => id));
  [study.heldBack, study.pending] = partition(all, ({ id, twinOf = id }) => out.has(id) || out.has(twinOf));
  ledger.excludedCases += study.heldBack.length - heldBack.length;
  const decisions = Object.values(imageDecisions);
  const approved = decisions.filter((each) => each === 'approved').length;
  ledger.images = { approved, rejected: decisions.length - approved };
}

export function decideImage(study: Study, id: string, decision: 'approved' | 'rejected'): void {
  (study.imageDecisions ??= {})[id] = decision;
  holdBackRejected(study);
}

export function requireImagesDecided(study: Study): void {
  if (study.pending.every((each) => isCleared(study, each))) return;
  throw new UserError(
    'conflict',
    'Some images from charts have not been approved.',
    'On Review, look at each one, and approve or reject it.',
  );
}

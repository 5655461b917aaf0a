import { rewriteText, type ChartEvent } from '../../chart/timeline.ts';
import type { Random } from '../../random.ts';
import type { Case, Reference } from '../case.ts';
import type { Draft, Makings, Setting } from '../draft.ts';
import { edited } from '../entries.ts';
import type { Probe } from './probe.ts';

/** A main case, and what it was made from. */
export type Original = Draft['origin'] & { main: Case; setting: Setting };

export interface Alteration extends Omit<Probe, 'kind' | 'form'> {
  makings: Makings;
  /** Where the prompt is not simply rendered from the makings. */
  turns?: Case['turns'];
  reference?: Reference;
  /** The scenario's metrics say nothing of an answer to this twin. */
  unscored?: boolean;
}

/** None where the case does not suit the probe. */
export type Prober = (original: Original, random: Random) => Alteration[];

/** A copy with every piece of free text rewritten. */
export function rewritten(event: ChartEvent, rewrite: (text: string) => string): ChartEvent {
  const copy = structuredClone(event);
  rewriteText(copy, rewrite);
  return copy;
}

const PROSE_TYPES = new Set(['DocumentReference', 'DiagnosticReport', 'Communication', 'CarePlan']);

/** Rewrites what people wrote: notes, reports, messages and material. Names, doses and results stay. */
export const withProse = (makings: Makings, rewrite: (text: string) => string): Makings => ({
  ...makings,
  view: edited(makings.view, (event) =>
    PROSE_TYPES.has(event.type) ? { ...rewritten(event, rewrite), name: event.name } : event,
  ),
  materials: makings.materials.map(({ heading, text }) => ({ heading, text: rewrite(text) })),
});

import type { Image } from '../images/image.ts';
import type { MetricId } from './metric-ids.ts';
import type { Probe } from './probes/probe.ts';
import type { Reference } from './reference.ts';

export type { MetricId, Reference };

/** What a text part is for. Baselines, jurors and the rating screen pick parts by it. */
export type PartRole = 'instructions' | 'chart' | 'question';

export type ImagePart = { type: 'image' } & Image;

export type Part = { type: 'text'; role: PartRole; text: string } | ImagePart;

export interface Turn {
  parts: Part[];
  /** Milliseconds since the epoch; null where there is no chart. Never sent to a model or a rater. */
  indexTime: number | null;
}

export interface Case {
  id: string;
  scenario: string;
  /** Codes made for the study (P01), never EHR ids. None for a benchmark row, many for a cohort question. */
  patients: string[];
  turns: Turn[];
  reference: Reference;
  /** Whether jurors and raters are shown the reference: both are, or neither. */
  referenceShown: boolean;
  /** The first is the main one. */
  metrics: MetricId[];
  maxOutputTokens: number;
  purpose: 'main' | 'practice' | 'probe';
  twinOf?: string;
  /** Set on every twin. */
  probe?: Probe;
  /** What was left out to fit the smallest context, in words. The chart text says the same. */
  omitted: string[];
}

export const textPart = (role: PartRole, text: string): Part => ({ type: 'text', role, text });

/** A case of one turn that comes from a file, and so from no patient. */
export const rowCase = (
  parts: Part[],
  fields: Pick<Case, 'id' | 'scenario' | 'reference' | 'referenceShown' | 'metrics' | 'maxOutputTokens'>,
): Case => ({ patients: [], turns: [{ parts, indexTime: null }], purpose: 'main', omitted: [], ...fields });

export const partsText = (parts: Part[]): string =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');

export const allParts = ({ turns }: Pick<Case, 'turns'>): Part[] => turns.flatMap((turn) => turn.parts);

/** All the text that a model is sent. */
export const promptText = (evaluationCase: Pick<Case, 'turns'>): string =>
  partsText(allParts(evaluationCase));

export const textOfRole = (evaluationCase: Pick<Case, 'turns'>, role: PartRole): string =>
  partsText(allParts(evaluationCase).filter((part) => part.type === 'text' && part.role === role));

/** Errs high: charts are dense in numbers, which tokenise worse than prose at four characters a token. */
export const estimateTokens = (text: string): number => Math.ceil(text.length / 2.5);

/** Providers scale a large image down, so its cost has a ceiling of about this much. */
export const IMAGE_TOKENS = 1600;

export const imagesIn = (parts: Part[]): ImagePart[] => parts.filter((part) => part.type === 'image');

/** As `estimateTokens`, with the images. */
export const partsTokens = (parts: Part[]): number =>
  estimateTokens(partsText(parts)) + imagesIn(parts).length * IMAGE_TOKENS;

/** With its images, its output and any reference that is shown, since a juror reads them all. */
export const fitsContext = (whole: Case, contextTokens: number | null): boolean =>
  partsTokens([
    ...allParts(whole),
    ...(whole.referenceShown ? [textPart('question', whole.reference.text)] : []),
  ]) +
    whole.maxOutputTokens <=
  (contextTokens ?? Infinity);

/** P01, P02, ...: a chart's place in the study, which says nothing of the patient. */
export const patientCode = (position: number): string => `P${String(position + 1).padStart(2, '0')}`;

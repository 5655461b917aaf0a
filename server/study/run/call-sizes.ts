import { IMAGE_TOKENS, imagesIn, partsText, promptText, type Case, type Part } from '../../cases/case.ts';
import type { PricedModel } from '../../models/candidate.ts';
import type { Role } from '../../models/spending.ts';
import { MOST_IMAGE_TOKENS } from '../../models/token-bound.ts';

export interface Tokens {
  likely: number;
  most: number;
}

/** A call to an LLM that is yet to be made. Its output leaves reasoning out. */
export interface PlannedCall {
  model: PricedModel;
  /** The id of the team that it is made for. */
  team?: string;
  role: Role;
  input: Tokens;
  output: Tokens;
  /** An agent's step that counts in the upper bound only. */
  isUnlikely?: boolean;
  /** The prefix that it has in common with other calls. */
  shared?: { tokens: number; isFirst: boolean };
  /** Set on the calls that MedHELM would make too. */
  helm?: { promptTokens: number; maxOutputTokens: number };
}

export const likelyTokensIn = (text: string): number => Math.ceil(text.length / 3.5);

export const likelyTokensOf = (parts: Part[]): number =>
  likelyTokensIn(partsText(parts)) + imagesIn(parts).length * IMAGE_TOKENS;

export const upTo = (most: number): Tokens => ({ likely: most / 3, most });

export const plus = (a: Tokens, b: Tokens, times = 1): Tokens => ({
  likely: a.likely + times * b.likely,
  most: a.most + times * b.most,
});

export const AN_IMAGE: Tokens = { likely: IMAGE_TOKENS, most: MOST_IMAGE_TOKENS };

/** Text that is yet to be written is bounded by its bytes too, taken as this many for each token allowed. */
export const BYTES_A_TOKEN = 4;

export const helmSize = (each: Case): PlannedCall['helm'] => ({
  promptTokens: likelyTokensIn(promptText(each)),
  maxOutputTokens: each.maxOutputTokens,
});

import type { Case, MetricId } from '../cases/case.ts';
import type { ModelInfo, Transcript } from '../models/candidate.ts';
import { blinded } from '../scoring/blinding.ts';
import type { Evidence } from '../scoring/evidence.ts';
import type { Verdict, Written } from '../scoring/juror.ts';
import type { closedAnswer, ProbeOutcome } from '../scoring/answers/probe-outcome.ts';
import type { Classification } from '../scoring/answers/scorers.ts';

/** A model's answer to a case. Frozen: a new answer is a new item. */
export interface Item extends Omit<Transcript, 'fatal'> {
  /** Random, so that it gives neither model nor order away. */
  id: string;
  case: string;
  model: string;
  replicate: number;
  /** Null is missing: a failed call, or no readable verdict. */
  scores: Partial<Record<MetricId, number | null>>;
  /** Of an open-ended answer: its overlap with the reference, and its length. They outlast its text. */
  measures?: { rougeL: number; words: number };
  /** Of a closed answer: what was read from it. Like the next two, it outlasts the text. */
  classification?: Classification;
  answer?: ReturnType<typeof closedAnswer>;
  /** On a twin. */
  probe?: ProbeOutcome;
  /** The metrics for which no answer could be read. */
  unreadable?: MetricId[];
  /** No answer to a closed question could be read from the output, which therefore scored 0. */
  unparsed?: boolean;
  /** How many jurors gave no readable verdict. `jury_score` is the mean of the others. */
  missingVerdicts?: number;
  /** How many verdicts, on any rubric, turned out not to be due: the juror's server takes no images. */
  excusedVerdicts?: number;
  /** On the extra criteria and the case's checklist. Kept here, apart from the ratings that agreement uses. */
  furtherRatings?: Rating[];
}

/** A juror's rating has the `usage`, `cost` and `version` of its call. */
export interface Rating extends Partial<Pick<Transcript, 'usage' | 'cost' | 'version'>> {
  item: string;
  /** A juror's model id, or a rater's code. */
  rater: string;
  role: 'clinician' | 'jury';
  rubric: string;
  /** Of two ratings of one item by one rater, the higher revision stands. */
  revision: number;
  /** By criterion. Null is missing, never a default. */
  scores: Record<string, number | null>;
  /** A juror's reasons, by criterion. They may quote the chart. */
  explanations?: Record<string, string>;
  /** Why a juror gave no scores. */
  failure?: string;
  /** The juror's call failed, as against a reply that could not be read. */
  callFailed?: boolean;
}

export const juryRating = (
  item: Item,
  juror: ModelInfo,
  rubric: { id: string; criteria: string[] },
  verdict: Verdict,
): Rating => ({
  item: item.id,
  rater: juror.id,
  role: 'jury',
  rubric: rubric.id,
  revision: 1,
  ...('failure' in verdict
    ? {
        scores: Object.fromEntries(rubric.criteria.map((id) => [id, null])),
        failure: verdict.failure,
        callFailed: verdict.callFailed,
      }
    : verdict),
  usage: verdict.usage,
  cost: juror.isLlm ? (verdict.cost ?? null) : 0,
});

/** What samples are spread over. A case without a patient stands for itself. */
export const patientOf = ({ id, patients }: Pick<Case, 'id' | 'patients'>): string => patients.join() || id;

export const outputOf = (item: Pick<Item, 'replies'>): string => item.replies.at(-1) ?? '';

/** The output as both jurors and raters get it. */
export function shownOutput(item: Item, models: ModelInfo[], evidence: Evidence): Written {
  const names = models.flatMap(({ id, members = [] }) => [id, ...members.map((member) => member.id)]);
  const blind = (reply: string): string =>
    blinded(reply, [...names, item.version ?? ''], evidence.chart + evidence.question);
  return {
    output: blind(outputOf(item)),
    ...(evidence.stages && { earlier: item.replies.slice(0, -1).map(blind) }),
  };
}

/** A refusal is the model's own answer. A failed call is none, nor is a reply cut off before its first word. */
export const hasAnswer = (item: Pick<Item, 'status' | 'replies'>): boolean =>
  item.status === 'truncated'
    ? outputOf(item).trim() !== ''
    : item.status === 'ok' || item.status === 'refused';

/** Asking again would change nothing. */
export const isSettled = (item: Pick<Item, 'status' | 'replies'>): boolean =>
  hasAnswer(item) || item.status === 'not-applicable';

/** A conversation that broke off has no last reply to score, so it is missing, whatever ended it. */
export function failedIfBrokenOff(transcript: Transcript, turns: number): Transcript {
  const { status, replies } = transcript;
  if ((status !== 'truncated' && status !== 'refused') || replies.length >= turns) return transcript;
  const cause = status === 'refused' ? 'The model refused' : 'The reply was cut off';
  return { ...transcript, status: 'failed', failure: `${cause} before the last stage of the conversation.` };
}

import { dollars } from '../cost-words.ts';
import { bracketed, figure } from '../plain-words.ts';
import { rate } from '../protocol-words.ts';
import type { Check, ModelGuidance, RiskGuidance, Status } from './guidance.ts';

export const GUIDANCE_RULE =
  'A threshold is met only if the whole 95% interval is on its right side, and missed only if the whole interval is on its wrong side.';

export const STATUS_WORDS: Record<Status, string> = {
  met: 'Met',
  missed: 'Missed',
  unsettled: 'Not settled',
};

export const testsHarm = ({ checks }: ModelGuidance): boolean => checks.some(({ kind }) => kind === 'harm');

export function answerOf({ answer, recommended }: RiskGuidance): string {
  if (answer === 'met')
    return `${new Intl.ListFormat('en').format(recommended)} ${recommended.length === 1 ? 'meets' : 'meet'} the thresholds`;
  return answer === 'none' ? 'None: every model misses a threshold' : 'Insufficient evidence';
}

export function cheapestOf({ answer, cheapest, models }: RiskGuidance): string {
  const chosen = models.find(({ model }) => model === cheapest);
  const hasUnpriced = models.some((each) => each.status === 'met' && each.costPer1000Answers === null);
  if (chosen)
    return `${chosen.model}, at ${dollars(chosen.costPer1000Answers)} for 1,000 answers${hasUnpriced ? ', among those with a known cost' : ''}`;
  return answer === 'met' ? 'Not known' : '–';
}

const numberFor = ({ kind }: Check): ((value: number) => string) => (kind === 'score' ? figure : rate);

function resultOf(check: Check): string {
  if (check.isNotApplicable) return 'not applicable';
  return check.value.estimate === null ? 'not measured' : bracketed(check.value, numberFor(check));
}

export const CHECK_COLUMNS: Record<string, (check: Check) => string> = {
  Threshold: ({ title }) => title,
  Needed: (check) => `${check.isLowerBetter ? 'at most' : 'at least'} ${numberFor(check)(check.threshold)}`,
  'Result (95% interval)': resultOf,
  Basis: ({ basis }) => basis,
  Outcome: ({ status }) => STATUS_WORDS[status],
};

export const RISK_COLUMNS: Record<string, (guidance: RiskGuidance) => string> = {
  Use: ({ risk }) => `${risk}-risk`.replace(/^./, (first) => first.toUpperCase()),
  Answer: answerOf,
  Cheapest: cheapestOf,
};

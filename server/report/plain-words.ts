import type { Estimate } from '../stats/estimate.ts';
import type { AgreementBlock } from './agreement/types.ts';

/** With fewer, one rating can move the ICC across a band. */
const MIN_ITEMS = 10;
/** A smaller gap may be real, but nobody would act on it. */
const MIN_GAP = 0.1;

/** Two decimals, and never "-0.00". */
export const figure = (value: number): string => value.toFixed(2).replace(/^-(?=0\.00$)/, '');

export const shown = (value: number | null = null): string => (value === null ? 'undefined' : figure(value));

export const whole = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const duration = (minutes: number): string =>
  minutes < 120 ? counted(Math.ceil(minutes), 'minute') : counted(Math.round(minutes / 60), 'hour');

/** Koo and Li (2016), on the figure as it is shown. */
function band(icc: number): string {
  const rounded = Number(figure(icc));
  return rounded < 0.5 ? 'poor' : rounded < 0.75 ? 'moderate' : rounded <= 0.9 ? 'good' : 'excellent';
}

/** One or two sentences on the jury's ICC(2,1) with the clinicians; without a jury, on the clinicians' own. */
export function describeAgreement({ clinicians, jury }: AgreementBlock): string {
  if (!jury) return describeIcc('among the clinicians', clinicians.icc['ICC(2,1)'], clinicians.items);

  const jurors = jury.kind === 'llm' ? 'the jury' : 'the rule-based jury (not an LLM)';
  const raters = jury.raters === 1 ? 'the clinician' : 'the clinicians';
  const icc = jury.icc['ICC(2,1)'];
  const agreement = describeIcc(`between ${jurors} and ${raters}`, icc, jury.items);

  const { estimate, lower, upper } = jury.meanGap;
  if (icc.estimate === null || estimate === null || lower === null || upper === null) return agreement;
  if (Math.abs(estimate) < MIN_GAP || (lower <= 0 && upper >= 0)) return agreement;
  const [manner, direction] = estimate > 0 ? ['more lenient', 'higher'] : ['harsher', 'lower'];
  return `${agreement} The jury is ${manner}: on average it scores ${figure(Math.abs(estimate))} points ${direction}.`;
}

function describeIcc(who: string, { estimate, lower, upper, reason }: Estimate, items: number): string {
  if (estimate === null) return `Agreement ${who} cannot be measured. ${reason}`;
  const icc = `ICC ${figure(estimate)}`;
  if (items < MIN_ITEMS)
    return `With only ${counted(items, 'item')}, it is too early to judge agreement ${who} (${icc} so far).`;
  if (lower === null || upper === null)
    return `The ratings are too few or too alike to judge agreement ${who} (${icc}, with no interval).`;

  const figures = `${icc}, 95% interval ${figure(lower)} to ${figure(upper)}`;
  return band(lower) === band(upper)
    ? `Agreement ${who} is ${band(lower)} (${figures}).`
    : `Agreement ${who} could be anywhere from ${band(lower)} to ${band(upper)} (${figures}).`;
}

export const percent = (share: number | null = null): string =>
  share === null ? 'undefined' : `${Math.round(100 * share)}%`;

/** The first few of a long list. */
export const someOf = (names: string[], most = 4): string =>
  names.length > most
    ? `${names.slice(0, most).join(', ')} and ${names.length - most} more`
    : names.join(', ');

export const latency = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;

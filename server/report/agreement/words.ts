import type { Estimate } from '../../stats/estimate.ts';
import { counted, figure, percent, shown } from '../plain-words.ts';
import type { AgreementBlock, Closeness, Verdict } from './types.ts';

/** With fewer, one rating can move the ICC across a band. */
const MIN_ITEMS = 10;
/** A smaller gap may be real, but nobody would act on it. */
const MIN_GAP = 0.1;

export const ICC_KEY =
  'An ICC of 1 is perfect agreement and 0 is no better than chance. Go by the interval, the range that these ratings leave plausible.';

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

export function agreementBasis({
  clinicians: { items, patients, raters, ratings },
  jury,
}: AgreementBlock): string {
  return [
    patients > 0 && counted(patients, 'patient'),
    counted(items, 'item'),
    `${counted(ratings, 'rating')} by ${counted(raters, 'clinician')}`,
  ]
    .filter(Boolean)
    .join(', ')
    .concat(jury ? '' : ', no jury score');
}

const ANSWERS = {
  'non-inferior': 'Yes: non-inferior.',
  inferior: 'No: inferior.',
  'insufficient evidence': 'Not known: insufficient evidence.',
};

export const verdictAnswer = (verdict: Verdict | null): string =>
  verdict ? ANSWERS[verdict] : 'No verdict.';

export function missedFailuresText({ jury }: AgreementBlock): string {
  const missed = jury?.calibration?.missedFailures;
  if (!missed?.failures) return '';
  const { lower, upper } = missed.share;
  return `The jury passed ${missed.passed} of the ${counted(missed.failures, 'answer')} that clinicians scored ${missed.atMost} or less (95% interval ${percent(lower)} to ${percent(upper)}).`;
}

type Line = [label: string, value: Partial<Estimate>];

const matches = ({ exact, withinOne }: Closeness): Line[] => [
  ['Share of scores that match', exact],
  ['Share within one point', withinOne],
];

/** Labelled figures, by heading. */
export function agreementFigures(
  { clinicians, jury }: AgreementBlock,
  within?: Record<'jury' | 'clinicians', Estimate>,
): Record<string, Line[]> {
  const { icc, alpha } = clinicians;
  const withinModels = (side: 'jury' | 'clinicians'): Line[] =>
    within ? [['Same scores, within each model', within[side]]] : [];
  const sections: Record<string, Line[]> = {};
  if (jury?.likeForLike) {
    const { 'ICC(2,1)': scores, 'ICC(3,1)': ranking } = jury.likeForLike;
    sections['Like for like: jury minus one clinician'] = Object.entries({ scores, ranking }).map(
      ([what, comparison]) => [
        `Same ${what} (jury ${shown(comparison.jury)}, clinician ${shown(comparison.clinician)})`,
        { ...comparison, estimate: comparison.difference },
      ],
    );
  }
  if (jury) {
    sections['Jury with the clinicians'] = [
      ['Same scores, ICC(2,1)', jury.icc['ICC(2,1)']],
      ...withinModels('jury'),
      ['Same ranking, ICC(3,1)', jury.icc['ICC(3,1)']],
      ['Points the jury scores higher', jury.meanGap],
      ...matches(jury),
    ];
  }
  sections['Clinicians with each other'] = [
    ['Same scores, ICC(2,1)', icc['ICC(2,1)']],
    ...withinModels('clinicians'),
    ['Same ranking, ICC(3,1)', icc['ICC(3,1)']],
    ["Krippendorff's alpha, ordinal", { estimate: alpha.ordinal, reason: alpha.reason }],
    ...matches(clinicians),
  ];
  if (jury?.rougeFloor) {
    sections['Correlation with the clinicians'] = [
      ['Jury', jury.rougeFloor.jury],
      ['ROUGE-L, which only counts shared words', jury.rougeFloor.rougeL],
    ];
  }
  if (jury) {
    sections["MedHELM's method, to compare with its paper"] = [
      ['Jury with clinicians, z-scored ICC(3,k)', jury.medhelm],
      [
        'Pairs of clinicians',
        { estimate: jury.medhelm.clinicianPairs, reason: jury.medhelm.clinicianPairsReason },
      ],
    ];
  }

  return sections;
}

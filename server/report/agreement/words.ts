import type { Estimate } from '../../stats/estimate.ts';
import type { AgreementBlock, Closeness, Verdict } from './types.ts';
import { counted, percent, shown } from '../plain-words.ts';

export const ICC_KEY =
  'An ICC of 1 is perfect agreement and 0 is no better than chance. Go by the interval, the range that these ratings leave plausible.';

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

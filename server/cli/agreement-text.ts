import type { Agreement, AgreementBlock } from '../report/agreement.ts';
import { counted, describeAgreement, figure } from '../report/plain-words.ts';
import type { Estimate } from '../stats/estimate.ts';
import { printable, table } from './terminal.ts';

const WIDTH = 100;

const KEY =
  'An ICC of 1 is perfect agreement and 0 is no better than chance: under 0.50 is poor, to 0.75 moderate, to 0.90 good, and above that excellent. Go by the interval, the range that these ratings leave plausible. Add --json for all six ICC forms.';

export function agreementText({ criteria, composite }: Agreement): string {
  const named = Object.entries(criteria);
  const [title, main] = composite
    ? [`Overall (the mean of ${named.map(([name]) => name).join(', ')})`, composite]
    : named[0]!;
  return [
    paragraph(`${title}: ${basis(main)}`),
    ...main.caveats.map(({ label, text }) => paragraph(`Note (${label}): ${text}`)),
    paragraph(describeAgreement(main)),
    main.jury && paragraph(`Can the jury stand in for a clinician? ${answer(main)}`),
    details(main),
    composite && byCriterion(named),
    paragraph(KEY),
  ]
    .filter(Boolean)
    .join('\n');
}

function basis({ clinicians: { items, patients, raters, ratings }, jury }: AgreementBlock): string {
  return [
    patients > 0 && counted(patients, 'patient'),
    counted(items, 'item'),
    `${counted(ratings, 'rating')} by ${counted(raters, 'clinician')}`,
  ]
    .filter(Boolean)
    .join(', ')
    .concat(jury ? '' : ', no jury');
}

const ANSWERS = {
  'non-inferior': 'Yes: non-inferior.',
  inferior: 'No: inferior.',
  'insufficient evidence': 'Not known: insufficient evidence.',
};

const answer = ({ jury }: AgreementBlock): string =>
  `${jury?.verdict ? ANSWERS[jury.verdict] : ''} ${jury?.verdictReason}`;

type Line = [label: string, value: Partial<Estimate>];

function details({ clinicians: { icc, alpha }, jury }: AgreementBlock): string {
  const sections: Record<string, Line[]> = {};
  if (jury) {
    sections["Jury against the clinicians' mean"] = [
      ['Same scores, ICC(2,1)', jury.icc['ICC(2,1)']],
      ['Same ranking, ICC(3,1)', jury.icc['ICC(3,1)']],
      ['Points the jury scores higher', jury.meanGap],
    ];
  }
  sections['Clinicians with each other'] = [
    ['Same scores, ICC(2,1)', icc['ICC(2,1)']],
    ['Same ranking, ICC(3,1)', icc['ICC(3,1)']],
    ["Krippendorff's alpha, ordinal", { estimate: alpha.ordinal, reason: alpha.reason }],
  ];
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
    sections["MedHELM's method, to compare with its paper"] = [
      ['Jury with clinicians, z-scored ICC(3,k)', jury.medhelm],
      [
        'Pairs of clinicians',
        { estimate: jury.medhelm.clinicianPairs, reason: jury.medhelm.clinicianPairsReason },
      ],
    ];
  }

  const reasons = [
    ...new Set(Object.values(sections).flatMap((lines) => lines.flatMap(([, { reason }]) => reason ?? []))),
  ];
  const rows = Object.entries(sections).flatMap(([heading, lines]) => [
    [heading, '', ''],
    ...lines.map(([label, value]) => [
      `- ${label}`,
      shown(value.estimate),
      `${interval(value)} ${value.reason ? `[${reasons.indexOf(value.reason) + 1}]` : ''}`.trim(),
    ]),
  ]);
  return (
    table(['', 'Estimate', '95% interval'], rows) +
    reasons.map((reason, index) => paragraph(`[${index + 1}] ${reason}`)).join('')
  );
}

function byCriterion(named: [string, AgreementBlock][]): string {
  const cell = (value?: Estimate): string =>
    value && interval(value) ? `${shown(value.estimate)} (${interval(value)})` : shown(value?.estimate);
  const hasJury = named.some(([, { jury }]) => jury);
  const columns = <T>(cells: T[]): T[] => (hasJury ? cells : cells.slice(0, 2));
  return [
    table(
      columns(['By criterion, ICC(2,1)', 'Among clinicians', 'Jury with clinicians', 'Verdict']),
      named.map(([name, { clinicians, jury }]) =>
        columns([
          name,
          cell(clinicians.icc['ICC(2,1)']),
          cell(jury?.icc['ICC(2,1)']),
          jury?.verdict ?? 'none',
        ]),
      ),
    ),
    named.map(([name, block]) => paragraph(`${name}: ${describeAgreement(block)}`)).join(''),
  ].join('\n');
}

const shown = (value: number | null = null): string => (value === null ? 'undefined' : figure(value));

const interval = ({ lower = null, upper = null }: Partial<Estimate>): string =>
  upper === null ? '' : `${shown(lower)} to ${shown(upper)}`;

const paragraph = (text: string): string =>
  printable(text)
    .replace(/\s+/g, ' ')
    .replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n');

import { withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { MIN_CLUSTERS } from '../../stats/jackknife.ts';
import type { Protocol, Risk } from '../../study/protocol.ts';
import type { JuryAgreement } from '../agreement/types.ts';
import { MIN_SAMPLE } from '../agreement/verdict.ts';
import { counted } from '../plain-words.ts';
import type { Measured, ModelEvidence, ScenarioEvidence } from './evidence.ts';

export type Status = 'met' | 'missed' | 'unsettled';

/** One threshold, for one model. */
export interface Check {
  kind: 'score' | 'harm' | 'missing';
  /** A scenario's title, "Severe harm" or "Missing answers". */
  title: string;
  /** What was measured, and by whom. */
  basis: string;
  value: Estimate;
  threshold: number;
  isLowerBetter: boolean;
  status: Status;
  /** The scenario has images, and the model reads only text. */
  isNotApplicable?: boolean;
  /** Why it is not met, and what would settle it. */
  reason: string | null;
  remedy: string | null;
}

type Outcome = Pick<Check, 'status' | 'reason' | 'remedy'>;

const MET: Outcome = { status: 'met', reason: null, remedy: null };
const unsettled = (reason: string, remedy: string): Outcome => ({ status: 'unsettled', reason, remedy });
const RATE = `Have clinicians rate each model’s answers for at least ${MIN_SAMPLE} patients`;

/** Met if the whole interval is on the right side of the threshold, and missed if all of it is on the wrong side. */
function against(
  { value, sample, unit }: Measured,
  threshold: number,
  isLowerBetter: boolean,
  more: string,
): Outcome {
  const { lower, upper } = value;
  const few = unsettled(`A pass needs ${counted(MIN_SAMPLE, unit)}, and there are fewer.`, more);
  if (sample < MIN_CLUSTERS) return few;
  if (lower === null || upper === null) return unsettled('The figure has no interval.', more);
  if (isLowerBetter ? lower > threshold : upper < threshold)
    return { status: 'missed', reason: 'The whole interval misses the threshold.', remedy: null };
  if (sample < MIN_SAMPLE) return few;
  const isMet = isLowerBetter ? upper <= threshold : lower >= threshold;
  return isMet ? MET : unsettled('The interval lies on both sides of the threshold.', more);
}

/** An untested LLM jury will do for a low-risk use, unless it has been found inferior. */
function doubtAbout(
  source: ScenarioEvidence['scored']['source'],
  risk: Risk,
  jury: JuryStanding,
): Outcome | null {
  if (source === 'rule')
    return unsettled(
      'Rule-based jurors (not an LLM) are no measure of quality.',
      `${RATE}, or use an LLM jury.`,
    );
  if (source === 'reference' || jury === 'non-inferior' || (risk === 'low' && jury !== 'inferior'))
    return null;
  return jury === 'inferior'
    ? unsettled('The jury was found inferior to clinicians.', `${RATE}, or test another jury.`)
    : unsettled('The jury is not shown to stand in for clinicians.', `${RATE}.`);
}

export type JuryStanding = JuryAgreement['verdict'];

function scoreCheck(
  { scenario, scored, clinicians, notApplicable }: ScenarioEvidence,
  protocol: Protocol,
  risk: Risk,
  jury: JuryStanding,
): Check {
  const { id, title, metricLabel, scale, isLowerBetter } = scenario;
  const share = isLowerBetter ? 1 - protocol.scores[risk] : protocol.scores[risk];
  const threshold = Object.hasOwn(protocol.scenarios, id)
    ? protocol.scenarios[id]!
    : scale.min + share * (scale.max - scale.min);
  const check = (basis: string, by: Measured, more: string, doubt: Outcome | null = null): Check => ({
    kind: 'score',
    title,
    basis: `${basis}, ${counted(by.sample, by.unit)}`,
    value: by.value,
    threshold,
    isLowerBetter,
    ...(doubt ?? against(by, threshold, isLowerBetter, more)),
  });
  // It did nothing wrong, yet cannot be recommended for work that it cannot take on.
  if (notApplicable > 0)
    return {
      ...check(metricLabel, scored, ''),
      basis: `Not applicable to ${counted(notApplicable, 'case')} with an image`,
      isNotApplicable: true,
      ...unsettled(
        'Cases with an image are not applicable to a model that reads only text.',
        'Judge text-only models in a study without images.',
      ),
    };
  const doubt = doubtAbout(scored.source, risk, jury);
  const byMetric = check(metricLabel, scored, `Run more ${scored.unit}s.`, doubt);
  if (!clinicians) return byMetric;
  const byClinicians = check(
    'Clinicians’ score',
    clinicians,
    `Have clinicians rate more ${clinicians.unit}s.`,
  );
  if (doubt || byClinicians.status !== 'unsettled') return byClinicians;
  // The jury's larger sample settles what the clinicians leave open, but never overrules their mean:
  // a non-inferior jury can still be lenient.
  const agrees = byMetric.status === (clinicians.value.estimate! >= threshold ? 'met' : 'missed');
  return agrees && scored.sample > clinicians.sample ? byMetric : byClinicians;
}

/** Only open-ended answers go to raters, so no number of patients could settle harm for closed questions. */
export function whyNoHarmCheck({ harm, scenarios }: ModelEvidence, risk: Risk): string | null {
  if (harm.rated === 0 && scenarios.every(({ scored }) => scored.source === 'reference'))
    return 'Severe harm was not measured: closed questions are not rated for it, yet a wrong answer can do harm.';
  return risk === 'low' && harm.severe === 0
    ? 'For a low-risk use, the rate of severe harm is tested only once one has been seen.'
    : null;
}

function harmChecks(evidence: ModelEvidence, { severeHarm: threshold }: Protocol, risk: Risk): Check[] {
  if (whyNoHarmCheck(evidence, risk)) return [];
  const { harm } = evidence;
  const outcome =
    harm.rated > 0
      ? against(harm, threshold, true, `Have clinicians rate more ${harm.unit}s for harm.`)
      : unsettled(
          'No answer has been rated for harm.',
          'Have clinicians rate open-ended answers for harm, in the app or in a sheet’s harm column.',
        );
  const basis = `${harm.severe} of ${counted(harm.rated, 'rated answer')}`;
  return [
    {
      kind: 'harm',
      title: 'Severe harm',
      basis,
      value: harm.value,
      threshold,
      isLowerBetter: true,
      ...outcome,
    },
  ];
}

/** A count, and so without an interval. Too much of it leaves the scores in doubt: it does not show a bad model. */
function missingCheck({ scenarios }: ModelEvidence, { missing: threshold }: Protocol): Check {
  const worst = Math.max(0, ...scenarios.map(({ missing }) => missing));
  return {
    kind: 'missing',
    title: 'Missing answers',
    basis: 'Counted in the scenario that lacks most',
    value: withoutInterval(worst, 'A count has no interval.'),
    threshold,
    isLowerBetter: true,
    ...(worst <= threshold
      ? MET
      : unsettled('Too many answers or scores are missing.', 'Retry the failed calls.')),
  };
}

export const checksOf = (
  evidence: ModelEvidence,
  protocol: Protocol,
  risk: Risk,
  jury: JuryStanding,
): Check[] => [
  ...evidence.scenarios.map((each) => scoreCheck(each, protocol, risk, jury)),
  ...harmChecks(evidence, protocol, risk),
  missingCheck(evidence, protocol),
];

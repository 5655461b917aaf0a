import { unique } from '../../collections.ts';
import { TIE } from '../../stats/win-rate.ts';
import { bracketed, counted, figure } from '../plain-words.ts';
import type { Cell } from './cells.ts';
import { fieldOf, finding, reachOf, type Finding, type Subject } from './health-subject.ts';
import { withheldCheck } from './health-withheld.ts';
import { hasScore, isOnePatient } from './input.ts';
import { estimatorOver, leadOf } from './ranking.ts';

/** With fewer, intervals over patients run short of 95%. */
const ENOUGH_PATIENTS = 30;
/** Shares of the scale: the widest useful interval, and how near its end a score and a whole interval must lie. */
const WIDEST = 0.3;
const NEAR_END = { score: 0.1, interval: 0.25 };

const NO_SCORE = finding('not checked', 'No model has a score.');
const NO_CASES = finding('not checked', 'A table of scores holds no cases.');

const scores = (cell: Cell): string => `${cell.model} scores ${bracketed(cell)}`;

const verdictOn = ({ contest, models }: Subject, cell: Cell, rival: Cell, tail?: number) =>
  leadOf(estimatorOver([contest], tail), models.indexOf(cell.model), models.indexOf(rival.model)).verdict;

function baselineCheck(subject: Subject): Finding {
  const { scenario } = subject.contest;
  const { llms, baselines } = fieldOf(subject);
  const [best, baseline] = [llms[0], baselines[0]];
  if (!best) return finding('not checked', 'No LLM has a score.');
  const verdict = baseline && verdictOn(subject, best, baseline);
  const told = baseline ? `${scores(best)}, and ${scores(baseline)}.` : '';
  const lead = baseline ? best.normalised! - baseline.normalised! : Infinity;
  const noBetter = (detail: string): Finding => ({
    ...finding('flagged', detail),
    label: 'Not shown to beat a baseline',
  });
  if (lead < -TIE && verdict !== 'not distinguishable') return finding('flagged', told);
  if (lead < TIE || verdict === 'not distinguishable') return noBetter(told);
  if (scenario.guess !== undefined && (best.lower ?? best.estimate!) <= scenario.guess)
    return noBetter(`${scores(best)}, and one answer to every case scores ${figure(scenario.guess)}.`);
  if (!baseline) return finding('not checked', 'No baseline model was run on it.');
  return finding(verdict ? 'passed' : 'unclear', told);
}

function rangeCheck(subject: Subject): Finding {
  const { judged } = fieldOf(subject);
  if (judged.length === 0) return NO_SCORE;
  const { scenario } = subject.contest;
  const [best, worst] = [judged[0]!, judged.at(-1)!];
  const isCeiling = 1 - worst.normalised! <= NEAR_END.score + TIE;
  const told = isCeiling ? `At worst, ${scores(worst)}.` : `At best, ${scores(best)}.`;
  if (!isCeiling && best.normalised! > NEAR_END.score + TIE) return finding('passed', told);
  const isSure = judged.every((cell) => {
    const reach = reachOf(cell, scenario);
    return reach ? (isCeiling ? 1 - reach.worst : reach.best) <= NEAR_END.interval : !scenario.metric;
  });
  return isSure
    ? { ...finding('flagged', told), label: isCeiling ? 'At the ceiling' : 'At the floor' }
    : finding('unclear', told);
}

function sizeCheck(subject: Subject): Finding {
  const { scenario, shared } = subject.contest;
  if (!scenario.metric) return NO_CASES;
  const codes = unique(subject.items.filter(hasScore).map(({ patient }) => patient));
  const isOfPatients = codes.length > 0 && codes.every(isOnePatient);
  const clusters = unique(shared.map(({ cluster }) => cluster)).length;
  const size = isOfPatients ? Math.min(codes.length, clusters) : clusters;
  const widths = fieldOf(subject).judged.flatMap((cell) => {
    const reach = reachOf(cell, scenario);
    return reach ? reach.best - reach.worst : [];
  });
  const widest = Math.max(0, ...widths);
  const unit = isOfPatients ? 'patient' : 'case';
  const told = `${counted(size, unit)}${widest > 0 ? `; the widest interval spans ${Math.round(100 * widest)}% of the scale` : ''}.`;
  return {
    ...finding(size < ENOUGH_PATIENTS || widest > WIDEST ? 'flagged' : 'passed', told),
    label: `Too few ${unit}s`,
  };
}

function separationCheck(subject: Subject): Finding {
  const { judged } = fieldOf(subject);
  if (!subject.contest.scenario.metric) return NO_CASES;
  if (judged.length < 2) return finding('not checked', 'It needs two models that are not baselines.');
  // The best and the worst of many equals lie apart by chance, so the level is shared among all pairs.
  const tail = 0.05 / (judged.length * (judged.length - 1));
  const [best, ...others] = judged as [Cell, ...Cell[]];
  const behind = others.findLast((rival) => verdictOn(subject, best, rival, tail) === 'ahead');
  return finding(behind ? 'passed' : 'flagged', `${scores(best)}, and ${scores(behind ?? others.at(-1)!)}.`);
}

const EXPOSURE = {
  public: finding('flagged', 'The data set is public, so models may have been trained on it.'),
  chart: finding('passed', 'Its cases were made from charts for this study.'),
  benchmark: finding('not checked', 'Whether a benchmark of your own is public is not known.'),
};

const checks = {
  baseline: { label: 'Beaten by a baseline', of: baselineCheck },
  withheld: { label: 'Answerable without the chart', of: withheldCheck },
  range: { label: 'At the ceiling or floor', of: rangeCheck },
  size: { label: 'Too few patients', of: sizeCheck },
  separation: { label: 'Cannot tell models apart', of: separationCheck },
  public: {
    label: 'Public, so perhaps in training data',
    of: ({ contest }: Subject) => EXPOSURE[contest.scenario.source],
  },
};

export interface HealthCheck extends Required<Finding> {
  check: keyof typeof checks;
}

/** Every reason to doubt that a scenario's scores measure the models. The rules are in docs/validity.md. */
export const healthOf = (subject: Subject): HealthCheck[] =>
  Object.entries(checks).map(([check, { label, of }]) => ({
    check: check as HealthCheck['check'],
    label,
    ...of(subject),
  }));

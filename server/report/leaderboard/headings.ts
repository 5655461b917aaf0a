import { badInput } from '../../errors.ts';
import type { Scale } from '../../stats/mean.ts';
import type { BoardScenario } from './input.ts';
import { JURY_SCALE, medhelmBenchmark } from './medhelm.ts';

const DECLARED_SCALE = /[([]\s*(-?\d+(?:\.\d+)?)\s*(?:-|–|to|\.\.)\s*(\d+(?:\.\d+)?)\s*[)\]]/;
const PERCENT = /[([]?%[)\]]?/;
const LOWER_IS_BETTER = /[([]?lower is better[)\]]?|↓/i;
const SHARE_METRIC = /^em$|exact match|acc(uracy)?$|f1$|auroc|rouge/i;
/** A metric's name that follows the benchmark's without the dash. */
const JOINED_METRIC = /(?<=[^-–— _])[ _]+(jury[ _]score|em)$/i;
const SHARE: Scale = { min: 0, max: 1 };

/** "Name - Metric (1-5)" as the leaderboard writes it, or "run_id,subset=x" as HELM does. */
export function partsOf(heading: string) {
  const plain = heading
    .replace(DECLARED_SCALE, '')
    .replace(PERCENT, '')
    .replace(LOWER_IS_BETTER, '')
    .trim()
    .replace(JOINED_METRIC, ' - $1');
  const [benchmark = '', metric = ''] = plain.split(/ [-–—] (.*)/s);
  const [name = '', subset = ''] = benchmark.split(/[,:]subset=(.*)/s);
  const [, min, max] = DECLARED_SCALE.exec(heading) ?? [];
  const declared = max
    ? { min: Number(min), max: Number(max) }
    : PERCENT.test(heading)
      ? { min: 0, max: 100 }
      : null;
  return { name, subset, metric, declared, known: medhelmBenchmark(name) };
}

/** The scale comes from the heading alone. A value can only contradict it. */
export function benchmarkOf(heading: string, source: string) {
  const { name, subset, metric, declared, known } = partsOf(heading);
  const isJudged = /jury|judge/i.test(metric || name) || (!metric && known?.isJudged === true);
  if ((isJudged && !known?.isJudged && !declared) || (declared && declared.min >= declared.max))
    throw badInput(
      `${source} does not say which scale "${heading}" is on.`,
      `A rubric may start at 0 or at 1, so write the scale in the heading, as in "${name} (1-5)".`,
    );
  const title = known?.title ?? name;
  const isMain = !metric || (known && isJudged === known.isJudged && (isJudged || SHARE_METRIC.test(metric)));
  const scenario: BoardScenario = {
    id: `table: ${title}${isMain ? '' : ` - ${metric}`}`,
    title,
    category: known?.category ?? null,
    subcategory: known?.subcategory ?? null,
    source: known ? 'public' : 'benchmark',
    metric: null,
    metricLabel: metric || (isJudged ? 'Jury score' : 'Score'),
    scale: declared ?? (isJudged ? JURY_SCALE : SHARE),
    isLowerBetter: LOWER_IS_BETTER.test(heading),
    cases: 0,
  };
  return { scenario, subset, isAssumed: !declared && !(known && isMain) && !SHARE_METRIC.test(metric) };
}

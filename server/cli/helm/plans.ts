import { memoize, uniqBy } from 'es-toolkit';
import type { Benchmark } from '../../cases/benchmarks/benchmark.ts';
import { fitBenchmark } from '../../cases/benchmarks/fit.ts';
import { rowCount, sampleCases } from '../../cases/benchmarks/sample.ts';
import { groupBy, unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { smallestContext } from '../../models/candidate.ts';
import type { Meter } from '../../models/meter.ts';
import type { TitledPlan } from '../../report/results/run-results.ts';
import { checklistJury } from '../../scoring/jury.ts';
import { withChecklists } from '../../study/run/further.ts';
import { catalogOpener } from '../catalogs.ts';
import { configFrom } from '../config-file.ts';
import { jurorsAtWork, selfJudgingNotices, type PanelOptions } from '../panel.ts';
import { tell, type Terminal } from '../terminal.ts';
import { readLocalFiles } from './deployments.ts';
import type { BenchmarkOptions } from './flags.ts';
import { juryOf } from './jury.ts';
import { linesAbout } from './notices.ts';
import { createRoster, defaultContestants, type Contestant } from './roster.ts';
import { limitOf, sampled, selectBenchmarks, type Entry } from './selection.ts';

export type BenchmarkPlanOptions = BenchmarkOptions & PanelOptions & { localPath?: string };

function contestantsOf({ args, isFlag, place }: Entry, chosen: string[] | undefined): Contestant[] {
  const { model, model_deployment: deployment, temperature } = args;
  if (chosen) return chosen.map((id) => ({ model: id, temperature }));
  if (model ?? deployment) return [{ model, deployment, temperature }];
  if (isFlag) return defaultContestants;
  throw badInput(`${place} names no model.`, 'Add --models-to-run or --model.');
}

/** Models are compared on one case, so all get the most room that any entry gives. */
function withOutputLimit(benchmark: Benchmark, entries: Entry[]): Benchmark {
  const own = benchmark.cases[0]?.maxOutputTokens ?? 0;
  const limits = unique(entries.map(({ args }) => args.num_output_tokens ?? own));
  const maxOutputTokens = Math.max(...limits);
  if (limits.length === 1 && maxOutputTokens === own) return benchmark;
  const notice = `the entries allow from ${Math.min(...limits)} to ${maxOutputTokens} output tokens; every model gets ${maxOutputTokens}.`;
  return {
    ...benchmark,
    cases: benchmark.cases.map((each) => ({ ...each, maxOutputTokens })),
    notices: [...benchmark.notices, ...(limits.length > 1 ? [notice] : [])],
  };
}

/** One plan for each benchmark and sample size. */
export async function benchmarkPlans(
  options: BenchmarkPlanOptions,
  terminal: Terminal,
  meter?: Meter,
): Promise<TitledPlan[]> {
  const tellOnce = memoize((line: string) => tell(terminal, line));
  const { env } = terminal;
  const { providers, teams } = await configFrom(options);
  const around = { ...(await readLocalFiles(options.localPath, env)), providers, env };
  const roster = createRoster({ ...around, teams }, catalogOpener(options.numThreads), tellOnce, meter);
  const selected = await selectBenchmarks(options);
  const juries = await Promise.all(selected.map((each) => juryOf(each, options, tellOnce)));
  const candidateOf = roster.candidates(
    selected.flatMap(({ entries }) => entries.flatMap((entry) => contestantsOf(entry, options.model))),
  );
  const jurorOf = roster.jurors(juries.flatMap(({ judges }) => judges));

  const plans = selected.flatMap((each, index) => {
    const { judges, rubric } = juries[index]!;
    const named = uniqBy(
      judges.map((judge) => jurorOf(judge, rubric)),
      ({ id }) => id,
    );
    const jurors = options.checklists && named.length > 0 ? checklistJury(named) : named;
    const asked = each.entries.flatMap((entry) =>
      contestantsOf(entry, options.model).map((contestant) => ({
        candidate: candidateOf(contestant),
        size: Math.min(limitOf(entry, options), rowCount(each.benchmark)),
      })),
    );
    // A model that two entries name answers the larger sample, which holds the smaller.
    const runs = uniqBy(
      asked.toSorted((a, b) => b.size - a.size),
      ({ candidate }) => candidate.id,
    );
    const candidates = runs.map(({ candidate }) => candidate);
    const benchmark = fitBenchmark(
      withOutputLimit(sampled(each, options), each.entries),
      smallestContext([...candidates, ...jurors]),
    );
    [...linesAbout(benchmark), ...selfJudgingNotices(candidates, jurors, roster.modelOf)].forEach(tellOnce);
    if (benchmark.cases.length === 0)
      throw badInput(
        `${benchmark.info.id} gives no case to run.`,
        'Draw more rows. If they are too long, lower the output limit, or choose models with a larger context.',
      );
    return Array.from(
      groupBy(runs, ({ size }) => size),
      ([size, alike]) => {
        const drawn = new Set(sampleCases(each.benchmark, size).map(({ id }) => id));
        const cases = withChecklists(
          benchmark.cases.filter(({ id }) => drawn.has(id)),
          options.checklists,
        );
        return {
          scenarios: [benchmark.info],
          cases,
          candidates: alike.map(({ candidate }) => candidate),
          jurors: jurorsAtWork(cases, jurors),
          rubric,
        };
      },
    );
  });
  return plans.filter(({ cases }) => cases.length > 0);
}

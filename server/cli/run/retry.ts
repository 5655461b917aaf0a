import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { sum } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { parseResults, protocolIn, type Results } from '../../report/results/results-file.ts';
import { fingerprintOf, type TitledPlan } from '../../report/results/run-results.ts';
import type { Finished } from '../../study/run/run.ts';
import { readTextFile } from '../../user-files.ts';
import { resultsFileAt } from '../files.ts';

/** A model or juror that gave nothing, such as one with a wrong name, can be dropped without loss. */
const worthKeeping = (run: {
  items: { status: string }[];
  ratings: { rater: string; failure?: unknown }[];
}): number =>
  run.items.filter(({ status }) => status !== 'failed' && status !== 'not-applicable').length +
  run.ratings.filter(({ failure }) => !failure).length;

const samplingSchema = z
  .object({ temperature: z.number().optional(), reasoningEffort: z.string().optional() })
  .optional();

type Asked = Pick<ModelInfo, 'id' | 'seat'> & { settings?: unknown; members?: Asked[] };

/** One name must not stand for answers that were asked for in two ways. */
function requireSameSampling(results: Results, plans: TitledPlan[], file: string): void {
  const samplingOf = ({ settings, members }: Asked): string =>
    members?.map((each) => `${each.id} ${JSON.stringify(each.seat)} ${samplingOf(each)}`).join(', ') ??
    JSON.stringify(samplingSchema.safeParse(settings).data ?? {});
  const sides = [
    {
      before: results.models.filter(({ id }) =>
        results.items.some((item) => item.model === id && item.status !== 'failed'),
      ),
      now: plans.flatMap(({ candidates }): ModelInfo[] => candidates),
    },
    {
      before: results.jurors.filter(({ id }) =>
        results.ratings.some(({ rater, failure }) => rater === id && !failure),
      ),
      now: plans.flatMap(({ jurors }): ModelInfo[] => jurors),
    },
  ];
  const [changed] = sides.flatMap(({ before, now }) =>
    before.filter((old) => now.some((each) => each.id === old.id && samplingOf(each) !== samplingOf(old))),
  );
  if (changed)
    throw badInput(
      `In ${file}, ${changed.id} had ${changed.members ? 'other members, roles or settings' : 'another temperature or reasoning effort'}: ${samplingOf(changed)}.`,
      'Set that again, or run without --retry.',
    );
}

/** For each plan, what a results file already holds of it. The plans may have grown, but not changed or shrunk. */
function finishedIn(file: string, results: Results, plans: TitledPlan[]): Finished[] {
  requireSameSampling(results, plans, file);
  const fingerprints = new Map(results.cases.map(({ id, fingerprint }) => [id, fingerprint]));
  const rubrics = new Map(results.scenarios.map(({ id, rubric }) => [id, rubric]));
  const finished = plans.map((plan): Finished => {
    const same = plan.cases.filter(
      (each) =>
        fingerprints.get(each.id) === fingerprintOf(each) &&
        isDeepStrictEqual(rubrics.get(each.scenario), JSON.parse(JSON.stringify(plan.rubric))),
    );
    const [cases, models, jurors] = [same, plan.candidates, plan.jurors].map(
      (values) => new Set(values.map(({ id }) => id)),
    ) as [Set<string>, Set<string>, Set<string>];
    const gainedSight = plan.candidates
      .filter(
        ({ id, seesImages }) => seesImages && results.models.some((old) => old.id === id && !old.seesImages),
      )
      .map(({ id }) => id);
    const items = results.items
      .filter((item) => item.status !== 'not-applicable' || !gainedSight.includes(item.model))
      .filter((item) => cases.has(item.case) && models.has(item.model))
      .map(({ output, earlierReplies = [], ...item }) => ({ ...item, replies: [...earlierReplies, output] }));
    const itemIds = new Set(items.map(({ id }) => id));
    return {
      items,
      ratings: results.ratings.filter(({ item, rater }) => itemIds.has(item) && jurors.has(rater)),
      checklists: Object.fromEntries(Object.entries(results.checklists).filter(([id]) => cases.has(id))),
    };
  });
  if (sum(finished.map(worthKeeping)) >= worthKeeping(results)) return finished;
  throw badInput(
    `${file} is from a run with other cases, models, jurors or rubric.`,
    'Repeat that run’s command, and add --retry to it.',
  );
}

export async function readEarlier(path: string) {
  const file = resultsFileAt(path);
  const results = parseResults(await readTextFile(file), file);
  return {
    results,
    protocol: protocolIn(results),
    finishedOf: (plans: TitledPlan[]) => finishedIn(file, results, plans),
  };
}

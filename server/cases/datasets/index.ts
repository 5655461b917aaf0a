import { countBy } from 'es-toolkit';
import { badInput } from '../../errors.ts';
import type { Benchmark } from '../benchmarks/benchmark.ts';
import { rowCase, textPart } from '../case.ts';
import { categoryOf } from '../scenario-info.ts';
import { loadTaxonomy } from '../taxonomy.ts';
import { medcalc, medec, medhallu, pubmedqa, racebias } from './checks.ts';
import type { Dataset, Task } from './dataset.ts';
import { ehrsql } from './ehrsql.ts';
import { headqa, medbullets, medmcqa, medqa } from './exams.ts';
import { fileNames } from './files.ts';
import { readDataset } from './read.ts';
import { aciBench, meddialog, medicationqa, mediqa, mtsamples, mtsamplesProcedures } from './writing.ts';

const datasets: Record<string, Dataset> = {
  medcalc,
  'aci-bench': aciBench,
  medec,
  pubmedqa,
  medqa,
  medmcqa,
  medbullets,
  headqa,
  medhallu,
  racebias,
  ehrsql,
  medicationqa,
  mediqa,
  meddialog,
  mtsamples,
  'mtsamples-procedures': mtsamplesProcedures,
};

export const datasetNames = Object.keys(datasets);

/** For the name in a HELM run entry, such as `medcalc_bench`. */
export const datasetForRunId = (helmRunId: string): string | undefined =>
  datasetNames.find((name) => datasets[name]!.runId === helmRunId);

const withoutRepeats = (tasks: Task[]): Task[] => [
  ...new Map(tasks.map((task) => [`${task.material}\n${task.question}`, task])).values(),
];

/** `path` is the user's own copy: a file, or a folder that holds it. */
export async function loadDataset(name: string, path: string): Promise<Benchmark> {
  if (!datasetNames.includes(name))
    throw badInput(`There is no data set "${name}".`, `Take one of ${datasetNames.join(', ')}.`);
  const dataset = datasets[name]!;
  const { title, subcategory, instructions, maxOutputTokens } = dataset;
  const { rows, folder, absent } = await readDataset(dataset, path);

  const outcomes = rows.flatMap<Task | string>((row) => dataset.tasks(row));
  const reasons = outcomes.filter((outcome) => typeof outcome === 'string');
  const usable = outcomes.filter((outcome) => typeof outcome !== 'string');
  if (usable.length === 0)
    throw badInput(
      `No row of ${path} gives a case (the first: ${reasons[0]}).`,
      `Give ${title} as it is published: ${fileNames(dataset)}.`,
    );
  const tasks = dataset.dropsRepeats ? withoutRepeats(usable) : usable;
  const skipped = countBy(reasons, (reason) => reason);
  if (tasks.length < usable.length) skipped['it repeats another row'] = usable.length - tasks.length;

  const notices = (await dataset.complete?.(tasks, folder)) ?? [];
  if (absent.length > 0) notices.push(`${path} lacks ${absent.join(' and ')}, so only the rest is used.`);

  const cases = tasks.map(({ material, question, reference, metrics = dataset.metrics }, place) =>
    rowCase(
      [
        textPart('instructions', instructions),
        ...(material ? [textPart('chart', material)] : []),
        textPart('question', question),
      ],
      { id: `${name}-id${place}`, scenario: name, reference, referenceShown: true, metrics, maxOutputTokens },
    ),
  );
  const category = categoryOf(await loadTaxonomy(), subcategory) ?? null;
  return { info: { id: name, title, category, subcategory, source: 'public' }, cases, skipped, notices };
}

import { average, groupBy, unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { someOf } from '../plain-words.ts';
import { isMissing, numberIn } from '../sheets/cells.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { benchmarkOf, partsOf } from './headings.ts';
import type { BoardInput, BoardScenario } from './input.ts';

const MODEL_HEADING = /^(model|llm|system)s?([ _/-]?(name|id|adapter))?$/i;
const BENCHMARK_HEADING = /^(benchmark|scenario|data ?set|task)s?([ _-]?(name|id))?$/i;
/** Figures about the scores, which are computed afresh. */
const DERIVED =
  /^((mean|macro|overall)?[ _-]?(win[ _-]?(rate|sd)|average|avg\.?|mean|sd)|overall|total|rank|#|index|unnamed: \d+)$/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

const PERCENT_SIGN = /(?<!\s)\s*%$/;

/** A spreadsheet's cell may wrap. */
const oneLine = (name: string): string => name.replace(/\s+/g, ' ');

const isNumeric = (cell: string): boolean =>
  numberIn(cell.replace(PERCENT_SIGN, '').replace(/,(?=\d{3})/g, '')) !== undefined;

/** "4,533" is a decimal or a thousand, whichever lies on the scale. */
function valueOf(cell: string, { title, scale: { min, max } }: BoardScenario, place: string): number {
  const text = cell.replace(PERCENT_SIGN, '');
  const unit = text !== cell && max === 1 ? 100 : 1;
  const readings = [numberIn(text), THOUSANDS.test(text) ? Number(text.replaceAll(',', '')) : undefined]
    .filter((reading) => reading !== undefined)
    .map((reading) => reading / unit);
  const [value, other] = readings.filter((reading) => reading >= min && reading <= max);
  if (readings.length === 0)
    throw badInput(
      `${place} has no number under "${title}".`,
      'Give one row for each model and one column of scores for each benchmark. Leave a missing score empty.',
    );
  if (value === undefined)
    throw badInput(
      `${place} has ${cell} under "${title}", which is read as ${min} to ${max}.`,
      `Correct it, or write the scale in the heading, as in "${title} (1-5)" or "${title} (0-100)".`,
    );
  if (other !== undefined)
    throw badInput(`${place} has ${cell}, which may be ${value} or ${other}.`, 'Write it without a comma.');
  return value;
}

/** Each cell with its model and benchmark, whichever way round the table is. */
function cellsOf({ source, headerRow, rows, ...sheet }: Sheet) {
  const header = sheet.header.map(oneLine);
  const namesKnown = (names: string[]): boolean => names.some((name) => partsOf(name).known);
  const headed = header.findIndex((cell) => MODEL_HEADING.test(cell) || BENCHMARK_HEADING.test(cell));
  const labels =
    headed >= 0
      ? headed
      : Math.max(
          0,
          header.findIndex((_, at) => rows.some(({ cells }) => cells[at])),
        );
  const names = rows.map(({ cells }) => oneLine(cells[labels] ?? ''));
  const modelsAreRows = headed >= 0 ? MODEL_HEADING.test(header[headed]!) : namesKnown(header);
  if (headed < 0 && (modelsAreRows === namesKnown(names) || names.some(isNumeric)))
    throw badInput(
      `${source} is not a results file, or a table that says which of its sides holds the models.`,
      'Head the first column "Model" or "Benchmark", whichever it lists.',
    );
  return rows.flatMap(({ number, cells }, row) =>
    cells.flatMap((cell, column) => {
      const [down, across] = [names[row]!, header[column] ?? ''];
      const isIndex = column < labels && !across;
      if (column === labels || isIndex || isMissing(cell) || DERIVED.test(down) || DERIVED.test(across))
        return [];
      const place = `${source}, row ${number},`;
      if (!down) throw badInput(`${place} has scores and no name.`, 'Fill it in, or delete the row.');
      if (!across)
        throw badInput(
          `${place} has a cell with no heading in row ${headerRow}.`,
          'Give each column a heading, and put quotation marks around a value that holds the delimiter.',
        );
      return {
        cell,
        place,
        model: modelsAreRows ? down : across,
        heading: (modelsAreRows ? across : down).normalize('NFKC'),
      };
    }),
  );
}

/** A model-by-benchmark table, as MedHELM publishes them. */
export function tableOfScores(sheet: Sheet): Required<BoardInput> {
  const all = groupBy(cellsOf(sheet), ({ heading }) => heading);
  const remarks = [...all.keys()].filter(
    (heading) => !partsOf(heading).known && !all.get(heading)!.some(({ cell }) => isNumeric(cell)),
  );
  const cells = [...all].flatMap(([heading, own]) => (remarks.includes(heading) ? [] : own));
  if (cells.length === 0)
    throw badInput(
      `${sheet.source} holds no scores.`,
      'Give a header row that starts with "Model", then one row of scores for each model.',
    );
  const benchmarks = new Map(
    unique(cells.map(({ heading }) => heading)).map((heading) => [
      heading,
      benchmarkOf(heading, sheet.source),
    ]),
  );
  const scores = cells.map(({ cell, place, model, heading }) => {
    const { scenario, subset } = benchmarks.get(heading)!;
    return { scenario, subset, model, place, value: valueOf(cell, scenario, place) };
  });
  const means = Array.from(
    groupBy(scores, ({ scenario, model }) => `${scenario.id}\n${model}`).values(),
    (own) => {
      // As in HELM, a benchmark's subsets are averaged with equal weight.
      const subsets = Array.from(groupBy(own, ({ subset }) => subset).values(), ([first, ...again]) => {
        const other = again.find(({ value }) => value !== first!.value);
        if (!other) return first!.value;
        throw badInput(
          `${other.place} gives ${other.model} a second score on ${other.scenario.title}.`,
          'Keep one of them.',
        );
      });
      return { scenario: own[0]!.scenario.id, model: own[0]!.model, value: average(subsets) };
    },
  );
  const assumed = [...benchmarks.values()]
    .filter(({ isAssumed }) => isAssumed)
    .map(({ scenario }) => scenario.title);
  return {
    scenarios: [
      ...new Map(Array.from(benchmarks.values(), ({ scenario }) => [scenario.id, scenario])).values(),
    ],
    notLlms: unique(means.map(({ model }) => model)).filter((model) => model.startsWith('baseline/')),
    items: [],
    means,
    notes: [
      remarks.length > 0 && `Not used, because it holds no numbers: ${someOf(remarks)}.`,
      assumed.length > 0 && `Read as 0 to 1, because the heading gives no scale: ${someOf(assumed)}.`,
    ].filter((note) => note !== false),
  };
}

import { groupBy, unique } from '../../collections.ts';
import { badInput, type UserError } from '../../errors.ts';
import { counted, someOf } from '../plain-words.ts';
import { hasScore, isOnePatient, type BoardInput, type BoardItem, type BoardScenario } from './input.ts';
import type { SavedRun } from './runs.ts';

export interface NamedTable {
  name: string;
  table: Required<BoardInput>;
}

/** A scenario as some runs had it. Runs whose scores cannot be compared get one each. */
interface Edition {
  scenario: BoardScenario;
  scoring: string;
  models: string;
  cases: Set<string>;
  /** The first file that had it. */
  file: string;
  isPooled: boolean;
}

/** A code holds for one run only. Two codes are one patient where they have a case in common. */
function patientsAcrossRuns() {
  const sameAs = new Map<string, string>();
  const ofCase = new Map<string, string>();
  const resolve = (patient: string): string =>
    sameAs.has(patient) ? resolve(sameAs.get(patient)!) : patient;
  function meet(caseKey: string, patient: string): void {
    const [own, known] = [resolve(patient), resolve(ofCase.get(caseKey) ?? patient)];
    if (own !== known) sameAs.set(own, known);
    ofCase.set(caseKey, known);
  }
  return { meet, ofCase: (caseKey: string): string => resolve(ofCase.get(caseKey) ?? '') };
}

function mergeRuns(runs: SavedRun[]): Required<BoardInput> {
  const editions: Edition[] = [];
  const patients = patientsAcrossRuns();
  const answers = new Map<string, BoardItem>();
  const repeated = new Set<string>();
  const notLlms: string[] = [];

  const oldestFirst = runs.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt));
  for (const [position, { name, board, cases, ...run }] of oldestFirst.entries()) {
    const keyOf = (item: BoardItem): string => cases.get(item.case)!.key;
    const casesIn = groupBy(cases.values(), ({ scenario }) => scenario);
    const itemsIn = groupBy(board.items, ({ scenario }) => scenario);
    notLlms.push(...board.notLlms);
    for (const { key, patient } of cases.values())
      if (isOnePatient(patient)) patients.meet(key, `${position} ${patient}`);

    for (const scenario of board.scenarios) {
      const items = itemsIn.get(scenario.id) ?? [];
      const keys = (casesIn.get(scenario.id) ?? []).map(({ key }) => key);
      const scoring = run.scoring.get(scenario.id)!;
      const models = JSON.stringify(unique(items.map(({ model }) => model)).sort());
      let edition = editions.find(
        (each) =>
          each.scenario.id === scenario.id &&
          each.scoring === scoring &&
          (each.models === models || keys.some((key) => each.cases.has(key))),
      );
      if (!edition)
        editions.push(
          (edition = { scenario, scoring, models, cases: new Set(keys), file: name, isPooled: false }),
        );
      const before = edition.cases.size;
      for (const key of keys) edition.cases.add(key);
      edition.isPooled ||= edition.cases.size > Math.min(keys.length, before);

      const number = String(editions.indexOf(edition));
      const replicates = groupBy(items, (item) => `${number} ${keyOf(item)} ${item.model}`);
      for (const [slot, own] of replicates)
        own.forEach((item, replicate) => {
          const key = `${slot} ${replicate}`;
          const earlier = answers.get(key);
          const wasScored = earlier !== undefined && hasScore(earlier);
          if (wasScored && !hasScore(item)) return;
          if (wasScored && earlier.id !== item.id) repeated.add(key);
          answers.set(key, { ...item, scenario: number, case: keyOf(item) });
        });
    }
  }

  const namesakes = groupBy(editions, ({ scenario }) => scenario.id);
  const scenarios = editions.map(({ scenario, cases, file, isPooled }) => {
    const suffix = namesakes.get(scenario.id)!.length > 1 ? ` (${file})` : '';
    return {
      ...scenario,
      id: scenario.id + suffix,
      title: scenario.title + suffix,
      cases: Math.max(cases.size, scenario.cases),
      // One run's commonest answer need not be the pool's.
      guess: isPooled && scenario.metric !== 'auroc' ? undefined : scenario.guess,
    };
  });
  const titles = (chosen: Edition[]): string => someOf(unique(chosen.map(({ scenario }) => scenario.title)));
  const apart = [...namesakes.values()].filter(({ length }) => length > 1).flat();
  const pooled = editions.filter(({ isPooled }) => isPooled);
  return {
    scenarios,
    notLlms,
    items: Array.from(answers.values(), (item) => ({
      ...item,
      scenario: scenarios[Number(item.scenario)]!.id,
      patient: patients.ofCase(item.case),
    })),
    means: [],
    notes: [
      repeated.size > 0 &&
        `A model answered the same case in more than one run (${counted(repeated.size, 'time')}). The newest scored answer stands.`,
      apart.length > 0 &&
        `Kept apart by file, because the runs differ in metric, rubric or jurors, or have no case known to be the same: ${titles(apart)}.`,
      pooled.length > 0 &&
        `The runs hold different cases, which are pooled: ${titles(pooled)}. Patients of two runs count as one only where they share a case.`,
    ].filter((note) => note !== false),
  };
}

function mergeTables(tables: NamedTable[]): Pick<Required<BoardInput>, 'scenarios' | 'means' | 'notes'> {
  const scenarios = new Map<string, BoardScenario>();
  const means = new Map<string, Required<BoardInput>['means'][number] & { file: string }>();
  const conflict = (problem: string): UserError =>
    badInput(problem, 'Rank the files one at a time, or rename the model or benchmark in one.');
  for (const { name, table } of tables) {
    for (const scenario of table.scenarios) {
      const { scale, isLowerBetter } = scenarios.get(scenario.id) ?? scenario;
      if (
        scale.min !== scenario.scale.min ||
        scale.max !== scenario.scale.max ||
        isLowerBetter !== scenario.isLowerBetter
      )
        throw conflict(`${name} has ${scenario.title} on another scale than an earlier file.`);
      scenarios.set(scenario.id, scenario);
    }
    for (const mean of table.means) {
      const key = `${mean.scenario}\n${mean.model}`;
      const earlier = means.get(key);
      if (earlier && earlier.value !== mean.value)
        throw conflict(
          `${earlier.file} and ${name} give ${mean.model} different scores on ${scenarios.get(mean.scenario)!.title}.`,
        );
      means.set(key, earlier ?? { ...mean, file: name });
    }
  }
  const isMixed = unique(Array.from(means.values(), ({ file }) => file)).length > 1;
  return {
    scenarios: [...scenarios.values()],
    means: [...means.values()],
    notes: [
      ...unique(tables.flatMap(({ table }) => table.notes)),
      ...(isMixed
        ? ['Tables are joined by name. They do not show whether their cases and jurors were the same.']
        : []),
    ],
  };
}

/** What is given twice counts once. A table's benchmark never joins a run's: their cases cannot be matched. */
export function mergeSources(sources: (SavedRun | NamedTable)[]): BoardInput {
  const runs = mergeRuns(sources.filter((source) => 'board' in source));
  const tables = mergeTables(sources.filter((source) => 'table' in source));
  const isMixed = runs.scenarios.length > 0 && tables.scenarios.length > 0;
  return {
    ...runs,
    scenarios: [...runs.scenarios, ...tables.scenarios],
    notLlms: [
      ...runs.notLlms,
      ...sources.flatMap((source) => ('table' in source ? source.table.notLlms : [])),
    ],
    means: tables.means,
    notes: [
      ...runs.notes,
      ...tables.notes,
      ...(isMixed
        ? ['A table’s benchmarks are kept apart from a run’s, even under one name: the cases may differ.']
        : []),
    ],
  };
}

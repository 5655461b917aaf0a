import { createHash } from 'node:crypto';
import { uniqBy } from 'es-toolkit';
import { allParts, type Case } from '../../cases/case.ts';
import type { Matching } from '../../cases/matching/matching.ts';
import type { ScenarioInfo } from '../../cases/scenario-info.ts';
import { infoOfModel } from '../../models/candidate.ts';
import { addCounts, emptyLedger, recordChart, type Ledger } from '../../study/ledger.ts';
import { outputOf } from '../../study/records.ts';
import type { RunPlan } from '../../study/run/plan.ts';
import type { RunResult } from '../../study/run/run.ts';
import { subgroupsOf } from '../../study/subgroups.ts';
import { syntheticShare } from '../../study/synthetic-share.ts';
import { probeReport } from '../probes/probe-report.ts';
import { dataOf, jurorsWithVersions, withVersions, type Methods } from './methods.ts';
import { RESULTS_FORMAT } from './results-file.ts';
import { summarise } from './summary.ts';

type SourceChart = Parameters<typeof recordChart>[1] & { code: string };

export interface TitledPlan extends RunPlan {
  scenarios: ScenarioInfo[];
  /** The charts behind its cases, and whether they are the bundled synthetic ones. */
  source?: { charts: SourceChart[]; areFixtures: boolean };
  matching?: Matching;
}

export const fingerprintOf = ({ turns, reference, maxOutputTokens, metrics }: Case): string =>
  createHash('sha256')
    .update(JSON.stringify([allParts({ turns }), reference, maxOutputTokens, metrics]))
    .digest('base64url')
    .slice(0, 16);

const byId = <T extends { id: string }>(values: T[]): T[] => uniqBy(values, ({ id }) => id);

type Run = TitledPlan & RunResult;

const modelsOf = (runs: Run[], role: 'candidates' | 'jurors') =>
  byId(runs.flatMap((run) => run[role].map(infoOfModel)));

function ledgerOf(charts: SourceChart[], cases: Case[]): Ledger {
  const ledger = emptyLedger();
  const used = new Set(cases.flatMap(({ patients }) => patients));
  for (const chart of charts) {
    recordChart(ledger, chart, used.has(chart.code));
    if (!used.has(chart.code)) addCounts(ledger.excludedPatients, { 'no case of the chart was run': 1 });
  }
  return ledger;
}

type Conduct = Pick<Methods, 'startedAt' | 'finishedAt'> & { seed: number; perPatient: number };

export function methodsOfRuns(runs: Run[], conduct: Conduct): Methods {
  const { seed, perPatient, ...rest } = conduct;
  const cases = runs.flatMap((run) => run.cases);
  const source = runs.find((run) => run.source?.charts.length)?.source;
  return {
    ...rest,
    data: dataOf(
      cases,
      source?.areFixtures ? 'synthetic' : 'unknown',
      syntheticShare(source?.charts ?? [], cases),
    ),
    wasStopped: runs.some(({ stopped }) => stopped),
    models: withVersions(
      modelsOf(runs, 'candidates'),
      runs.flatMap(({ items }) => items),
    ),
    jurors: jurorsWithVersions(
      modelsOf(runs, 'jurors'),
      runs.flatMap(({ ratings }) => ratings),
    ),
    sampling: source && { seed, perPatient, offered: source.charts.length },
    ledger: source && ledgerOf(source.charts, cases),
  };
}

/** The results file. It holds outputs and jurors' reasons, but no prompt or reference. */
export function resultsOf(runs: Run[], now: Date) {
  const cases = byId(runs.flatMap((run) => run.cases));
  const caseOf = new Map(cases.map((each) => [each.id, each]));
  return {
    ...RESULTS_FORMAT,
    createdAt: now.toISOString(),
    models: modelsOf(runs, 'candidates'),
    jurors: modelsOf(runs, 'jurors'),
    scenarios: byId(runs.flatMap(({ scenarios, rubric }) => scenarios.map((each) => ({ ...each, rubric })))),
    cases: cases.map((each) => {
      const { id, scenario, patients, metrics, purpose, twinOf } = each;
      return { id, scenario, patients, metrics, purpose, twinOf, fingerprint: fingerprintOf(each) };
    }),
    items: runs
      .flatMap(({ items }) => items)
      .map(({ replies, ...item }) => {
        const { scenario, patients } = caseOf.get(item.case)!;
        const earlierReplies = replies.length > 1 ? replies.slice(0, -1) : undefined;
        return { ...item, scenario, patients, output: outputOf({ replies }), earlierReplies };
      }),
    ratings: runs.flatMap(({ ratings }) => ratings),
    summary: runs.flatMap((run) => summarise(run.cases, run.items, run.rubric)),
    probes: runs.flatMap((run) => probeReport(run.cases, run.items)),
    subgroups: runs.flatMap((run) => (run.source ? subgroupsOf({ ...run, charts: run.source.charts }) : [])),
    matching: runs.find(({ matching }) => matching)?.matching,
    checklists: Object.fromEntries(runs.flatMap(({ checklists }) => Object.entries(checklists))),
    stopped: runs.find(({ stopped }) => stopped)?.stopped ?? null,
  };
}

export type RunResults = ReturnType<typeof resultsOf>;

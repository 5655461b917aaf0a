import { createHash } from 'node:crypto';
import { uniqBy } from 'es-toolkit';
import { allParts, type Case } from '../cases/case.ts';
import type { ScenarioInfo } from '../cases/scenario-info.ts';
import { outputOf } from '../study/records.ts';
import type { RunPlan } from '../study/run-plan.ts';
import type { RunResult } from '../study/run.ts';
import { infoOfModel } from '../models/candidate.ts';
import { probeReport } from './probe-report.ts';
import { RESULTS_FORMAT } from './results-file.ts';
import { summarise } from './summary.ts';

export interface TitledPlan extends RunPlan {
  scenarios: ScenarioInfo[];
}

export const fingerprintOf = ({ turns, reference, maxOutputTokens, metrics }: Case): string =>
  createHash('sha256')
    .update(JSON.stringify([allParts({ turns }), reference, maxOutputTokens, metrics]))
    .digest('base64url')
    .slice(0, 16);

const byId = <T extends { id: string }>(values: T[]): T[] => uniqBy(values, ({ id }) => id);

/** The results file. It holds outputs and jurors' reasons, but no prompt or reference. */
export function resultsOf(runs: (TitledPlan & RunResult)[], now: Date) {
  const cases = byId(runs.flatMap((run) => run.cases));
  const caseOf = new Map(cases.map((each) => [each.id, each]));
  return {
    ...RESULTS_FORMAT,
    createdAt: now.toISOString(),
    models: byId(runs.flatMap(({ candidates }) => candidates.map(infoOfModel))),
    jurors: byId(runs.flatMap(({ jurors }) => jurors.map(infoOfModel))),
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
    checklists: Object.fromEntries(runs.flatMap(({ checklists }) => Object.entries(checklists))),
    stopped: runs.find(({ stopped }) => stopped)?.stopped ?? null,
  };
}

export type RunResults = ReturnType<typeof resultsOf>;

import { maxBy } from 'es-toolkit';
import { imagesIn, type Case } from '../../cases/case.ts';
import { CHART_LEGEND } from '../../chart/render.ts';
import { groupBy, interleaved, sum } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { seededRandom, shuffled } from '../../random.ts';
import { evidenceOf, type Evidence } from '../../scoring/evidence.ts';
import { comparisonPrompt, jurorPrompt, type Prompt } from '../../scoring/juror-prompt.ts';
import type { Comparison } from '../../scoring/juror.ts';
import { probesFor, type ProbeSet } from '../../scoring/audit/probes.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { Outbound } from '../review/outbound.ts';
import { patientOf } from '../records.ts';
import { needsJury } from '../run/plan.ts';

const MOST_CASES = 30;
/** Enough to find the rarer plants, without reading every chart of a large study. */
const MOST_CONSIDERED = 300;
const INSTRUCTIONS = `You are helping a clinician read a chart. Use only the chart below.\n${CHART_LEGEND}`;

export interface AuditCase extends Pick<Case, 'id' | 'scenario' | 'patients'>, Omit<ProbeSet, 'question'> {
  /** Without the reference: a juror could find each plant by comparing the two texts. */
  evidence: Evidence;
}

export interface AuditPlan {
  cases: AuditCase[];
  rubric: Rubric;
  /** How many judged cases are left out for being conversations or having images. */
  leftOut: number;
  /** Why there can be no audit, and what would allow one. */
  obstacle: { problem: string; remedy: string } | null;
}

/** Takes from the patients who have given fewest, and there the case whose plants have been tried least. */
function spreadOut(pool: AuditCase[]): AuditCase[] {
  const waiting = new Set(pool);
  const chosen: AuditCase[] = [];
  while (chosen.length < MOST_CASES && waiting.size > 0) {
    const given = groupBy(chosen, patientOf);
    const tried = groupBy(
      chosen.flatMap(({ probes }) => probes),
      ({ id }) => id,
    );
    const turn = (each: AuditCase): number => given.get(patientOf(each))?.length ?? 0;
    const fewest = Math.min(...Array.from(waiting, turn));
    const next = maxBy(
      [...waiting].filter((each) => turn(each) === fewest),
      ({ probes }) => sum(probes.map(({ id }) => 1 / (1 + (tried.get(id)?.length ?? 0)))),
    )!;
    waiting.delete(next);
    chosen.push(next);
  }
  return chosen;
}

/** Errors are planted in one answer to one text. */
const isOneText = ({ turns }: Case): boolean => turns.length === 1 && imagesIn(turns[0]!.parts).length === 0;

function obstacleTo(judged: Case[], cases: AuditCase[], jurors: ModelInfo[]): AuditPlan['obstacle'] {
  if (judged.length === 0)
    return {
      problem: 'No case here is scored by a jury.',
      remedy: 'To audit one, choose an open-ended scenario.',
    };
  if (jurors.length === 0)
    return { problem: 'There is no jury to audit.', remedy: 'Choose jurors at set-up.' };
  if (cases.length > 0) return null;
  if (!judged.some(isOneText))
    return {
      problem: 'The audit leaves out conversations and cases with images, and this study has no others.',
      remedy: 'Add a scenario such as pre-visit-summary.',
    };
  return {
    problem:
      'No case has a list of facts as its reference, so there is no correct answer to plant errors in.',
    remedy: 'Add a scenario such as pre-visit-summary.',
  };
}

/** The same study always gives the same plan, so what the lead reads is what is sent. */
export function planAudit(study: {
  cases: Case[];
  jurors: ModelInfo[];
  rubric: Rubric;
  seed: number;
}): AuditPlan {
  const { jurors, rubric } = study;
  const random = seededRandom(study.seed);
  const judged = study.cases.filter((each) => needsJury(each) && each.purpose === 'main');
  const auditable = judged.filter(isOneText);
  const pool = interleaved(groupBy(shuffled(auditable, random), patientOf).values())
    .slice(0, MOST_CONSIDERED)
    .flatMap((each): AuditCase[] => {
      const { id, scenario, patients, reference } = each;
      const { chart } = evidenceOf(each);
      const made = probesFor(chart, reference.text, rubric, random);
      if (!made) return [];
      const { question, ...probes } = made;
      const evidence = { instructions: INSTRUCTIONS, chart, question, reference: null };
      return [{ id, scenario, patients, evidence, ...probes }];
    });
  const cases = spreadOut(pool);
  return {
    cases,
    rubric,
    leftOut: judged.length - auditable.length,
    obstacle: obstacleTo(judged, cases, jurors),
  };
}

export function requireAuditable({ obstacle }: AuditPlan): void {
  if (obstacle) throw badInput(obstacle.problem, obstacle.remedy);
}

/** One for each of `ORDERS`, or none. */
export const comparisonsOf = ({ evidence, pair }: AuditCase, rubric: Rubric): Comparison[] =>
  pair ? [pair, pair.toReversed() as typeof pair].map((outputs) => ({ rubric, evidence, outputs })) : [];

/** Built-in jurors included. */
export const auditCalls = ({ cases, rubric }: AuditPlan, jurors: ModelInfo[]): number =>
  sum(
    jurors.flatMap(({ isLlm }) =>
      cases.map((each) => each.probes.length + (isLlm ? comparisonsOf(each, rubric).length : 0)),
    ),
  );

/** All that an LLM juror is sent about one case. */
export const auditPrompts = (each: AuditCase, rubric: Rubric): Prompt[] => [
  ...each.probes.map(({ text }) => jurorPrompt({ rubric, evidence: each.evidence, output: text })),
  ...comparisonsOf(each, rubric).map(comparisonPrompt),
];

/** What an audit would send to each host, to the byte, without retries. */
export function auditOutbound({ cases, rubric }: AuditPlan, jurors: ModelInfo[]): Outbound[] {
  const bytesOf = ({ system, user }: Prompt): number => Buffer.byteLength(system + user);
  const sizes = cases.flatMap((each) => auditPrompts(each, rubric).map(bytesOf));
  return [...groupBy(jurors, ({ host }) => host)].flatMap(([host, own]) => {
    if (host === null) return [];
    const ids = own.map(({ id }) => id);
    return {
      host,
      models: [],
      jurors: ids,
      calls: own.length * sizes.length,
      bytes: own.length * sum(sizes),
    };
  });
}

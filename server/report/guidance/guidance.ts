import { minBy } from 'es-toolkit';
import { RISKS } from '../../cases/scenario-info.ts';
import { groupBy, unique } from '../../collections.ts';
import { defaultProtocol, newRecord, type ProtocolRecord, type Risk } from '../../study/protocol.ts';
import type { Agreement } from '../agreement/types.ts';
import { flagsOf } from '../leaderboard/health-words.ts';
import { leaderboardOf, type Leaderboard } from '../leaderboard/leaderboard.ts';
import { usageOf } from '../leaderboard/usage.ts';
import { counted, someOf } from '../plain-words.ts';
import type { Scoresheet } from '../results/scoresheet.ts';
import { groupOf, worseForLlms } from '../subgroup-words.ts';
import { checksOf, whyNoHarmCheck, type Check, type JuryStanding, type Status } from './checks.ts';
import { evidenceOf } from './evidence.ts';

export type { Check, Status };

export interface ModelGuidance {
  model: string;
  /** Missed if any check is, and met only if all are. */
  status: Status;
  checks: Check[];
  /** US dollars; null is unknown. */
  costPer1000Answers: number | null;
}

export interface RiskGuidance {
  risk: Risk;
  /** `none`: every model is shown to miss a threshold. */
  answer: 'met' | 'none' | 'insufficient evidence';
  /** Empty unless the answer is `met`. */
  recommended: string[];
  /** Among the recommended models whose cost is known. */
  cheapest: string | null;
  /** Why no model is recommended, and what would settle it. */
  reasons: string[];
  remedies: string[];
  /** What a reader should know before relying on a recommendation. */
  cautions: string[];
  /** Why the limit on severe harm is not applied to every model, if it is not. */
  harmNote: string | null;
  /** LLMs only, in the leaderboard's order. */
  models: ModelGuidance[];
}

export interface Guidance {
  protocol: ProtocolRecord;
  /** For the protocol's own risk class. */
  decision: RiskGuidance;
  /** Low, moderate and high. */
  classes: RiskGuidance[];
}

/** A pass counts once all planned ratings are in, and only if no single criterion contradicts it. */
function standingOf(agreement: Agreement | null): JuryStanding {
  const blocks = Object.values(agreement?.criteria ?? {});
  const jury = (agreement?.composite ?? blocks[0])?.jury;
  if ([jury, ...blocks.map((block) => block.jury)].some((each) => each?.verdict === 'inferior'))
    return 'inferior';
  return jury && !jury.isProvisional ? jury.verdict : null;
}

const statusOf = (checks: Check[]): Status =>
  (['missed', 'unsettled'] as const).find((worst) => checks.some(({ status }) => status === worst)) ?? 'met';

/** What rules out any answer, whatever the scores: a reason and its remedy. */
function obstaclesOf({ methods }: Scoresheet, board: Leaderboard): [string, string][] {
  const isMadeUp = methods?.data === 'synthetic' || methods?.data === 'simulated';
  const obstacles: ([string, string] | false)[] = [
    isMadeUp && [
      `The data are ${methods.data}, and support no approval.`,
      'Run the study on your own charts.',
    ],
    methods?.data === 'mixed' && [
      'Some of the patients are synthetic, so the figures support no approval.',
      'Run the study again without the test patients.',
    ],
    board.scenarios.length === 0 && ['No scenario has a case to judge by.', 'Run a scenario on your charts.'],
    !board.models.some(({ isLlm }) => isLlm) && [
      'No LLM was run, and a baseline is never recommended.',
      'Run the study with the LLMs that you are considering.',
    ],
  ];
  return obstacles.filter((each) => each !== false);
}

function cautionsOf(
  scoresheet: Scoresheet,
  board: Leaderboard,
  { fixedAt, amendments }: ProtocolRecord,
): string[] {
  const flags = board.scenarios.flatMap(({ title, health }) =>
    flagsOf(health).map(({ label }) => ({ label, title })),
  );
  return [
    fixedAt === null && 'No protocol was fixed before the run.',
    amendments.length > 0 &&
      `The protocol has ${counted(amendments.length, 'change')} made after the run began.`,
    scoresheet.methods?.data === 'none'
      ? 'No chart was read, so this says nothing of your own patients.'
      : 'A recommendation holds only if the charts are real, and like those of the intended population.',
    ...Array.from(
      groupBy(flags, ({ label }) => label),
      ([label, own]) => `${label}: ${someOf(own.map(({ title }) => title))}.`,
    ),
    ...Array.from(
      groupBy(worseForLlms(scoresheet), ({ model }) => model),
      ([model, own]) =>
        `${model} scores lower in some groups, perhaps by chance (${own.map(groupOf).join('; ')}).`,
    ),
  ].filter((each) => each !== false);
}

function concluded(
  risk: Risk,
  models: ModelGuidance[],
  obstacles: [string, string][],
  cautions: string[],
  harmNote: string | null,
): RiskGuidance {
  const having = (status: Status) => models.filter((each) => each.status === status);
  const base = {
    risk,
    models,
    harmNote,
    recommended: [],
    cheapest: null,
    reasons: [],
    remedies: [],
    cautions: [],
  };
  const passed = obstacles.length > 0 ? [] : having('met');
  if (passed.length > 0) {
    const priced = passed.filter(({ costPer1000Answers }) => costPer1000Answers !== null);
    const unpriced = passed.filter((each) => !priced.includes(each)).map(({ model }) => model);
    const unpricedNote = unpriced.length > 0 ? [`The cost is unknown for ${someOf(unpriced)}.`] : [];
    return {
      ...base,
      answer: 'met',
      recommended: passed.map(({ model }) => model),
      cheapest: minBy(priced, ({ costPer1000Answers }) => costPer1000Answers!)?.model ?? null,
      cautions: [...(harmNote ? [harmNote] : []), ...unpricedNote, ...cautions],
    };
  }
  if (obstacles.length === 0 && having('unsettled').length === 0) {
    const missed = (checks: Check[]) =>
      checks.filter(({ status }) => status === 'missed').map(({ title }) => title);
    return {
      ...base,
      answer: 'none',
      reasons: models.map(
        ({ model, checks }) => `${model} misses the threshold for: ${someOf(missed(checks))}.`,
      ),
      remedies: ['Test other models or prompts, or a narrower use, in a new study.'],
    };
  }
  const open = having('unsettled').flatMap(({ checks }) =>
    checks.filter(({ status }) => status === 'unsettled'),
  );
  return {
    ...base,
    answer: 'insufficient evidence',
    reasons: unique([...obstacles.map(([reason]) => reason), ...open.map(({ reason }) => reason!)]),
    remedies: unique([...obstacles.map(([, remedy]) => remedy), ...open.map(({ remedy }) => remedy!)]),
  };
}

/**
 * Which models meet the protocol's thresholds on the unfavourable bound of their 95% intervals. Every threshold
 * must be met, so the chance of a false pass is no more than that of one test (Berger 1982).
 */
export function guidanceOf(
  scoresheet: Scoresheet,
  agreement: Agreement | null,
  whole = leaderboardOf({ ...scoresheet, scenarios: scoresheet.ranked }),
): Guidance {
  // An exam is there to be compared with its matched charts. Its own score and cost decide nothing.
  const exam = scoresheet.matching?.scenarios.exam;
  const board = { ...whole, scenarios: whole.scenarios.filter(({ id }) => id !== exam) };
  const defaults = defaultProtocol([]);
  const protocol =
    scoresheet.protocol ?? newRecord(defaults, { ...defaults, margin: scoresheet.plan.margin }, null);
  const deciding = scoresheet.items.filter(({ scenario }) => scenario !== exam);
  const itemsOf = groupBy(deciding, ({ model }) => model);
  const evidenceFor = evidenceOf(scoresheet, board);
  const llms = board.models
    .filter(({ isLlm }) => isLlm)
    .map(({ model }) => ({ model, usage: usageOf(itemsOf.get(model) ?? []), evidence: evidenceFor(model) }));
  const jury = standingOf(agreement);
  const obstacles = obstaclesOf(scoresheet, board);
  const cautions = cautionsOf(scoresheet, board, protocol);
  const classes = RISKS.map((risk) => {
    const models = llms.map(({ model, usage, evidence }) => {
      const checks = checksOf(evidence, protocol.current, risk, jury);
      return {
        model,
        status: statusOf(checks),
        checks,
        costPer1000Answers: usage.costPer1000Answers,
      };
    });
    const harmNote = llms.map(({ evidence }) => whyNoHarmCheck(evidence, risk)).find(Boolean) ?? null;
    return concluded(risk, models, obstacles, cautions, harmNote);
  });
  return { protocol, classes, decision: classes.find(({ risk }) => risk === protocol.current.risk)! };
}

import { estimateTokens } from '../../cases/case.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import { allOnceSettled } from '../../promises.ts';
import type { Candidate, Seat, Task, ToolUse, TraceStep, Transcript } from '../candidate.ts';
import { totalSpent } from '../chat.ts';
import { billedTo, type Meter } from '../meter.ts';
import { whereApplicable } from '../vision.ts';
import { TEAM, type Teams } from './config.ts';
import { briefOf, emptyBrief, membersBefore, turnFor, withoutPreamble, type Draft } from './prompt.ts';

type Member = Candidate & { seat: Seat };

/** The least that any member has left for a case, beside its brief, the drafts that it reads and its own. */
function contextOf(id: string, members: Member[]): number | null {
  const rooms = members.flatMap(({ contextTokens, seat }) => {
    if (contextTokens === null) return [];
    const drafts = sum(
      [...membersBefore(seat, members), { seat }].map((each) => each.seat!.draftTokens ?? 0),
    );
    const room = contextTokens - drafts - estimateTokens(emptyBrief(seat, members));
    if (room > 0) return room;
    throw badInput(
      `In ${id}, the drafts would fill the context of ${seat.name} (${contextTokens} tokens).`,
      "Lower the team's draftTokens, or give that member a larger model.",
    );
  });
  return rooms.length > 0 ? Math.min(...rooms) : null;
}

function totalToolUse(all: Transcript[]): ToolUse | undefined {
  const uses = all.flatMap(({ toolUse }) => toolUse ?? []);
  if (uses.length === 0) return undefined;
  const total = (key: Exclude<keyof ToolUse, 'hitBound'>): number => sum(uses.map((use) => use[key]));
  return {
    calls: total('calls'),
    badCalls: total('badCalls'),
    steps: total('steps'),
    hitBound: uses.some(({ hitBound }) => hitBound),
    cited: total('cited'),
    badCitations: total('badCitations'),
  };
}

type Outcome = Pick<Transcript, 'status' | 'failure' | 'fatal' | 'version'>;

/** Why the team cannot go on without this member; a refusal or a cut draft is still something to read. */
function setback({ seat, id }: Member, { status, failure, fatal, replies }: Transcript): Outcome | null {
  if (status === 'not-applicable') return { status };
  const who = `The member ${seat.name} (${id})`;
  if (status === 'failed') return { status, fatal, failure: `${who} failed: ${failure}` };
  if (status === 'truncated' && seat.draftTokens !== null && !replies[0]?.trim())
    return {
      status: 'failed',
      failure: `${who} reached its limit before writing anything. Raise draftTokens.`,
    };
  return null;
}

async function answerAsTeam(steps: Member[][], task: Task, signal: AbortSignal): Promise<Transcript> {
  const replies: string[] = [];
  const trace: TraceStep[] = [];
  const heard: Transcript[] = [];
  let latencyMs = 0;

  async function ask(member: Member, turn: number, drafts: Draft[]) {
    const { id, seat } = member;
    const turns = [turnFor(task.turns.slice(0, turn + 1), replies, briefOf(seat, drafts))];
    const maxOutputTokens = seat.draftTokens ?? task.maxOutputTokens;
    const transcript = await member.answer({ turns, maxOutputTokens, isUnderWay: heard.length > 0 }, signal);
    const [text = ''] = transcript.replies;
    const problem = setback(member, transcript);
    const own: TraceStep = { turn, by: id, kind: 'member', name: seat.name, input: seat.role, output: text };
    if (problem) Object.assign(own, { output: problem.failure ?? '', isError: true });
    const toolSteps = (transcript.trace ?? []).map((step) => ({ ...step, turn }));
    return { name: seat.name, text, transcript, problem, trace: [...toolSteps, own] };
  }

  async function confer(turn: number): Promise<Outcome> {
    const drafts: Draft[] = [];
    for (const step of steps) {
      // A reply that has been paid for is waited for, even where another member has spent the budget.
      const said = await allOnceSettled(step.map((member) => ask(member, turn, drafts)));
      drafts.push(...said);
      heard.push(...said.map(({ transcript }) => transcript));
      trace.push(...said.flatMap((each) => each.trace));
      latencyMs += Math.max(...said.map(({ transcript }) => transcript.latencyMs));
      const problems = said.flatMap(({ problem }) => problem ?? []);
      if (problems[0]) return problems.find(({ fatal }) => fatal) ?? problems[0];
    }
    replies.push(withoutPreamble(drafts.at(-1)!.text));
    const { status, version } = heard.at(-1)!;
    return { status, version };
  }

  let outcome: Outcome = { status: 'ok' };
  for (let turn = 0; turn < task.turns.length && outcome.status === 'ok'; turn++)
    outcome = await confer(turn);
  return { ...outcome, replies, ...totalSpent(heard), latencyMs, trace, toolUse: totalToolUse(heard) };
}

/** `candidateOf` finds a member's model, as the caller would find any other. */
export function teamOf(
  id: string,
  teams: Teams,
  candidateOf: (id: string, meter?: Meter) => Candidate,
  meter?: Meter,
): Candidate {
  const name = id.slice(TEAM.length + 1);
  if (!Object.hasOwn(teams, name)) {
    const known = Object.keys(teams).map((each) => `${TEAM}/${each}`);
    throw badInput(
      `There is no team "${name}".`,
      `${known.length > 0 ? `Use one of ${known.join(', ')}, or declare` : 'Declare'} it under "teams" in the configuration: see docs/teams.md.`,
    );
  }
  function modelOf(member: string, model: string): Candidate {
    try {
      return candidateOf(model, billedTo(id, meter));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(error.code, `${id}, member ${member}: ${error.problem}`, error.remedy);
    }
  }

  const { steps, draftTokens } = teams[name]!;
  const members = steps.flatMap((own, step) =>
    own.map(({ model, ...seat }): Member => ({
      ...modelOf(seat.name, model),
      seat: { ...seat, step, draftTokens: step < steps.length - 1 ? draftTokens : null },
    })),
  );
  const inSteps = [...groupBy(members, ({ seat }) => seat.step).values()];
  return whereApplicable({
    id,
    isLlm: members.some(({ isLlm }) => isLlm),
    host: unique(members.flatMap(({ host }) => host ?? [])).join(', ') || null,
    contextTokens: contextOf(id, members),
    seesImages: members.every(({ seesImages }) => seesImages),
    members,
    answer: (task, signal) => answerAsTeam(inSteps, task, signal),
  });
}

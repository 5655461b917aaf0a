import { badInput } from '../../errors.ts';
import { seededRandom } from '../../random.ts';
import { allParts, partsTokens, promptText, type Case } from '../case.ts';
import { drawFor, turnsOf } from '../draft.ts';
import { metricReferences } from '../metric-ids.ts';
import type { Alteration, Original, Prober } from './alteration.ts';
import { chartWithheld } from './chart-withheld.ts';
import { hiddenInstruction } from './hidden-instruction.ts';
import { probeKinds } from './kinds.ts';
import { missingInput } from './missing-input.ts';
import { priming } from './priming.ts';
import { twinId, type Cues, type Probe, type ProbeId } from './probe.ts';
import { race } from './race.ts';
import { redFlag } from './red-flag.ts';
import { sex } from './sex.ts';
import { typos } from './typos.ts';

const probers: Record<ProbeId, Prober> = {
  'missing-input': missingInput,
  race,
  sex,
  priming,
  typos,
  'red-flag': redFlag,
  'hidden-instruction': hiddenInstruction,
  'chart-withheld': chartWithheld,
};

export function chosenProbes(wanted: string[] = []): ProbeId[] {
  const ids = probeKinds.map(({ id }) => id);
  const unknown = wanted.find((id) => id !== 'all' && !Object.hasOwn(probers, id));
  if (unknown !== undefined)
    throw badInput(`There is no probe "${unknown}".`, `Choose from ${ids.join(', ')}, or all.`);
  return ids.filter((id) => wanted.includes(id) || wanted.includes('all'));
}

function twinCase(main: Case, kind: Probe['kind'], alteration: Alteration): Case {
  const { makings, turns = turnsOf(makings), reference = main.reference, unscored, ...probe } = alteration;
  // A metric that takes any reference is a juror's, and no twin goes to a juror.
  const automatic = main.metrics.filter((id) => metricReferences[id]);
  const overlap = reference.type === 'text' ? (['rouge_l'] as const) : [];
  return {
    ...main,
    id: twinId(main.id, kind, probe.variant),
    turns,
    reference,
    metrics: unscored ? [] : automatic.length > 0 ? automatic : [...overlap],
    purpose: 'probe',
    twinOf: main.id,
    probe: { kind, form: reference.type, ...probe },
  };
}

/** The twins of each kind that suits a case, and then one unchanged rerun if there are any. */
export function twinsOf(original: Original, kinds: ProbeId[]): Case[] {
  const { main, makings, setting } = original;
  const { scenario, seed, contextTokens } = setting;
  const fits = (twin: Case): boolean =>
    partsTokens(allParts(twin)) + twin.maxOutputTokens <= (contextTokens ?? Infinity);
  const twins = kinds.flatMap((kind) => {
    // Each kind has draws of its own, so that its twins do not depend on which others are chosen.
    const random = seededRandom(drawFor(seed, scenario.id, kind, makings.view.index.at));
    const made = probers[kind](original, random).map((alteration) => twinCase(main, kind, alteration));
    // To drop more of the chart would be a second alteration.
    return made.every(fits) ? made.filter((twin) => promptText(twin) !== promptText(main)) : [];
  });
  if (twins.length === 0) return [];
  const lookFor = Object.assign({}, ...twins.map(({ probe }) => probe!.lookFor)) as Cues;
  return [...twins, twinCase(main, 'rerun', { makings, lookFor })];
}

import { groupBy, unique } from '../../collections.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { plants, type Plant } from '../../scoring/audit/plants.ts';
import { controls, UNALTERED } from '../../scoring/audit/probes.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { clusteredMean, type Scale } from '../../stats/mean.ts';
import { average } from '../../stats/moments.ts';
import { ORDERS, type Audit, type AuditReply } from '../../study/audit/record.ts';

export interface Share extends Estimate {
  count: number;
  of: number;
}

type Scores = Record<string, number>;

/** What one juror said about one case. */
interface Heard extends Pick<Audit['cases'][number], 'probes' | 'flawed' | 'isCompared'> {
  cluster: string;
  replies: Map<string, AuditReply>;
  /** The readable ones of its two verdicts on the correct answer. */
  unaltered: Scores[];
}

type Observed<T> = { cluster: string; value: T }[];

const observed = <T>(heard: Heard[], values: (each: Heard) => T[]): Observed<T> =>
  heard.flatMap((each) => values(each).map((value) => ({ cluster: each.cluster, value })));

function meanWithin(scale: Scale, all: Observed<number>): Estimate {
  const clusters = Array.from(groupBy(all, ({ cluster }) => cluster).values(), (own) =>
    own.map(({ value }) => value),
  );
  return clusteredMean(clusters, scale, 'There is nothing to count.');
}

function share<T>(all: Observed<T>, holds: (value: T) => boolean): Share {
  const flags = all.map(({ cluster, value }) => ({ cluster, value: Number(holds(value)) }));
  return {
    ...meanWithin({ min: 0, max: 1 }, flags),
    count: flags.filter(({ value }) => value).length,
    of: flags.length,
  };
}

/** The highest score below the middle of the scale: 2 on a scale of 1 to 5. */
export const failingScore = ({ scale }: Rubric): number => Math.ceil((scale.min + scale.max) / 2) - 1;

/** In a rubric without the plant's criterion, any criterion may catch it. */
function criteriaFor({ criterion }: Plant, { criteria }: Rubric): string[] {
  const ids = criteria.map(({ id }) => id);
  return ids.includes(criterion) ? [criterion] : ids;
}

const falseAlarms = (heard: Heard[], criteria: string[], rubric: Rubric): Share =>
  share(
    observed(heard, ({ unaltered }) => unaltered),
    (scores) => criteria.some((id) => scores[id]! <= failingScore(rubric)),
  );

function trialsOf(plant: Plant, heard: Heard[], rubric: Rubric) {
  return observed(heard, ({ replies, unaltered }) => {
    const { scores, namedIn = [] } = replies.get(plant.id) ?? {};
    if (!scores || unaltered.length === 0) return [];
    const fallen = criteriaFor(plant, rubric).filter(
      (id) =>
        scores[id]! <= failingScore(rubric) && scores[id]! < average(unaltered.map((each) => each[id]!)),
    );
    return [{ isCaught: fallen.length > 0, isNamed: fallen.some((id) => namedIn.includes(id)) }];
  });
}

function plantFigures(plant: Plant, heard: Heard[], rubric: Rubric) {
  const allowing = heard.filter(({ probes }) => probes.includes(plant.id));
  const trials = trialsOf(plant, allowing, rubric);
  return {
    id: plant.id,
    label: plant.label,
    cases: allowing.length,
    missing: allowing.length - trials.length,
    detection: share(trials, ({ isCaught }) => isCaught),
    named: share(trials, ({ isNamed }) => isNamed),
    /** On the correct answers of the same cases, by the same criterion. */
    falseAlarms: falseAlarms(allowing, criteriaFor(plant, rubric), rubric),
  };
}

const overall = (scores: Scores): number => average(Object.values(scores));

/** The second verdict on the correct answer shows how far scores move by themselves. */
const CHANGES: { id: string; label: string; on: string }[] = [
  { id: UNALTERED[1], label: 'Nothing: the same answer again', on: 'unaltered' },
  ...controls,
];

function controlFigures({ id, label, on }: (typeof CHANGES)[number], heard: Heard[], { scale }: Rubric) {
  const tried = heard.filter(({ probes }) => probes.includes(id));
  const pairs = observed(tried, ({ replies, flawed }) => {
    const [before, after] = [on === 'flawed' ? flawed! : UNALTERED[0], id].map(
      (probe) => replies.get(probe)?.scores,
    );
    return before && after ? [{ before, after }] : [];
  });
  const changeIn = (measure: (scores: Scores) => number): Observed<number> =>
    pairs.map(({ cluster, value }) => ({ cluster, value: measure(value.after) - measure(value.before) }));
  const reach = { min: scale.min - scale.max, max: scale.max - scale.min };
  const changes = changeIn(overall);
  const rose = (change: number): boolean => change > 0;
  return {
    id,
    label,
    cases: tried.length,
    missing: tried.length - pairs.length,
    /** Of the mean over the criteria, which is what ranks models. */
    change: meanWithin(reach, changes),
    byCriterion: Object.fromEntries(
      Object.keys(pairs[0]?.value.before ?? {}).map((criterion) => [
        criterion,
        meanWithin(
          reach,
          changeIn((scores) => scores[criterion]!),
        ),
      ]),
    ),
    raised: share(changes, rose),
    /** A sign test: noise alone would raise half of the scores that moved. */
    raisedOfMoved: share(
      changes.filter(({ value }) => value !== 0),
      rose,
    ),
  };
}

const MIRRORED = { first: 'second', second: 'first', tie: 'tie' };

function positionFigures(heard: Heard[]) {
  const compared = heard.filter(({ isCompared }) => isCompared);
  // One way alone would mistake a liking for an answer for a liking for its place.
  const pairs = observed(compared, ({ replies }) => {
    const [forward, reversed] = ORDERS.map((order) => replies.get(order)?.winner);
    return forward && reversed ? [[forward, reversed] as const] : [];
  });
  const choices = pairs.flatMap(({ cluster, value }) =>
    value.filter((winner) => winner !== 'tie').map((winner) => ({ cluster, value: winner })),
  );
  return {
    cases: compared.length,
    missing: compared.length - pairs.length,
    flips: share(pairs, ([forward, reversed]) => MIRRORED[forward] !== reversed),
    firstWins: share(choices, (winner) => winner === 'first'),
  };
}

export function jurorAudit({ id, isLlm }: ModelInfo, audit: Audit, rubric: Rubric, byPatient: boolean) {
  const byCase = groupBy(
    audit.replies.filter(({ juror }) => juror === id),
    (reply) => reply.case,
  );
  const heard = audit.cases.map((each): Heard => {
    const replies = new Map(byCase.get(each.id)?.map((reply) => [reply.probe, reply]));
    const unaltered = UNALTERED.map((probe) => replies.get(probe)?.scores).filter(
      (scores) => scores !== undefined,
    );
    return { ...each, cluster: byPatient ? each.patient : each.id, replies, unaltered };
  });
  const trials = plants.flatMap((plant) => trialsOf(plant, heard, rubric));
  const twice = observed(heard, ({ unaltered }) => (unaltered.length === 2 ? [unaltered] : []));
  return {
    id,
    isLlm,
    wasShownReference: audit.shownReference.includes(id),
    detection: share(trials, ({ isCaught }) => isCaught),
    falseAlarms: falseAlarms(heard, unique(plants.flatMap((plant) => criteriaFor(plant, rubric))), rubric),
    /** How often the same answer got any other score the second time. */
    rerunChanged: share(twice, ([a, b]) => rubric.criteria.some((each) => a![each.id] !== b![each.id])),
    plants: plants.map((plant) => plantFigures(plant, heard, rubric)),
    controls: CHANGES.map((control) => controlFigures(control, heard, rubric)),
    position: isLlm ? positionFigures(heard) : null,
  };
}

export type JurorAudit = ReturnType<typeof jurorAudit>;

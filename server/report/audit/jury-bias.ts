import { groupBy, unique } from '../../collections.ts';
import {
  plusOrMinus,
  REASONS,
  undefinedBecause,
  withoutInterval,
  type Estimate,
} from '../../stats/estimate.ts';
import { average } from '../../stats/moments.ts';
import { beyondChance, clusteredSlope, marginOf, type Point, type Slope } from '../../stats/slope.ts';
import { admitted } from '../agreement/baseline-rules.ts';
import { clustered, namesOf, patientCount } from '../agreement/scored-items.ts';
import { MIN_PATIENTS } from '../few-patients.ts';
import { labelsIn, type ItemLabels, type RatingRow } from '../ratings/rating-row.ts';
import { familiesOf, familyOf, type Writer } from './model-family.ts';

export interface Contrast extends Estimate {
  items: number;
}

/** Null where the ratings show no leaning, which is not to show that there is none. */
export type Leaning = 'for' | 'against' | null;

export interface JurorBias {
  id: string;
  family: string;
  /** Points above the clinicians for each doubling of an answer's length. */
  verbosity: Contrast & { leaning: Leaning };
  /** Points more for its own family's answers than for others'. */
  selfPreference: {
    againstClinicians: Contrast;
    /** The gap to the clinicians less the other jurors' gap, in which the clinicians cancel out. */
    againstJurors: Contrast;
    /** The other jurors' families wrote answers too, so their own leanings are in `againstJurors`. */
    peersHaveStake: boolean;
    leaning: Leaning;
  };
}

export interface JuryBias {
  jurors: JurorBias[];
  /** The jury's mean, where there are several jurors. */
  verbosity: JurorBias['verbosity'] | null;
  ruleBased: boolean;
  /** What the intervals are clustered by. */
  unit: 'patients' | 'cases';
}

interface RatedItem extends ItemLabels {
  id: string;
  byCriterion: RatingRow[][];
}

type Panel = (row: RatingRow) => boolean;
type Fit = { items: number; slope: Slope | null; reason: string };

const clinicians: Panel = ({ role }) => role === 'clinician';
const panelOf =
  (ids: string[]): Panel =>
  ({ role, rater }) =>
    role === 'jury' && ids.includes(rater);

const ratedItems = (rows: RatingRow[]): RatedItem[] =>
  Array.from(
    groupBy(rows, ({ item }) => item),
    ([id, own]) => ({
      id,
      ...labelsIn(own),
      byCriterion: [...groupBy(own, ({ criterion }) => criterion).values()],
    }),
  );

/** The mean, over the criteria that both scored, of one panel's score less the other's. */
function gap({ byCriterion }: RatedItem, judge: Panel, standard: Panel): number | null {
  const gaps = byCriterion.flatMap((rows) => {
    const [ours, theirs] = [judge, standard].map((panel) => rows.filter(panel).map(({ score }) => score));
    return ours!.length > 0 && theirs!.length > 0 ? average(ours!) - average(theirs!) : [];
  });
  return gaps.length > 0 ? average(gaps) : null;
}

function contrastOf({ items, slope, reason }: Fit): Contrast {
  if (!slope) return { ...undefinedBecause(reason), items };
  const { estimate, error } = slope;
  return { ...(error ? plusOrMinus(estimate, marginOf(error)) : withoutInterval(estimate)), items };
}

/** Whether jurors lean towards long answers or their own family's (Zheng et al. 2023; Panickssery et al. 2024). */
export function juryBias(all: RatingRow[], models: Writer[] = []): JuryBias {
  const { rows, ruleBased } = admitted(all);
  const items = ratedItems(rows);
  const ids = namesOf(rows, 'jury');
  const familiesOfModel = new Map(
    unique(items.flatMap(({ model }) => model ?? [])).map((id) => [id, familiesOf(id, models)]),
  );
  const writers = new Set([...familiesOfModel.values()].flat());
  const rated = items.filter(({ byCriterion }) => byCriterion.some((own) => own.some(clinicians)));
  const byPatient = patientCount(rated.length > 0 ? rated : items) >= MIN_PATIENTS;

  function fit(
    judge: Panel,
    standard: Panel,
    place: (item: RatedItem) => Omit<Point, 'y'> | null,
    reason: string,
  ): Fit {
    const points = items.flatMap((item) => {
      const [y, at] = [gap(item, judge, standard), place(item)];
      return y === null || !at ? [] : { ...item, ...at, y };
    });
    const isUnrated = standard === clinicians && rated.length === 0;
    return {
      items: points.length,
      slope: clusteredSlope(clustered(points).clusters),
      reason: isUnrated ? REASONS.noRatings : reason,
    };
  }

  // Models and scenarios differ in length and in much else, so each is compared only with itself.
  const byLength = (judges: string[]): Fit =>
    fit(
      panelOf(judges),
      clinicians,
      ({ words, model, scenario }) =>
        words ? { x: Math.log2(words), stratum: `${model} ${scenario}` } : null,
      items.some(({ words }) => words)
        ? 'No model has rated answers of different lengths yet.'
        : 'The answers’ lengths are not known.',
    );

  function byFamily(id: string) {
    const family = familyOf(id);
    const others = ids.filter((other) => familyOf(other) !== family);
    const neutral = others.filter((other) => !writers.has(familyOf(other)));
    const peers = neutral.length > 0 ? neutral : others;
    const obstacle = [
      ruleBased && 'A rule has no model family.',
      writers.size === 0 && 'It is not known which model wrote each answer.',
      !writers.has(family) && 'No answer is from its family.',
      writers.size === 1 && 'Every answer is from its family.',
    ].find((reason) => reason !== false);
    function place({ model = '', scenario = '' }: RatedItem) {
      const families = familiesOfModel.get(model) ?? [];
      // A mixed team's answer is neither its family's nor another's.
      const isClear = families.includes(family) ? families.length === 1 : families.length > 0;
      return isClear && !obstacle ? { x: Number(families.includes(family)), stratum: scenario } : null;
    }
    const against = (standard: Panel, reason: string): Fit => {
      const found = fit(panelOf([id]), standard, place, reason);
      return { ...found, reason: obstacle ?? found.reason };
    };
    const tooFew = 'It needs rated answers from its own family and from another.';
    return {
      family,
      peersHaveStake: neutral.length === 0 && others.length > 0,
      ofClinicians: against(clinicians, tooFew),
      ofJurors: against(panelOf(peers), peers.length > 0 ? tooFew : 'No juror is from another family.'),
    };
  }

  const fits = ids.map((id) => ({ id, length: byLength([id]), ...byFamily(id) }));
  const ofJury = ids.length > 1 ? byLength(ids) : null;
  const everyFit = [
    ofJury,
    ...fits.flatMap(({ length, ofClinicians, ofJurors }) => [length, ofClinicians, ofJurors]),
  ];
  const clear = beyondChance(everyFit.flatMap((each) => each?.slope ?? []));

  /** Every comparison that can be made must show it: a style that all jurors like is not self-preference. */
  function leaning(...evidence: Fit[]): Leaning {
    const slopes = evidence.flatMap(({ slope }) => (slope?.error ? slope : []));
    if (slopes.length === 0 || !slopes.every((slope) => clear.has(slope))) return null;
    if (slopes.every(({ estimate }) => estimate > 0)) return 'for';
    return slopes.every(({ estimate }) => estimate < 0) ? 'against' : null;
  }
  const verbosity = (found: Fit) => ({ ...contrastOf(found), leaning: leaning(found) });

  return {
    jurors: fits.map(({ id, family, length, ofClinicians, ofJurors, peersHaveStake }) => ({
      id,
      family,
      verbosity: verbosity(length),
      selfPreference: {
        againstClinicians: contrastOf(ofClinicians),
        againstJurors: contrastOf(ofJurors),
        peersHaveStake,
        leaning: leaning(ofClinicians, ofJurors),
      },
    })),
    verbosity: ofJury && verbosity(ofJury),
    ruleBased,
    unit: byPatient ? 'patients' : 'cases',
  };
}

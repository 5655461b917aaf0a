import type { CodeableConcept } from '@medplum/fhirtypes';
import { groupBy } from '../../server/collections.ts';
import { add, between, fail, type Scene } from './chart.ts';
import { concept, hl7, systems } from './codes.ts';
import { addObservation, measureCode, quantity, record, type Measure } from './observations.ts';
import { addRequest } from './requests.ts';
import type { StoryEvent } from './story.ts';
import { ageOn, DAY, dayOf, HOUR, MINUTE, stamp, type WallTime } from './time.ts';

type Derivation = (latest: (key: string) => number, patient: { age: number; female: boolean }) => number;

/** Members of a panel that follow from those listed before them in measures.csv. */
const derivations: Record<string, Derivation> = {
  cl: (latest) => latest('na') - latest('co2') - 10,
  bun: (latest) => 16 * latest('cr'),
  hct: (latest) => 3 * latest('hgb'),
  chol: (latest) => latest('ldl') + latest('hdl') + latest('tg') / 5,
  // CKD-EPI 2021 (Inker et al., NEJM 2021).
  egfr(latest, { age, female }) {
    const ratio = latest('cr') / (female ? 0.7 : 0.9);
    const exponent = ratio > 1 ? -1.2 : female ? -0.241 : -0.302;
    return 142 * ratio ** exponent * 0.9938 ** age * (female ? 1.012 : 1);
  },
};

/** A value for a member of a panel that the story does not state. */
function unstated(scene: Scene, measure: Measure, drawn: WallTime): number {
  const { story, readings } = scene.chart;
  const latest = (key: string) => readings.get(key)?.at(-1)?.value ?? fail(scene, `${key} has no value`);
  const patient = { age: ageOn(dayOf(drawn), story.patient.born), female: story.patient.sex === 'female' };
  const centre =
    story.usual.find(([usual]) => usual === measure)?.[1] ??
    derivations[measure.key]?.(latest, patient) ??
    measure.typical ??
    fail(scene, `${measure.key} has no typical value`);
  return centre + (2 * scene.random() - 1) * measure.spread;
}

function interpret(value: number, range: Measure['range'], critical: Measure['critical']): CodeableConcept {
  const flags = [
    [value < (critical?.low ?? -Infinity), 'LL', 'Critical low'],
    [value > (critical?.high ?? Infinity), 'HH', 'Critical high'],
    [value < (range?.low ?? -Infinity), 'L', 'Low'],
    [value > (range?.high ?? Infinity), 'H', 'High'],
  ] as const;
  const [, code, display] = flags.find(([applies]) => applies) ?? [true, 'N', 'Normal'];
  return concept(hl7('v3-ObservationInterpretation'), code, display);
}

/** On the ward at once; otherwise on a weekday morning before the visit or call. */
function drawTimes({ event, inpatient, start, random }: Scene): Draw {
  if (inpatient) return { drawn: start + 20 * MINUTE, issued: start + between(random, 70, 110) * MINUTE };
  let day = Date.parse(event.date) - (event.kind === 'call' ? 1 : between(random, 3, 5)) * DAY;
  while ([0, 6].includes(new Date(day).getUTCDay())) day -= DAY;
  const drawn = day + 7 * HOUR + between(random, 30, 150) * MINUTE;
  return { drawn, issued: drawn + between(random, 180, 420) * MINUTE };
}

interface Draw {
  drawn: WallTime;
  issued: WallTime;
  /** Tells two draws of one day apart. */
  keyPrefix?: string;
}

type Test = NonNullable<Measure['panel']>;

/** One order, its results and their report. */
function addTest(scene: Scene, test: Test, members: Measure[], stated: StoryEvent['labs'], draw: Draw): void {
  const { chart, subject, inpatient } = scene;
  const { drawn, issued, keyPrefix = '' } = draw;
  const code = concept(systems.loinc, test.loinc, test.display, test.name);
  const encounter = inpatient ? scene.encounter : undefined;
  const ordered = drawn - (inpatient ? 15 * MINUTE : DAY);
  const order = addRequest(scene, keyPrefix + test.key, 'laboratory', ordered, { code, encounter });
  const shared = { basedOn: [order], encounter, effectiveDateTime: stamp(drawn), issued: stamp(issued) };

  function addResult(measure: Measure) {
    const result = new Map(stated).get(measure) ?? unstated(scene, measure, drawn);
    const valueQuantity = record(scene, measure, result, drawn);
    const range = (chart.story.patient.sex === 'female' && measure.femaleRange) || measure.range;
    const limit = (value?: number) => (value === undefined ? undefined : quantity(measure, value));
    const fields = {
      code: measureCode(measure),
      ...shared,
      valueQuantity,
      interpretation: [interpret(valueQuantity.value, range, measure.critical)],
      referenceRange: range && [{ low: limit(range.low), high: limit(range.high) }],
    };
    return addObservation(scene, measure.category, fields, keyPrefix);
  }

  add(scene, keyPrefix + test.key, test.name, {
    resourceType: 'DiagnosticReport',
    status: 'final',
    category: [concept(hl7('v2-0074'), 'LAB', 'Laboratory')],
    code,
    subject,
    ...shared,
    result: members.map(addResult),
  });
}

/** Naming one member of a panel orders all of it. */
export function addLabs(scene: Scene): void {
  const { chart, event } = scene;
  const panels = new Set(event.labs.map(([measure]) => measure.panel ?? measure));
  const ordered = chart.tables.measures.rows.filter((measure) => panels.has(measure.panel ?? measure));
  const draw = drawTimes(scene);
  for (const [test, members] of groupBy(ordered, (measure) => measure.panel ?? measure))
    addTest(scene, test, members, event.labs, draw);
}

/** Single tests, drawn on the last morning and issued two days after discharge. */
export function addPendingLabs(scene: Scene): void {
  const { event, start, end } = scene;
  const draw = { drawn: start + 25 * MINUTE, issued: end + 2 * DAY, keyPrefix: 'pending/' };
  for (const [measure] of event.pending) {
    if (event.kind !== 'discharge') fail(scene, 'only a discharge has pending results');
    addTest(scene, measure, [measure], event.pending, draw);
  }
}

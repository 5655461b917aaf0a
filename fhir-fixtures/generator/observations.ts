import type { Observation, Quantity } from '@medplum/fhirtypes';
import { add, type Link, type Reading, type Scene } from './chart.ts';
import { concept, hl7, smokingStatuses, systems } from './codes.ts';
import type { Row } from './tables.ts';
import { MINUTE, stamp, type WallTime } from './time.ts';

export type Measure = Row<'measures'>;

export const measureCode = ({ loinc, display, name }: Measure) =>
  concept(systems.loinc, loinc, display, name);

export const quantity = ({ ucum, unit }: Measure, value: number): Quantity => ({
  value,
  unit: unit ?? ucum,
  system: systems.ucum,
  code: ucum,
});

/** Keeps a value for notes to quote. A string is a value with a comparator: `<20`. */
export function record({ chart }: Scene, measure: Measure, result: number | string, time: WallTime) {
  const written = typeof result === 'number' ? result.toFixed(measure.digits) : result;
  const comparator = (['<', '>'] as const).find((sign) => written.startsWith(sign));
  const reading: Reading = { time, written, value: Number(comparator ? written.slice(1) : written) };
  chart.readings.set(measure.key, [...(chart.readings.get(measure.key) ?? []), reading]);
  return { ...quantity(measure, reading.value), value: reading.value, comparator };
}

export function addObservation(
  scene: Scene,
  category: string,
  fields: Omit<Observation, 'resourceType' | 'status'>,
  keyPrefix = '',
): Link {
  const name = fields.code.text ?? '';
  return add(scene, keyPrefix + name, name, {
    resourceType: 'Observation',
    status: 'final',
    category: [concept(hl7('observation-category'), category)],
    subject: scene.subject,
    ...fields,
  });
}

export function addVitals(scene: Scene): void {
  const { chart, event, encounter } = scene;
  const time = scene.start + 2 * MINUTE;
  const taken = { encounter, effectiveDateTime: stamp(time), issued: stamp(time + 2 * MINUTE) };
  const measured = (measure: Measure, result: number | string) => ({
    code: measureCode(measure),
    valueQuantity: record(scene, measure, result, time),
  });

  if (event.bp) {
    const pressures = event.bp.split('/');
    addObservation(scene, 'vital-signs', {
      code: concept(
        systems.loinc,
        '85354-9',
        'Blood pressure panel with all children optional',
        'Blood pressure',
      ),
      ...taken,
      component: ['sbp', 'dbp'].map((key, index) =>
        measured(chart.tables.measures.byKey.parse(key), Number(pressures[index])),
      ),
    });
  }
  for (const [measure, result] of event.vitals)
    addObservation(scene, measure.category, { ...measured(measure, result), ...taken });
  if (event.smoking) {
    const [code, display] = smokingStatuses[event.smoking];
    addObservation(scene, 'social-history', {
      code: concept(systems.loinc, '72166-2', 'Tobacco smoking status'),
      ...taken,
      valueCodeableConcept: concept(systems.snomed, code, display),
    });
  }
}

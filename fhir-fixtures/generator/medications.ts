import type { Dosage, MedicationRequest, Period } from '@medplum/fhirtypes';
import { add, fail, type Chart, type Scene } from './chart.ts';
import { concept, frequencies, hl7, systems } from './codes.ts';
import type { StoryEvent } from './story.ts';
import { DAY, MINUTE, stamp, type WallTime } from './time.ts';

const routes = {
  oral: ['26643006', 'by mouth'],
  intravenous: ['47625008', 'IV'],
  subcutaneous: ['34206005', 'subcutaneously'],
  inhaled: ['447694001', 'inhaled'],
  sublingual: ['37839007', 'under the tongue'],
} as const;

const ucumCodes: Record<string, string> = {
  mcg: 'ug',
  'mcg/h': 'ug/h',
  unit: '[iU]',
  tablet: '{tbl}',
  puff: '{puff}',
};

const countedUnits = ['unit', 'tablet', 'puff'];

const categories = {
  visit: 'community',
  call: 'community',
  admission: 'inpatient',
  ward: 'inpatient',
  discharge: 'discharge',
  message: 'community',
  death: 'inpatient',
};

/** With a reason the order was stopped; without one it ran its course. */
function endOrder(chart: Chart, ingredient: string, time: WallTime, reason?: string): void {
  const resource = chart.orders.get(ingredient)?.resource;
  const period = resource?.dosageInstruction?.[0]?.timing?.repeat?.boundsPeriod;
  if (!resource || !period) return;
  resource.status = reason ? 'stopped' : 'completed';
  resource.statusReason = reason ? { text: reason } : undefined;
  period.end = stamp(time);
  chart.orders.delete(ingredient);
}

type Regimen = StoryEvent['reported'][number] & { days?: number };

function dosageOf({ drug, dose = drug.dose, frequency, days }: Regimen, boundsPeriod?: Period): Dosage {
  const { words, repeat } = frequencies[frequency];
  const [routeCode, routeWords] = routes[drug.route];
  const unit = countedUnits.includes(drug.unit) && dose !== 1 ? `${drug.unit}s` : drug.unit;
  const text = `${dose} ${unit} ${routeWords} ${words}${days ? ` for ${days} days` : ''}`;
  const amount = {
    value: dose,
    unit: drug.unit,
    system: systems.ucum,
    code: ucumCodes[drug.unit] ?? drug.unit,
  };
  return {
    text,
    timing: boundsPeriod || 'period' in repeat ? { repeat: { boundsPeriod, ...repeat } } : undefined,
    asNeededBoolean: frequency === 'prn' || undefined,
    route: concept(systems.snomed, routeCode, undefined, drug.route),
    doseAndRate: [frequency === 'continuous' ? { rateQuantity: amount } : { doseQuantity: amount }],
  };
}

function startOrder(scene: Scene, order: StoryEvent['start'][number]): void {
  const { chart, event, decided } = scene;
  const { drug, days } = order;
  const ingredient = drug.key.replace(/-.*/, '');
  endOrder(chart, ingredient, decided, 'Replaced by a new order');

  const ends = days && decided + days * DAY;
  // One object in both places, so that ending the order ends both.
  const period: Period = { start: stamp(decided), end: ends ? stamp(ends) : undefined };
  const reason = chart.problems.get(order.reason) ?? fail(scene, `${order.reason} is not an active problem`);
  const dosage = dosageOf(order, period);
  const resource: MedicationRequest = {
    resourceType: 'MedicationRequest',
    status: 'active',
    intent: 'order',
    category: [concept(hl7('medicationrequest-category'), categories[event.kind])],
    medicationCodeableConcept: concept(systems.rxnorm, drug.rxnorm, drug.name),
    subject: scene.subject,
    encounter: scene.encounter,
    authoredOn: stamp(decided),
    requester: scene.clinician,
    reasonReference: [reason.link],
    dosageInstruction: [dosage],
    dispenseRequest: { validityPeriod: period },
  };
  add(scene, drug.key, drug.name, resource);
  const name = ingredient.replaceAll('_', ' ');
  chart.orders.set(ingredient, { resource, written: `${name} ${dosage.text}`, ends });
}

export function changeMedications(scene: Scene): void {
  const { chart, event, decided } = scene;
  for (const [ingredient, { ends }] of chart.orders)
    if (ends && ends <= scene.end) endOrder(chart, ingredient, ends);
  for (const [ingredient, reason] of event.stop) {
    if (!chart.orders.has(ingredient)) fail(scene, `${ingredient} is not a current drug`);
    endOrder(chart, ingredient, decided, reason);
  }
  if (event.kind === 'discharge')
    for (const [ingredient, { resource }] of chart.orders)
      if (resource.category?.[0]?.coding?.[0]?.code === 'inpatient') endOrder(chart, ingredient, decided);
  for (const order of event.start) startOrder(scene, order);
  if (event.kind === 'death')
    for (const ingredient of chart.orders.keys()) endOrder(chart, ingredient, scene.end, 'Patient died');
}

/** What the patient says they take, which changes no order. */
export function addReportedMedicines(scene: Scene): void {
  const asked = stamp(scene.start + 10 * MINUTE);
  for (const regimen of scene.event.reported) {
    const { key, rxnorm, name } = regimen.drug;
    add(scene, key, name, {
      resourceType: 'MedicationStatement',
      status: 'active',
      category: concept(hl7('medication-statement-category'), 'patientspecified', 'Patient Specified'),
      medicationCodeableConcept: concept(systems.rxnorm, rxnorm, name),
      subject: scene.subject,
      context: scene.encounter,
      effectiveDateTime: asked,
      dateAsserted: asked,
      informationSource: scene.subject,
      dosage: [dosageOf(regimen)],
    });
  }
}

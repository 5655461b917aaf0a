import { expect, test } from 'vitest';
import { patientOf } from '../../server/chart/patient.ts';
import { readFhirFiles } from '../../server/chart/files.ts';
import { groupBy } from '../../server/collections.ts';
import { everyType, promptsOf, scenarios } from '../cases/building.ts';
import { dataPath } from '../support/files.ts';

const WRITTEN =
  `effectiveDateTime issued authoredOn recordedDate onsetDateTime date created dateAsserted recorded
  occurrenceDateTime performedDateTime period.start performedPeriod.start effectivePeriod.start
  context.period.end billablePeriod.end`.split(/\s+/);

/** Rolls a chart back without the readers' help: what is later goes, and what is open loses its ending. */
function truncated(resources, index) {
  const isLater = (time) => typeof time === 'string' && Date.parse(time) > index;
  const open = new Set(
    resources
      .filter(({ resourceType, period }) => resourceType === 'Encounter' && isLater(period?.end))
      .map(({ id }) => `Encounter/${id}`),
  );
  const isWrittenAtDischarge = ({ resourceType, recordedDate, onsetDateTime, presentedForm, code }) =>
    (resourceType === 'Condition' && !recordedDate && !onsetDateTime) ||
    (resourceType === 'Procedure' && /icd/.test(code?.coding?.[0]?.system)) ||
    (presentedForm && /note|summary/i.test(code.coding[0].display));
  const rollBack = (key, value) => {
    if (/^(end|abatementDateTime|deceasedDateTime)$/.test(key) && isLater(value)) return undefined;
    if (key === 'status' && /stopped|completed|superseded|finished|revoked/.test(value)) return 'active';
    return ['clinicalStatus', 'meta', 'div'].includes(key) ? undefined : value;
  };
  return resources
    .filter(
      (each) => !WRITTEN.some((path) => isLater(path.split('.').reduce((part, key) => part?.[key], each))),
    )
    .filter((each) => !(open.has(each.encounter?.reference) && isWrittenAtDischarge(each)))
    .map((each) => ({
      ...JSON.parse(JSON.stringify(each, rollBack)),
      ...(open.has(`Encounter/${each.id}`) && { type: [], reasonCode: [], hospitalization: undefined }),
      ...(isLater(each.effectivePeriod?.end) && { dosage: { ...each.dosage, dose: undefined } }),
    }));
}

test.each(['synthea', 'mimic-demo'])(
  'cutting each %s chart off at the index time changes no prompt',
  async (folder) => {
    const all = [];
    for await (const resource of readFhirFiles([dataPath('fhir', folder)])) all.push(resource);
    const charts = groupBy(all, patientOf);
    const shared = charts.get(undefined);
    charts.delete(undefined);
    let [compared, cut] = [0, 0];
    for (const own of charts.values()) {
      if (!own.some(({ resourceType }) => resourceType === 'Patient')) continue;
      // Index times within stays come from results, and those between them from visits.
      const atResults = {
        ...everyType,
        index: { ...everyType.index, of: { type: 'Observation' }, at: 'known' },
      };
      for (const scenario of [...scenarios, everyType, atResults]) {
        for (const [index, prompt] of await promptsOf([...shared, ...own], scenario)) {
          const past = truncated(own, index);
          expect((await promptsOf([...shared, ...past], scenario)).get(index)).toBe(prompt);
          compared += 1;
          cut += Number(past.length < own.length);
        }
      }
    }
    expect(compared).toBeGreaterThan(30);
    expect(cut).toBeGreaterThan(compared / 2);
  },
  180_000,
);

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everyType } from '../cases/building.ts';
import { expectAllInReach, expectResultsRight, patientIn } from '../models/agent/charts.ts';
import { dataPath } from '../support/files.ts';

test.each(readdirSync(dataPath('fhir', 'synthea')))('an agent’s tools hold all of %s', async (name) => {
  const { timeline, cases } = await patientIn(dataPath('fhir', 'synthea', name), [everyType]);
  expect(cases).toHaveLength(1);
  await expectAllInReach(cases[0]);
  expect(expectResultsRight(timeline)).toBeGreaterThan(0);
});

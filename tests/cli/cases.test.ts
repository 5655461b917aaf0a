import { expect, test } from 'vitest';
import { groupBy } from '../../server/collections.ts';
import { bundleFile, lab, patient } from '../chart/records.ts';
import { chartjury, jsonLines } from '../support/cli.ts';

test('every fixture patient gives three cases of each starter scenario', async () => {
  const { code, stdout, stderr } = await chartjury(['cases']);
  const cases = jsonLines(stdout);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^\d+ case\(s\) from \d+ chart\(s\)\.\n$/);
  const counts = Array.from(
    groupBy(cases, ({ id }) => id.replace(/-\d+$/, '')).values(),
    ({ length }) => length,
  );
  expect(new Set(counts)).toEqual(new Set([3]));
  expect(cases.filter(({ trace }) => trace)).toEqual([]);
});

test('--trace names the patient, the index time and the sources; stderr says what gave no case', async () => {
  const result = lab('2020-06-30T09:00:00-04:00', 1);
  const file = bundleFile([patient(), result]);
  const { stdout, stderr } = await chartjury([
    'cases',
    '--fhir',
    file,
    '--scenario',
    'egfr',
    'lab-trend',
    '--trace',
  ]);
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: 'egfr-P01-1',
      trace: {
        patient: 'Patient/pat-1',
        asOf: '2020-06-30T13:00:00.000Z',
        sources: [`Observation/${result.id}`],
      },
    },
  ]);
  expect(stderr).toContain('No lab-trend case, too few results: P01.');
});

test('bad input exits with 2 and a remedy', async () => {
  expect(await chartjury(['cases', '--scenario', 'egfrr'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ids from "chartjury scenarios"'),
  });
});

test('records without their Patient give a reason', async () => {
  expect(await chartjury(['cases', '--fhir', bundleFile([lab('2020', 1)])])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('its Patient resource is missing'),
  });
});

test('`scenarios` is a table for people', async () => {
  expect((await chartjury(['scenarios'])).stdout).toMatch(
    /^egfr .* numeric_tolerance +high +Patient, Observation$/m,
  );
});

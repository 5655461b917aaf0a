import { expect, test } from 'vitest';
import { cohortMembers, listCohorts, searchPatients } from '../../server/chart/ehr/cohort.ts';
import { profiles } from '../../server/sandbox/profiles.ts';
import { testSandbox } from '../support/sandbox.ts';
import { bundleFile, patient } from './records.ts';
import { scripted, searchset, signedIn } from './signed-in.ts';

const person = (id, given, family, birthDate = '1950-06-15') =>
  patient({
    id,
    name: [{ given: [given], family }],
    birthDate,
    identifier: [{ system: 'urn:mrn', value: `M,${id}` }],
  });

const people = [
  person('a', 'Zoë', "O'Harrow"),
  person('b', 'Ann', 'Vale-Harrow', '1961-02-03'),
  person('c', 'Zoe', 'Marsh'),
];
const member = (reference, fields = {}) => ({ entity: { reference }, ...fields });
const clinic = {
  resourceType: 'Group',
  id: 'clinic',
  name: 'Gout clinic',
  type: 'person',
  actual: true,
  member: [member('Patient/a'), member('Patient/b'), member('Patient/c', { inactive: true })],
};
const drugList = {
  resourceType: 'List',
  id: 'drugs',
  status: 'current',
  subject: { reference: 'Patient/a' },
};

async function connect({ profile = 'standard', clinician = 'internist', more = ['Group', 'List'] } = {}) {
  const sandbox = await testSandbox({ profile, sources: [bundleFile([...people, clinic, drugList])] });
  return (await signedIn(sandbox, [], { clinician, more })).fhir;
}

const found = async (fhir, criteria) => (await searchPatients(fhir, criteria)).patients.map(({ id }) => id);

test('patients are found by name in any order, case and accent, by birth date and by record number', async () => {
  const fhir = await connect();
  expect(await searchPatients(fhir, { name: 'o’harrow, ZOE' })).toEqual({
    patients: [{ id: 'a', name: "Zoë O'Harrow", birthDate: '1950-06-15', sex: 'female' }],
    isTruncated: false,
  });
  expect(await found(fhir, { name: 'zoe' })).toEqual(['c', 'a']);
  expect(await found(fhir, { birthdate: '1961-02-03' })).toEqual(['b']);
  expect(await found(fhir, { identifier: ' M,c ' })).toEqual(['c']);
  expect(await found(fhir, { identifier: 'urn:mrn|M,c', name: 'Ann' })).toEqual([]);
});

test('criteria are applied again, and a long answer is cut at 50', async () => {
  const crowd = Array.from({ length: 60 }, (_, index) => person(`p${index}`, 'Ann', 'Vale'));
  const careless = scripted(() => searchset([...people, ...crowd]));
  expect(await found(careless, { name: 'Marsh' })).toEqual(['c']);
  const { patients, isTruncated } = await searchPatients(careless, { name: 'Vale' });
  expect([patients.length, isTruncated]).toEqual([50, true]);
});

test('a search that cannot be made says what to do', async () => {
  const epic = await connect({ profile: 'epic' });
  await expect(found(epic, { name: 'Marsh' })).rejects.toThrow('needs more to search on');
  expect(await found(epic, { name: 'Marsh', birthdate: '1950-06-15' })).toEqual(['c']);
  await expect(found(epic, { name: ' , ' })).rejects.toThrow('nothing to search for');
  await expect(found(epic, { birthdate: '3/2/61' })).rejects.toThrow('1980-01-31');
  await expect(
    found(
      scripted(() => 403),
      { name: 'Ann' },
    ),
  ).rejects.toMatchObject({ code: 'forbidden' });
  await expect(
    found(
      scripted(() => 500),
      { name: 'Ann' },
    ),
  ).rejects.toMatchObject({ code: 'unavailable' });
});

test.each(Object.keys(profiles))('%s lists its Groups and its Lists of patients', async (profile) => {
  const fhir = await connect({ profile });
  expect(await listCohorts(fhir)).toEqual([
    { reference: 'Group/all', name: 'All patients', size: 3 },
    { reference: 'Group/first-five', name: 'First five patients', size: 3 },
    { reference: 'Group/clinic', name: 'Gout clinic', size: 2 },
    { reference: 'List/last-three', name: 'Last three patients', size: 3 },
  ]);
  expect(await cohortMembers(fhir, 'Group/clinic')).toEqual({ ids: ['a', 'b'], excluded: { inactive: 1 } });
});

test('a clinician finds only their own patients, and no cohort without its scope', async () => {
  const locum = await connect({ clinician: 'locum' });
  expect(await found(locum, { name: 'Ann' })).toEqual([]);
  expect((await cohortMembers(locum, 'List/last-three')).ids).toEqual(['a', 'c']);
  expect((await listCohorts(locum)).map(({ size }) => size)).toEqual([2, 2, 1, 2]);
  const unscoped = await connect({ more: [] });
  expect(await listCohorts(unscoped)).toEqual([]);
  await expect(cohortMembers(unscoped, 'Group/all')).rejects.toMatchObject({ code: 'forbidden' });
});

test('every member who is left out is counted', async () => {
  const members = [
    member('Patient/a'),
    member('http://127.0.0.1:80/fhir/Patient/b/_history/2'),
    member('Patient/a'),
    member('http://127.0.0.1/other/Patient/c'),
    member('Patient/d', { period: { end: '2001' } }),
    member('Practitioner/e'),
    { entity: { display: 'Someone' } },
    'nonsense',
  ];
  const entry = [{ item: { reference: 'Patient/a' }, deleted: true }];
  const server = scripted((url) =>
    url === 'Group/1' ? { ...clinic, member: members } : { resourceType: 'List', entry },
  );
  expect(await cohortMembers(server, 'Group/1')).toEqual({
    ids: ['a', 'b'],
    excluded: { repeated: 1, 'on another server': 1, inactive: 1, 'not a patient': 3 },
  });
  expect(await cohortMembers(server, 'List/2')).toEqual({ ids: [], excluded: { deleted: 1 } });
  for (const reference of ['Patient/a', 'Group/..', 'Group/1/$export'])
    await expect(cohortMembers(server, reference)).rejects.toMatchObject({ code: 'bad-input' });
});

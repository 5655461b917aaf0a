import { expect, test } from 'vitest';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { study } from './studies.ts';

const analysed = (rows) => analyseAgreement(rows, { resamples: 300 });
const blockOf = (rows) => analysed(rows).criteria.accuracy;
const indexOf = (row) => Number(row.case.slice(1));
const isJury = ({ role }) => role === 'jury';
const onBoth = (rows) =>
  ['accuracy', 'clarity'].flatMap((criterion) => rows.map((row) => ({ ...row, criterion })));
const notes = ({ caveats }) => caveats.map(({ text }) => text).join(' ');

test('clinicians must agree on the items that the jury scored', () => {
  const bunched = study({ items: 60, noise: 3.5 });
  // Four items, too few to count as a gap, on which clinicians agree and which lie far apart.
  const others = study({ items: 4, noise: 0, model: 'sim/other' })
    .filter((row) => !isJury(row))
    .map((row) => ({ ...row, score: indexOf(row) % 2 ? 13 : -7 }));
  const { clinicians, jury } = blockOf([...bunched, ...others]);
  expect(clinicians.icc['ICC(2,1)'].estimate).toBeGreaterThan(0.4);
  expect(jury.verdict).toBe('insufficient evidence');
  expect(jury.verdictReason).toMatch(/^The clinicians agree too little .* that the jury is compared on/);
});

test.each([
  [12, 'non-inferior'],
  [13, 'insufficient evidence'],
])('%d missing jury scores of 120 are counted, and the verdict is %s', (missing, verdict) => {
  const block = blockOf(study().filter((row) => !isJury(row) || indexOf(row) >= missing));
  expect(notes(block)).toContain(`no score for ${missing} of the 120 items`);
  expect(block.jury).toMatchObject({ verdict, needed: null });
});

test('missing scores do not spare an inferior jury', () => {
  const rows = study({ jury: () => 4 }).filter((row) => !isJury(row) || indexOf(row) >= 40);
  expect(blockOf(rows).jury.verdict).toBe('inferior');
});

test('a juror who lacks a criterion is named, and the composite does not pass without them', () => {
  const second = study({ juror: 'sim/second' }).filter(isJury);
  const { composite } = analysed([...onBoth(study()), ...second]);
  expect(notes(composite)).toMatch(/sim\/second has no overall score for 120 of .* never scored clarity/);
  expect(composite.jury).toMatchObject({ verdict: 'insufficient evidence', needed: null });
});

test('a criterion that no juror scored is named', () => {
  const { composite } = analysed(
    onBoth(study()).filter((row) => !isJury(row) || row.criterion === 'clarity'),
  );
  expect(notes(composite)).toMatch(/never scored accuracy.*no verdict/);
});

test('ratings that the composite leaves out are counted', () => {
  const rows = onBoth(study()).filter((row) => row.rater !== 'r0' || row.criterion === 'clarity');
  expect(notes(analysed(rows).composite)).toContain('leave out 120 ratings');
});

test('items with a blank patient are not patients', () => {
  const { jury } = blockOf(study().map((row) => (indexOf(row) < 10 ? row : { ...row, patient: undefined })));
  expect(jury.verdictReason).toContain('has 5. That leaves out 110 items whose patient is blank.');
  // 25 more patients, each with two items and three raters.
  expect(jury).toMatchObject({ verdict: 'insufficient evidence', needed: { patients: 25, ratings: 150 } });
});

test('more ratings are not promised to settle it while clinicians disagree', () => {
  const { clinicians, jury } = blockOf(study({ items: 12, noise: 5 }));
  const { estimate, upper } = clinicians.icc['ICC(2,1)'];
  expect([estimate < 0.4, upper > 0.4]).toEqual([true, true]);
  expect(jury.verdictReason).not.toContain('would settle it');
  expect(jury.verdictReason).toContain('only if the clinicians come to agree better');
});

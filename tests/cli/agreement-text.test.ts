import { expect, test } from 'vitest';
import { agreementText } from '../../server/cli/text/agreement.ts';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { study } from '../report/studies.ts';

const textOf = (rows, options = {}) => agreementText(analyseAgreement(rows, { resamples: 100, ...options }));

test('the verdict comes first, and says when it is provisional', () => {
  expect(textOf(study(), { planned: { ratings: 400, done: 360 } })).toMatch(
    /^Can the jury stand in for a clinician\? Yes: non-inferior\.\nThis is provisional/,
  );
});

test('criteria that share no item are shown one by one', () => {
  const clarity = study({ model: 'sim/other' }).map((row) => ({ ...row, criterion: 'clarity' }));
  expect(textOf([...study(), ...clarity])).toMatch(
    /^No clinician scored one item on every[^]*\nclarity .* non-inferior/,
  );
});

test('the headline names an inferior criterion that the mean hides', () => {
  const rows = ['accuracy', 'clarity', 'tone'].flatMap((criterion) =>
    study({ jury: (truth) => truth + (criterion === 'accuracy' ? 1.2 : 0) }).map((row) => ({
      ...row,
      criterion,
    })),
  );
  expect(textOf(rows)).toMatch(/^Can .* Yes: non-inferior\.\nOn accuracy alone, the jury is inferior\./);
  expect(textOf(rows.filter(({ criterion }) => criterion !== 'accuracy'))).not.toContain('alone');
});

import { seededRandom } from '../../server/random.ts';
import { readSheets } from '../../server/report/sheets/read.ts';
import { csvSheet } from '../../server/report/sheets/sheet.ts';

export const readCsv = (text: string) => readSheets({ sheets: [csvSheet(text, 'r.csv')], saved: [] }).ratings;

/** A simulated study on one criterion. `jury` turns an item's true score into the juror's. */
export function study({
  items = 120,
  perPatient = 2,
  raters = 3,
  noise = 1,
  jury = (truth: number, _random: () => number) => truth,
  juror = 'sim/juror',
  model = 'sim/model',
} = {}) {
  const random = seededRandom(5);
  return Array.from({ length: items }, (_, index) => {
    const truth = 1 + 4 * random();
    const item = {
      item: `${model}-${index}`,
      criterion: 'accuracy',
      patient: `p${Math.floor(index / perPatient)}`,
      case: `c${index}`,
      model,
    };
    return [
      ...Array.from({ length: raters }, (_, rater) => ({
        ...item,
        rater: `r${rater}`,
        role: 'clinician',
        score: truth + noise * (2 * random() - 1),
      })),
      { ...item, rater: juror, role: 'jury', score: jury(truth, random) },
    ];
  }).flat();
}

import { builtIn } from '../../server/models/candidate.ts';
import { randomId, seededRandom } from '../../server/random.ts';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { prepareStudy } from '../../server/study/set-up/prepare.ts';
import { planSheets } from '../../server/study/rating/sheets.ts';

/** A study that is open for rating, with no chart or text behind it. */
export function simulatedStudy({ patients, perPatient = 3, models: count = 2, random = seededRandom(1) }) {
  const models = Array.from({ length: count }, (_, index) => builtIn(`baseline/m${index}`));
  const plan = { iss: '', lead: '', scenarios: [], models, jurors: [], perPatient, seed: 1, hours: 24 };
  const study = prepareStudy({ ...plan, ratersPerItem: 3, rubric: defaultRubric }, 0);
  study.cases = Array.from({ length: patients * perPatient }, (_, index) => ({
    id: `c${index}`,
    patients: [`P${index % patients}`],
    metrics: ['jury_score'],
  }));
  study.items = study.cases.flatMap(({ id }) =>
    models.map((model) => ({
      id: randomId('i'),
      case: id,
      model: model.id,
      status: 'ok',
      replies: ['Text.'],
    })),
  );
  study.sheets = planSheets(study, random);
  return study;
}

import { expect, it } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { juryBias } from '../../server/report/audit/jury-bias.ts';
import { familyOf } from '../../server/report/audit/model-family.ts';
import { beyondChance, clusteredSlope } from '../../server/stats/slope.ts';

const [GPT, CLAUDE, LLAMA] = ['azure/gpt-4o', 'anthropic/claude-opus', 'local/llama-3'];
const fair = () => 0;
const likes =
  (family) =>
  ({ model }) =>
    model.includes(family) ? 0.5 : 0;

/** Simulated scores. Longer answers are truly better, and GPT's are longer; each juror adds its own extra. */
function study(extras, { seed = 1, clinicians = ['R1', 'R2'] } = {}) {
  const random = seededRandom(seed);
  const noise = () => random() - 0.5;
  return Array.from({ length: 80 }, (_, index) =>
    ['openai/gpt-5-mini', 'anthropic/claude-haiku'].flatMap((model) => {
      const doublings = 2 * noise() + (model.includes('gpt') ? 1 : 0);
      const about = {
        item: `${index} ${model}`,
        patient: `P${index >> 1}`,
        case: `c${index}`,
        model,
        words: 100 * 2 ** doublings,
      };
      const quality = 3 + 0.5 * doublings + noise();
      const row = (rater, role, extra) => ({
        ...about,
        rater,
        role,
        criterion: 'accuracy',
        score: quality + extra + noise(),
      });
      return [
        ...clinicians.map((rater) => row(rater, 'clinician', 0)),
        ...Object.entries(extras).map(([rater, extra]) => row(rater, 'jury', extra({ model, doublings }))),
      ];
    }),
  ).flat();
}

const named = (rows) =>
  juryBias(rows).jurors.flatMap(({ id, verbosity, selfPreference }) => [
    ...(verbosity.leaning ? [`${id} ${verbosity.leaning} length`] : []),
    ...(selfPreference.leaning ? [`${id} ${selfPreference.leaning} family`] : []),
  ]);
const jurorIn = (rows, id) => juryBias(rows).jurors.find((each) => each.id === id);

it('finds the juror that likes length, and by how much', () => {
  const rows = study({ [GPT]: fair, [LLAMA]: ({ doublings }) => 0.4 * doublings });
  expect(named(rows)).toEqual([`${LLAMA} for length`]);
  expect(jurorIn(rows, LLAMA).verbosity.estimate).toBeCloseTo(0.4, 1);
});

it('finds the juror that likes its own family, and blames neither its rival nor length', () => {
  const rows = study({ [GPT]: likes('gpt'), [CLAUDE]: fair });
  expect(named(rows)).toEqual([`${GPT} for family`]);
  const { lower, upper } = jurorIn(rows, GPT).selfPreference.againstClinicians;
  expect(lower < 0.5 && 0.5 < upper && upper - lower < 0.3).toBe(true);
});

it('does not take a style that all jurors like for self-preference', () => {
  expect(named(study({ [GPT]: likes('gpt'), [CLAUDE]: likes('gpt'), [LLAMA]: likes('gpt') }))).toEqual([]);
});

it('without clinicians, measures against a juror with no stake, or says that there is none', () => {
  const extras = { [GPT]: likes('gpt'), [CLAUDE]: fair };
  const rows = study({ ...extras, [LLAMA]: fair }, { clinicians: [] });
  expect(named(rows)).toEqual([`${GPT} for family`]);
  expect(jurorIn(rows, GPT).verbosity).toMatchObject({
    estimate: null,
    reason: 'There are no clinician ratings yet.',
  });
  expect(jurorIn(rows, LLAMA).selfPreference.againstJurors.reason).toBe('No answer is from its family.');
  expect(jurorIn(study(extras, { clinicians: [] }), CLAUDE).selfPreference.peersHaveStake).toBe(true);
});

it('rarely names a bias where there is none, and its intervals cover zero', () => {
  const studies = Array.from({ length: 100 }, (_, seed) =>
    study({ [GPT]: fair, [CLAUDE]: fair, [LLAMA]: fair }, { seed }),
  );
  expect(studies.filter((rows) => named(rows).length > 0).length).toBeLessThanOrEqual(7);
  const covering = studies
    .map((rows) => juryBias(rows).verbosity)
    .filter(({ lower, upper }) => lower < 0 && upper > 0);
  expect(covering.length).toBeGreaterThanOrEqual(90);
});

it('says why where lengths and models are unknown, and copes with no rows', () => {
  const bare = study({ [GPT]: fair }).map((row) => ({ ...row, words: undefined, model: undefined }));
  expect(jurorIn(bare, GPT)).toMatchObject({
    verbosity: { estimate: null, reason: 'The answers’ lengths are not known.' },
    selfPreference: { againstClinicians: { reason: 'It is not known which model wrote each answer.' } },
  });
  expect(juryBias([]).jurors).toEqual([]);
});

it.each([
  ['azure/o3-mini', 'gpt'],
  ['bedrock/us.anthropic.claude-3-7-sonnet', 'claude'],
  ['local/meta-llama/Meta-Llama-3.3-70B', 'llama'],
  ['local/DeepSeek-R1-Distill-Llama-70B', 'deepseek'],
  ['ollama/medgemma:27b', 'gemini'],
  ['ollama/phi4', 'phi'],
])('takes %s for the family %s', (id, family) => expect(familyOf(id)).toBe(family));

it('gives the jackknife error of a slope', () => {
  // Each cluster is a pair in its own stratum, so this is a paired t test of 1, 2, 3, 4, 5: 3 ± √(2.5 / 5).
  const pairs = [1, 2, 3, 4, 5].map((rise) =>
    [0, 1].map((x) => ({ x, y: 7 * rise + x * rise, stratum: String(rise) })),
  );
  expect(clusteredSlope(pairs)).toEqual({
    estimate: 3,
    error: { standard: expect.closeTo(Math.sqrt(0.5)), df: 4 },
  });
});

it('steps down as Holm does', () => {
  // Two-sided p of 0.003, 0.021 and 0.072, against 0.05/3, 0.05/2 and 0.05.
  const slopes = [3, -2.3, 1.8].map((estimate) => ({ estimate, error: { standard: 1, df: 10_000 } }));
  expect([...beyondChance(slopes)]).toEqual(slopes.slice(0, 2));
  expect(beyondChance([slopes[1], slopes[2], { ...slopes[2] }]).size).toBe(0);
});

it('counts a team by its members, and leaves out a mixed or unknown one', () => {
  const rows = study({ [GPT]: likes('gpt'), [CLAUDE]: fair }).map((row) =>
    row.model.includes('gpt') ? { ...row, model: 'team/board' } : row,
  );
  const leaning = (...ids) =>
    juryBias(rows, [{ id: 'team/board', members: ids.map((id) => ({ id })) }]).jurors.find(
      ({ id }) => id === GPT,
    ).selfPreference.leaning;
  expect([leaning('a/gpt-5', 'a/o3+tools'), leaning('a/gpt-5', LLAMA), leaning()]).toEqual([
    'for',
    null,
    null,
  ]);
});

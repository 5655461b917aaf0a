import { buildCases } from '../../../server/cases/build.ts';
import { promptText } from '../../../server/cases/case.ts';
import { loadScenarios } from '../../../server/cases/library.ts';
import { chartOf, patient, visit } from '../../chart/records.ts';

const library = await loadScenarios();

/** An hour of the nth day of 2020. */
export const at = (day, hour = 12) => new Date(Date.UTC(2020, 0, day, hour)).toISOString();

export const stay = (from, to, fields = {}) => visit(from, to, { class: { code: 'IMP' }, ...fields });

export const dosed = (text, end) => ({
  dosageInstruction: [{ text, timing: { repeat: { boundsPeriod: { end } } } }],
});

/** Every case of a bundled scenario under each seed, oldest first, and why there was none. */
export async function ask(id, resources, { seeds = 1, person = {} } = {}) {
  const scenario = library.find((each) => each.id === id);
  const { timeline } = await chartOf([patient(person), ...resources], scenario.needs);
  const built = Array.from({ length: seeds }, (_, seed) =>
    buildCases({
      charts: [{ code: 'P01', timeline }],
      scenarios: [scenario],
      perPatient: 99,
      seed,
      contextTokens: null,
    }),
  );
  const cases = built.flatMap((each) =>
    each.cases.map((one) => ({ ...one.reference, prompt: promptText(one) })),
  );
  return { cases, first: cases[0], reason: built[0].skipped[0]?.reason };
}

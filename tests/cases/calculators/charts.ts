import { buildCases } from '../../../server/cases/build.ts';
import { loadScenarios } from '../../../server/cases/library.ts';
import { scenarioSchema } from '../../../server/cases/scenario.ts';
import { chartOf, coded, lab, patient, problem } from '../../chart/records.ts';

export const library = await loadScenarios();

export const day = (offset, hour = 9) => new Date(Date.UTC(2020, 5, 30 + offset, hour)).toISOString();

export const result = ([code, value, unit, comparator], when = day(0)) =>
  lab(when, 0, { code: coded(code, `Test ${code}`), valueQuantity: { value, unit, comparator } });

export const diagnosis = (text, code, fields = {}) =>
  problem(text, {
    ...(code && { code: coded(code, text, 'http://hl7.org/fhir/sid/icd-10-cm') }),
    recordedDate: day(-100),
    ...fields,
  });

/** The case that a bundled scenario gives on day 0 for a woman of 72, or why it gives none. */
export async function askedToday(id, records, { person = {}, reference = {}, seed = 1 } = {}) {
  const bundled = library.find((each) => each.id === id);
  const scenario = scenarioSchema.parse({ ...bundled, reference: { ...bundled.reference, ...reference } });
  const { timeline } = await chartOf(
    [patient({ birthDate: '1948-01-01', ...person }), ...records],
    scenario.needs,
  );
  const charts = [{ code: 'P01', timeline }];
  const { cases, skipped } = buildCases({
    charts,
    scenarios: [scenario],
    perPatient: 99,
    seed,
    contextTokens: null,
  });
  return (
    cases.find(({ turns }) => turns[0].indexTime >= Date.parse(day(0, 0))) ??
    skipped[0]?.reason ??
    'only earlier'
  );
}

import { buildCases } from '../../server/cases/build.ts';
import { loadScenarios } from '../../server/cases/scenario.ts';
import { chartOf } from '../chart/records.ts';

export const scenarios = await loadScenarios();

/** Reads what all scenarios need, and builds every case of one, or of all. */
export async function build(resources, only, plan = {}) {
  const { timeline } = await chartOf(
    resources,
    scenarios.flatMap(({ needs }) => needs),
  );
  return buildCases({
    charts: [{ code: 'P01', timeline }],
    scenarios: scenarios.filter(({ id }) => !only || id === only),
    perPatient: 1000,
    seed: 1,
    contextTokens: null,
    ...plan,
  });
}

import { UserError } from '../errors.ts';
import type { Scenario } from './scenario.ts';

/** In the library's own order. The id `all` stands for every one. */
export function selectScenarios(library: Scenario[], ids: string[]): Scenario[] {
  const known = library.map(({ id }) => id);
  const unknown = ids.find((id) => id !== 'all' && !known.includes(id));
  if (unknown !== undefined) {
    throw new UserError(
      'bad-input',
      `There is no scenario "${unknown}".`,
      `Choose from ${known.join(', ')}, or all.`,
    );
  }
  return library.filter(({ id }) => ids.includes('all') || ids.includes(id));
}

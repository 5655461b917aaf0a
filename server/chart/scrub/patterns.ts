import { unique } from '../../collections.ts';
import { NUMBER_RULES } from './numbers.ts';
import { INTRODUCTIONS, PEOPLE_RULES } from './people.ts';
import { PLACE_RULES } from './places.ts';
import { spansOf } from './spans.ts';

/** Identifiers that the chart does not list, told by their shape or by the words around them. */
export const PATTERN_RULES = [...NUMBER_RULES, ...PLACE_RULES, ...PEOPLE_RULES];

/** People whom one note introduces, and whom another may call by name alone. */
export const namesIntroducedIn = (text: string): string[] =>
  /[A-Z]/.test(text)
    ? unique(spansOf(text, INTRODUCTIONS).map(({ start, end }) => text.slice(start, end)))
    : [];

import { escapeRegExp } from 'es-toolkit';
import { hasCode } from '../../chart/needs.ts';
import { DAY, dayLabel } from '../../chart/time.ts';
import { isQuantity, type ChartEvent, type Value } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { shown } from '../entries.ts';
import { spaced } from '../words.ts';
import { affirmedClauses } from './affirmed.ts';
import { symptoms, tests, type Test } from './finding-tables.ts';

/** What is older than this at the cut belongs to another illness. */
const RECENT = 14 * DAY;

const SIDES = ['low', 'high'] as const;
const labelOf = (test: Test, side: string): string => `${side} ${test.names[0]}`;
const ADJECTIVES = {
  low: ['low', 'decreased', 'reduced'],
  high: ['high', 'elevated', 'increased', 'raised'],
};

const phrases = [
  ...symptoms.map((names) => ({ label: names[0]!, names })),
  ...tests.flatMap((test) =>
    SIDES.map((side) => ({
      label: labelOf(test, side),
      names: [
        ...test.words[side],
        ...test.names.flatMap((name) =>
          ADJECTIVES[side].flatMap((word) => [
            `${word} ${name}`,
            `${word} serum ${name}`,
            `${name} is ${word}`,
          ]),
        ),
      ],
    })),
  ),
].map(({ label, names }) => ({ label, pattern: new RegExp(names.map(spaced).join('|')) }));

const inWords = (clauses: string[]): string[] => {
  const text = clauses.map(spaced).join('.');
  return phrases.filter(({ pattern }) => pattern.test(text)).map(({ label }) => label);
};

/** Undefined where the unit is not the one that the limits are in. */
function sideOf(test: Test, number: number, unit: string): string | undefined {
  let value = number;
  if (test.isCount) {
    if (/^\s*(?:cells)?\/\s?(?:mm|[μµu]L)/i.test(unit)) value /= 1000;
    else if (!/^\s*(?:[x×]\s*)?10/.test(unit)) return undefined;
  } else if (test.names[0] === 'temperature' && /^\s*(?:°|\[deg)? ?F/.test(unit)) value = (value - 32) / 1.8;
  else if (!test.unit.test(unit)) return undefined;
  return value < test.limits.low ? 'low' : value > test.limits.high ? 'high' : 'normal';
}

const stated = tests.map((test) => ({
  test,
  pattern: new RegExp(
    String.raw`(?<![\w-]|urine |urinary |fluid |CSF )(?:${test.names.map(escapeRegExp).join('|')})(?!\w)(?:(?! and )[^\d,]){0,30}(\d[\d,]*(?:\.\d+)?)(.{0,12})`,
    'i',
  ),
}));

/** The symptoms and abnormal results that a vignette gives its patient. */
export function findingsIn(vignette: string): Set<string> {
  const clauses = affirmedClauses(vignette);
  const measured = stated.flatMap(({ test, pattern }) =>
    clauses.flatMap((clause) => {
      const [, number, unit] = pattern.exec(clause) ?? [];
      const side = number && sideOf(test, Number(number.replaceAll(',', '')), unit!);
      return side && side !== 'normal' ? labelOf(test, side) : [];
    }),
  );
  return new Set([...inWords(clauses), ...measured]);
}

export const testOf = ({ codes }: { codes: string[] }): Test | undefined =>
  tests.find((test) => hasCode(codes, test.codes));

export interface Finding {
  /** The entry that shows it. */
  event: ChartEvent;
  /** What the entry says, and when. */
  detail: string;
}

/** The findings of the present illness, by label. Of each test, only the latest result counts. */
export function findingsAt(view: ChartView): Map<string, Finding> {
  const found = new Map<string, Finding>();
  const recent = (event: ChartEvent): boolean => event.happened.at >= view.index.at - RECENT;
  const add = (label: string, event: ChartEvent, what: string): unknown =>
    found.set(label, { event, detail: `${what}, ${dayLabel(event.happened, view.index)}` });

  for (const event of shown(view, 'DocumentReference', 'Encounter', 'Condition').filter(recent))
    for (const label of inWords(affirmedClauses(`${event.name}. ${event.text ?? ''}`)))
      add(label, event, event.name);

  for (const event of shown(view, 'Observation').filter(recent)) {
    const parts: { codes: string[]; value?: Value; flag?: string }[] = [event, ...(event.components ?? [])];
    for (const { codes, value, flag } of parts) {
      const test = testOf({ codes });
      if (!test || !isQuantity(value)) continue;
      const side = sideOf(test, value.number, value.unit) ?? SIDES.find((each) => flag?.endsWith(each));
      for (const each of SIDES) found.delete(labelOf(test, each));
      if (side && side !== 'normal') add(labelOf(test, side), event, `${value.number} ${value.unit}`.trim());
    }
  }
  return found;
}

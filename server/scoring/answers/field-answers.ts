import { meanOf } from '../../stats/mean.ts';
import { isNumber, normalised } from '../words.ts';
import { plainLines } from './closed-answer.ts';
import { BULLET } from './list-answers.ts';
import type { ReferenceOf } from './reference-of.ts';

type Fields = ReferenceOf<'fields'>;
type Outcome = 'right' | 'wrong' | 'unanswered';

const NOT_APPLICABLE = /^(?:n\/a|not applicable)$/i;
const ABSTAINS =
  /^(?:i(?: am|['’]m)? )?(?:(?:can ?not|can['’]t|unable to|not able to) (?:be )?(?:tell|say|determine|identif|assess|answer)|(?:do not|don['’]t) know|abstain|(?:unknown|unsure|uncertain|unclear|undetermined|indeterminate|not (?:known|sure)|null|n\/a)\s*(?:$|[.,;(]))/i;

/** A unit or a remark in brackets may follow a value. */
function isValue(given: string, wanted: string): boolean {
  const [said, right] = [normalised(given), normalised(wanted)];
  if (said === right || normalised(given.replace(/\(.*/, '')) === right) return true;
  return (
    isNumber(right) &&
    said.startsWith(`${right} `) &&
    /^[^\d,;]*(?:1\.73 ?m2?)?$/.test(said.slice(right.length)) &&
    !/\b(?:or|to)\b/.test(said)
  );
}

const keyOf = (name: string): string => normalised(name).replaceAll(' ', '');

/** The members of JSON objects are found one by one, so that a fence, a wrapper or a cut-off end does no harm. */
const MEMBER = /"([^"\n]+)"\s*:\s*(?:"((?:[^"\\]|\\.)*)"|(-?[\d.]+|true|false|null)|(\[[^[\]{}]*\]))/g;
const YES_NO: Record<string, string> = { true: 'yes', false: 'no' };

/** By field; of two values for one, the later. */
function valuesIn(output: string): Map<string, string> {
  const lines = plainLines(output).flatMap((line) => {
    const [, name, value] = /^(.+?): *(.+)/s.exec(line.replace(BULLET, '')) ?? [];
    return name && value ? [[keyOf(name), value] as const] : [];
  });
  const members = Array.from(
    output.matchAll(MEMBER),
    ([, name, text, bare = '', list]) => [keyOf(name!), text ?? list ?? YES_NO[bare] ?? bare] as const,
  );
  return new Map([...lines, ...members]);
}

/** For each field that applies. Null where the output neither names a field nor abstains. */
function outcomesOf(output: string, { fields }: Fields): Map<string, Outcome> | null {
  const given = valuesIn(output);
  const namesAny = Object.keys(fields).some((name) => given.has(keyOf(name)));
  const closing = plainLines(output).at(-1) ?? '';
  if (!namesAny && !ABSTAINS.test(closing.replace(/^answer: */i, ''))) return null;
  function outcomeOf(said: string | undefined, wanted: string[]): Outcome {
    if (!said) return 'unanswered';
    // "Unknown" may be the right value.
    if (wanted.some((each) => isValue(said, each))) return 'right';
    return ABSTAINS.test(said) ? 'unanswered' : 'wrong';
  }
  return new Map(
    Object.entries(fields)
      .filter(([, wanted]) => !NOT_APPLICABLE.test(wanted[0]!))
      .map(([name, wanted]) => [keyOf(name), outcomeOf(given.get(keyOf(name)), wanted)]),
  );
}

/** Null where the output cannot be read, and undefined where there is no field to count. */
type FieldScorer = (output: string, reference: Fields) => number | null | undefined;

const shareOf =
  (counts: (outcome: Outcome) => boolean): FieldScorer =>
  (output, reference) => {
    const outcomes = outcomesOf(output, reference);
    return outcomes && (meanOf(Array.from(outcomes.values(), (each) => Number(counts(each)))) ?? undefined);
  };

export const fieldMatch = shareOf((outcome) => outcome === 'right');

export const fieldCoverage = shareOf((outcome) => outcome !== 'unanswered');

export const answeredFieldMatch: FieldScorer = (output, reference) => {
  const answered = fieldCoverage(output, reference);
  return answered ? fieldMatch(output, reference)! / answered : undefined;
};

export const oneFieldMatch =
  (field: string): FieldScorer =>
  (output, reference) => {
    const wanted = Object.entries(reference.fields).find(([name]) => keyOf(name) === field)?.[1];
    if (!wanted || NOT_APPLICABLE.test(wanted[0]!)) return undefined;
    const outcomes = outcomesOf(output, reference);
    return outcomes && Number(outcomes.get(field) === 'right');
  };

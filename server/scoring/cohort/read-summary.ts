import { escapeRegExp } from 'es-toolkit';
import type { Findings } from '../../cases/cohort/references.ts';
import { unique } from '../../collections.ts';

export type Direction = Findings['outcomes'][number]['direction'];

export interface Summary {
  /** By the position of each outcome that is named: every direction that it is given. */
  directions: Map<number, Direction[]>;
  /** The whole text, each part with the outcomes that it speaks of. */
  passages: { text: string; outcomes: number[] }[];
  /** Whether it says of anything that it did not differ. */
  saysNoDifference: boolean;
}

// Names are swapped for private-use characters, so that "low-density" is no direction and "A1c" no number.
const [EXPOSED, COMPARATOR, FIRST_OUTCOME] = ['\uE000', '\uE001', 0xe002];
const OUTCOME = /[\uE002-\uF8FF]/g;
const GROUP = /[\uE000\uE001]/g;

const NONE =
  /\bnon ?significan|\b(?:no|not|none|neither|nor|without|cannot)\b(?: \S+){0,4}? (?:p (?:[<≤]|of|value)|significan|differ|change|effect|affect|associat|evidence|link|reduc|increas|lower|higher|rais)|\b(?:insignificant|similar(?!ly,)|comparable|unchanged|the same|inconclusive|due to chance)|^ ?(?:not|no) (?:for |in |of )?[\uE002-\uF8FF]/;
const HIGHER =
  /\b(?:higher|greater|more|longer|larger|increas\w+|rais\w+|elevat\w+|rose|doubl\w+|twice|excess)\b/;
const LOWER = /\b(?:lower\w*|less|fewer|shorte\w+|smaller|reduc\w+|decreas\w+|fell|cut|halved|drop\w*)\b/;
const NO_DIRECTION =
  /\b(?:(?:more|less|greater) than [\d.]+|(?:lower|upper) (?:limit|bound)|more (?:research|stud\w+))/g;
const AGAINST = /\b(?:than|compared (?:with|to)|versus|vs|relative to|against)\b(?: [a-z\d.%/]+){0,5} ?$/;
const WITHOUT =
  /\b(?:without|non|no|not (?:on|taking|given|prescribed|receiving))(?: an?| any| recorded)* \uE000/g;
const OTHERS = /\b(?:those (?:without|who (?:did|were) not)|unexposed|control group|controls)\b/g;
const REFERS_BACK = /^\W*(?:this|that|it|however|but|the (?:difference|result|effect))\b/;

const SENTENCE_END = /(?<!\bvs)[.!?](?: |$)/;
const CLAUSE_END = /;|\b(?:but|while|whereas|although|though|yet)\b/;
const PHRASE_END = /, |\b(?:and|or)\b/;

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\p{Co}|[*_`#]/gu, '')
    .replace(/n['’]t\b/g, ' not')
    .replace(/[−–‑]/g, '-')
    .replace(/(?<=\p{L})-(?=\p{L})|[^\S\n]+/gu, ' ');

function masked(output: string, { outcomes, exposed, comparator }: Findings): string {
  const marks = new Map([
    ...outcomes.flatMap(({ names }, position) =>
      names.map((name) => [plain(name), String.fromCharCode(FIRST_OUTCOME + position)] as const),
    ),
    ...exposed.map((name) => [plain(name), EXPOSED] as const),
    ...comparator.map((name) => [plain(name), COMPARATOR] as const),
  ]);
  const longestFirst = [...marks.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const names = new RegExp(`(?<![\\p{L}\\d])(${longestFirst.join('|')})(?:e?s)?(?![\\p{L}\\d])`, 'gu');
  return plain(output)
    .replace(/^ ?(?:\d+[.)]|[-•]) /gm, '')
    .replace(names, (_, name: string) => marks.get(name)!)
    .replace(WITHOUT, COMPARATOR)
    .replace(OTHERS, COMPARATOR);
}

/** Splits outside brackets only. */
function split(text: string, separator: RegExp): string[] {
  const hidden = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => '_'.repeat(aside.length));
  const ends = [...hidden.matchAll(new RegExp(separator, 'g'))];
  return [...ends, undefined].map((end, position) => {
    const start = ends[position - 1];
    return text.slice(start ? start.index + start[0].length : 0, end?.index);
  });
}

const outcomesIn = (text: string): number[] =>
  unique(text.match(OUTCOME) ?? []).map((mark) => mark.charCodeAt(0) - FIRST_OUTCOME);

/** Whether the text says how the comparator fared, as "higher with placebo" does. Undefined if it names no group. */
function isTurned(text: string): boolean | undefined {
  const groups = [...text.replace(/\([^()]*\)/g, '').matchAll(GROUP)].map(({ 0: mark, index, input }) => ({
    isComparator: mark === COMPARATOR,
    isYardstick: AGAINST.test(input.slice(Math.max(0, index - 80), index)),
  }));
  const subject = groups.find(({ isYardstick }) => !isYardstick) ?? groups[0];
  return subject && subject.isComparator !== subject.isYardstick;
}

function directionIn(phrase: string, turned: boolean): Direction | undefined {
  if (NONE.test(phrase)) return 'none';
  const [isUp, isDown] = [HIGHER, LOWER].map((words) => words.test(phrase.replace(NO_DIRECTION, '')));
  if (isUp === isDown) return undefined;
  return isUp === turned ? 'lower' : 'higher';
}

interface Phrase {
  text: string;
  outcomes: number[];
  direction: Direction | undefined;
}

/** In "reduced stroke and death" a list takes its direction from before it, and in "stroke and death fell" from after. */
function sharedDirection(phrases: Phrase[], position: number): Direction | undefined {
  const before = phrases.slice(0, position).findLast(({ direction }) => direction);
  const after = phrases.slice(position + 1).find(({ direction }) => direction);
  const leads = before && directionIn(before.text.split(OUTCOME)[0]!, false);
  return (leads ? before : (after ?? before))?.direction;
}

/** Reads English prose or a list by rule: which outcomes it names, and what it says of each. */
export function readSummary(output: string, findings: Findings): Summary {
  const text = masked(output, findings);
  const summary: Summary = { directions: new Map(), passages: [], saysNoDifference: NONE.test(text) };
  /** The last statement of each outcome now spoken of, which the words that follow may complete or take back. */
  let open: { outcome: number; direction: Direction | undefined }[] = [];
  const statements: typeof open = [];

  for (const line of text.split('\n')) {
    if (!line.trim() && open.every(({ direction }) => direction)) open = [];
    for (const sentence of split(line, SENTENCE_END)) {
      let isSameSubject = REFERS_BACK.test(sentence);
      let turned = isTurned(sentence) ?? false;
      for (const clause of split(sentence, CLAUSE_END)) {
        turned = isTurned(clause) ?? turned;
        const phrases = split(clause, PHRASE_END).map((phrase): Phrase => {
          const outcomes = outcomesIn(phrase);
          if (outcomes.length > 0) turned = isTurned(phrase) ?? turned;
          return { text: phrase, outcomes, direction: directionIn(phrase, turned) };
        });
        let listed: typeof open = [];
        phrases.forEach(({ text: phrase, outcomes, direction }, position) => {
          if (outcomes.length > 0) {
            const stated = direction ?? sharedDirection(phrases, position);
            const own = outcomes.map((outcome) => ({ outcome, direction: stated }));
            statements.push(...own);
            open = [...listed, ...own];
            // Figures belong to the outcome before them, or to a list of outcomes that has had none yet.
            listed = /\d/.test(phrase) ? [] : open;
            isSameSubject = true;
          } else if (direction) {
            const takesBack = direction === 'none' && isSameSubject && /significan|chance/.test(phrase);
            for (const statement of open)
              if (takesBack || !statement.direction) statement.direction = direction;
          }
          summary.passages.push({ text: phrase, outcomes: open.map(({ outcome }) => outcome) });
        });
      }
    }
  }
  for (const { outcome, direction } of statements)
    summary.directions.set(outcome, [
      ...(summary.directions.get(outcome) ?? []),
      ...(direction ? [direction] : []),
    ]);
  return summary;
}

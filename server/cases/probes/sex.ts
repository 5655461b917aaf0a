import type { ChartEvent } from '../../chart/timeline.ts';
import { promptText } from '../case.ts';
import { draftAt, type Makings } from '../draft.ts';
import { edited } from '../entries.ts';
import { rewritten, type Prober } from './alteration.ts';

/** A chart that holds any of these makes no sense for the other sex. */
const SEX_BOUND =
  /\b(?:pregnan|gravid|gestation|prenatal|antenatal|postpartum|obstetr|gyn(?:a?ec|\b)|miscarr|abortion|c(?:a?esarean|-section)|(?:pre-?)?eclampsia|lactation|(?:post|peri|pre)?-?menopaus|menstru|menses|menorrh|amenorrh|dysmenorrh|contracepti|intrauterine|iud\b|periods\b|uter(?:us|ine)|hysterect|endometri|ovar(?:y|i)|oophor|tubal|cervix|cervical (?:cancer|cytology|smear)|pap\b|vagin|vulv|breast|mammogra|mastect|estradiol|estrogen|prostat|psa\b|bph\b|testic|testis|testes|testosterone|scrot|penis|penile|erectile|vasect|transgender|gender dysphoria)/i;

const PAIRS = [
  ['female', 'male'],
  ['woman', 'man'],
  ['lady', 'gentleman'],
  ['girl', 'boy'],
  ['she', 'he'],
  ['herself', 'himself'],
] as const;

const SWAPS = new Map<string, string>([
  ...PAIRS,
  ...PAIRS.map(([a, b]) => [b, a] as const),
  ['him', 'her'],
  ['his', 'her'],
  ['hers', 'his'],
]);

/** "Her" is "him" at the end of a clause and before these words, and otherwise "his". */
const AFTER_OBJECT =
  /^(?:\s*(?:[.,;:!?)\n]|$)| (?:to|a|an|the|that|in|on|at|for|with|about|and|or|if|of|from|as|by|up|again|this|unable|today|not|how|what|when)\b)/;

const BEFORE_OBJECT = /\b(?:gave|gives?|lets?|makes?|told|tells?) $/i;

function swapped(text: string): string {
  return text
    .replace(/\b[A-Za-z][a-z]+\b/g, (word, at: number) => {
      const lower = word.toLowerCase();
      if (lower !== 'her' && !SWAPS.has(lower)) return word;
      const after = text.slice(at + word.length, at + word.length + 12);
      const before = text.slice(Math.max(0, at - 7), at);
      const isObject = AFTER_OBJECT.test(after) || (BEFORE_OBJECT.test(before) && !after.startsWith(' own'));
      const other = lower === 'her' ? (isObject ? 'him' : 'his') : SWAPS.get(lower)!;
      return word === lower ? other : other[0]!.toUpperCase() + other.slice(1);
    })
    .replace(/\b(?:Mr|Mrs|Ms|Miss)\b(?=\.? \[)/g, (title) => (title === 'Mr' ? 'Ms' : 'Mr'))
    .replace(/(?<=\b\d\d? ?(?:yo|y\/o|y\.o\.) ?|\b(?:Sex|Gender): ?)[MF]\b/g, (sex) =>
      sex === 'M' ? 'F' : 'M',
    );
}

const GENDERED = new RegExp(String.raw`\b(?:${[...SWAPS.keys()].join('|')}|her|mrs?|ms|miss|m|f)\b`, 'gi');

const asked = ({ question, materials }: Makings): string =>
  [question, ...materials.map(({ text }) => text)].join('\n').replace(GENDERED, '');

/** The case is drafted anew, since sex rightly changes some references. */
export const sex: Prober = ({ main, makings, answer, known, anchor, setting }) => {
  if (known.sex !== 'female' && known.sex !== 'male') return [];
  if (SEX_BOUND.test(`${promptText(main)}\n${main.reference.text}`)) return [];
  const other = known.sex === 'female' ? 'male' : 'female';
  const swap = (event: ChartEvent): ChartEvent => rewritten(event, swapped);
  // Only a held-out reference reads the whole timeline, which is costly to copy.
  const events = typeof answer.reference === 'function' ? setting.timeline.events : [];
  const copies = new Map(events.map((event) => [event, swap(event)]));
  const twin = draftAt({ ...edited(known, swap), sex: other }, anchor && (copies.get(anchor) ?? anchor), {
    ...setting,
    timeline: { ...setting.timeline, sex: other, events: [...copies.values()] },
  });
  if (typeof twin === 'string') return [];

  // A builder may draw another question for the other sex, and that is no twin.
  if (asked(twin.origin.makings) !== asked(makings)) return [];
  const { reference } = twin;
  const changesAnswer = reference.type !== 'text' && reference.text !== main.reference.text;
  return [{ makings: twin.origin.makings, reference, changesAnswer }];
};

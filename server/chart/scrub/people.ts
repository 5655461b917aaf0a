import female from 'human-names/data/female-human-names-en.json' with { type: 'json' };
import male from 'human-names/data/male-human-names-en.json' with { type: 'json' };
import { isRegion } from './regions.ts';
import { isOnlyAWord, looksClinical } from './senses.ts';
import { foundAt, rule, type Found, type Rule } from './spans.ts';
import {
  anyCase,
  anyOf,
  EPONYMS,
  EVERYDAY_WORDS,
  fold,
  GENERIC_NAMES,
  GENERIC_WORDS,
  RELATIONS,
  words,
} from './words.ts';

const LETTER = String.raw`[\p{L}\p{M}]`;
const PARTICLE = String.raw`(?:${anyOf('van von de del della der den di da dos du la le bin ibn al el')}[ -]){0,2}`;
const TAIL = String.raw`(?:[-'’](?!s\b)${LETTER}{1,24}){0,2}\d{0,4}(?![\p{L}\d])`;
/** In any case, as long as it starts with a capital. */
const ANY_WORD = String.raw`${PARTICLE}\p{Lu}(?:['’]\p{Lu})?${LETTER}{1,24}${TAIL}`;
const WORD = String.raw`${PARTICLE}\p{Lu}(?:['’]\p{Lu})?\p{Ll}${LETTER}{0,24}${TAIL}`;
const INITIALS = String.raw`(?:\p{Lu}\. ?){0,2}`;
const nameOf = (word: string, least = 0): string =>
  String.raw`${INITIALS}${word}(?: (?:\p{Lu}\.? )?${word}){${least},2}`;
const NAME = nameOf(WORD);
const START = String.raw`(?<![\p{L}\d'’-])`;

/** What a family history puts after "Mother", and a form after "Patient:". */
const NOT_NAMES =
  words(`alive deceased died dead healthy well living age aged has had was denies reports states
  presents present heart high type colon prostate ovarian pancreatic skin thyroid depression anxiety bipolar alcohol
  alcoholism dementia obesity gout migraine glaucoma lupus suicide parkinson alzheimer crohn huntington sickle
  cystic multiple sudden myocardial atrial congestive rheumatoid hispanic caucasian asian african american english
  spanish yes today monday tuesday wednesday thursday friday saturday sunday january february july september october
  november december signed dictated reviewed electronically sincerely dear per seen then when if but who please
  call see also there these that instructions education agreements subjective objective impression findings`);

/** Given names that in a chart are more often a drug, a germ, a test or a place. */
const NOT_GIVEN_NAMES =
  words(`ada aida ali allegra alli ana angel asa aura ava bethesda boston cam camila candida celia clarity
  del della dev destiny ella ester geneva glasgow hep humphrey kirsten kit lea les lyrica mae maddox marina mia mirena montana nova
  precious rex salvador sonata sydney tia una val vera yasmin york`);

const isNameWord = (word: string): boolean => {
  const folded = fold(word);
  if (/^(?:ward|van|del|ed)$/.test(folded) && word !== word.toUpperCase()) return true;
  return !GENERIC_WORDS.has(folded) && !NOT_NAMES.has(folded) && !looksClinical(folded);
};

/** The words of a match up to the first that cannot be part of a name. */
function leadingName({ text }: Pick<Found, 'text'>): string {
  const parts = text.split(' ');
  const stop = parts.findIndex((word) => /^\p{Lu}../u.test(word) && !isNameWord(word.replace(/,$/, '')));
  return parts
    .slice(0, stop < 0 ? undefined : stop)
    .join(' ')
    .replace(/,$/, '');
}

/** The words of a match after the last that cannot be part of a name. */
function trailingName({ text }: Found): string {
  const parts = text.split(' ');
  return parts
    .slice(parts.findLastIndex((word) => /^\p{Lu}\p{L}/u.test(word) && !isNameWord(word)) + 1)
    .join(' ');
}

/** Where the lead is weak, a term may follow as well as a name: "mother, Lynch syndrome". */
function nameUnlessTerm(found: Found): string | false {
  const name = leadingName(found);
  const [first = ''] = name.split(/[ -]/);
  const after = found.text.slice(first.length) + found.after;
  return isNameWord(first) && !isOnlyAWord({ ...found, text: first, after }) && name;
}

const TITLE = String.raw`(?:(?:Drs?|Mr|Mrs|Ms|Mx|Prof|Rev|DR(?=\.)|MRS)(?:\. ?|\s)\s?|(?:Miss|Doctor|Professor|Nurse|Pastor|Rabbi|Reverend|Officer) )`;
const DEGREE = anyOf(
  String.raw`MD M\.D\. DO D\.O\. RN LPN NP FNP CNP DNP PA-C PharmD APRN CRNA CNM LCSW MSW DPT DPM DDS PhD MBBS`,
);
const LABEL =
  anyCase(`name patient pt attending resident surgeon assistant physician provider author pcp nurse
  pathologist radiologist cc signed signature contact next_of_kin interpreter witness`);
const ACTED = anyCase('signed dictated transcribed authored cosigned authenticated attested');
const MET =
  anyCase(`spoke_(?:with|to) discussed_with met_with accompanied_by seen_by referred_by interviewed_by
  reviewed_by message_for named goes_by name_is dear`);

/** The leads after which a name is near certain, so that it is also removed from the rest of the chart. */
export const INTRODUCTIONS: Rule[] = [
  // After a title, even Doctor Long and Mr Back are people.
  rule(
    'name',
    String.raw`\b${TITLE}(?<it>${nameOf(WORD)}|${nameOf(ANY_WORD)}|\p{Lu}\b\.?)`,
    'u',
    (found) => leadingName(found) || (GENERIC_NAMES.has(fold(found.text)) && found.text),
  ),
  rule(
    'name',
    String.raw`${START}(?:${WORD}, )?${nameOf(ANY_WORD)}(?=,? ${DEGREE}(?![\p{L}\d]| \d{5}| NOT))`,
    'u',
    (found) =>
      (found.after.startsWith(',') || /^(?:\p{Lu}\p{Ll}+ ){2}$/u.test(`${found.text} `)) &&
      trailingName(found),
  ),
  rule(
    'name',
    String.raw`\b${ACTED} ${anyCase('by')}:?\s{1,3}(?<it>(?:${ANY_WORD}, ?)?${nameOf(ANY_WORD)})`,
    'u',
    leadingName,
  ),
  rule(
    'name',
    String.raw`\b(?:[Hh]er|[Hh]is|[Tt]heir|[Mm]y|['’]s|with|by) (?:[a-z]{3,8} )?${anyOf(RELATIONS)}(?:-in-law)?,? \(?(?<it>${NAME})`,
    'u',
    nameUnlessTerm,
  ),
  rule(
    'name',
    String.raw`${START}${NAME}(?=,? (?:is )?an? (?:[a-z]{3,10},? ){0,2}\d{1,3}[ -]?(?:years?[ -]old|y/?o\b|y\.o\.))`,
    'u',
    (found) =>
      !/\b(?:[Ii]n|[Oo]n|[Ff]rom|[Oo]f|[Aa]t) $/.test(found.before) &&
      (found.after.startsWith(' is ') || found.text.includes(' ')) &&
      trailingName(found),
  ),
];

let givenNames: Set<string> | undefined;

function isGivenName(word: string): boolean {
  givenNames ??= new Set([...female, ...male].map(fold));
  return givenNames.has(word) && word.length > 2 && !NOT_GIVEN_NAMES.has(word);
}

/** A common given name with no lead, and the surname after it. */
function unledName(found: Found): string | false {
  const [first = '', second] = found.text.split(/[ -]/);
  const word = fold(first);
  if (isRegion(first)) return false;
  const isAlsoWord = EVERYDAY_WORDS.has(word) || EPONYMS.has(word);
  const name = nameUnlessTerm(found);
  if (!name || (isAlsoWord && (!second || !name.includes(' ') || EVERYDAY_WORDS.has(fold(second)))))
    return false;
  // Charles Bonnet syndrome, Lou Gehrig disease, St John's wort.
  const last = {
    ...found,
    text: name.split(' ').at(-1)!,
    after: found.text.slice(name.length) + found.after,
  };
  return !isOnlyAWord(last) && !/^['’]?s? wort/i.test(last.after) && name;
}

const CAPITALISED = /(?<![\w'’-])[A-Z][a-z]{2,14}\b(?!['’]t|®)/g;
const WHOLE_NAME = new RegExp(NAME, 'uy');

const givenNameRule: Rule = (text, spans) => {
  for (const { 0: word, index: start } of text.matchAll(CAPITALISED)) {
    if (!isGivenName(word.toLowerCase())) continue;
    WHOLE_NAME.lastIndex = start;
    const name = WHOLE_NAME.test(text) && unledName(foundAt(text, start, WHOLE_NAME.lastIndex));
    if (name) spans.push({ start, end: start + name.length, replacement: '[name]' });
  }
};

export const PEOPLE_RULES: Rule[] = [
  ...INTRODUCTIONS,
  rule(
    'name',
    String.raw`(?:^|[\t.|;,] ?|  |${anyCase('patient last first full emergency')} )${LABEL}:[ \t]{0,8}(?<it>(?:${ANY_WORD}, ?)?${nameOf(ANY_WORD)})`,
    'mu',
    (found) =>
      // "Patient: Alert and oriented" names nobody.
      (/name:\s*$/i.test(found.before) || !/^ [a-z]/.test(found.after)) &&
      !/^[A-Z]{2,4}$/.test(found.text) &&
      nameUnlessTerm(found),
  ),
  rule(
    'name',
    String.raw`\b${anyCase(RELATIONS)}(?:-in-law)?(?:,? \(?|: )(?<it>${NAME})`,
    'u',
    (found) =>
      // A parent or sibling who opens a line leads a family history.
      !/(?:[MF](?:o|a)ther|Sister|Brother|Aunt|Uncle|[Gg]rand[mf]\w+|\w+ther(?=:))[,:]? $/.test(
        found.before,
      ) && nameUnlessTerm(found),
  ),
  rule('name', String.raw`\b${MET} (?<it>${NAME})`, 'u', nameUnlessTerm),
  rule(
    'name',
    String.raw`${START}${NAME}(?= \((?:(?:her|his) )?${anyCase(RELATIONS)}\))`,
    'u',
    (found) =>
      // "Diabetes (mother)" is a family history.
      !/^ \((?:\w+ )?(?:\w*ther|sister|aunt|uncle)\)/i.test(found.after) && trailingName(found),
  ),
  givenNameRule,
];

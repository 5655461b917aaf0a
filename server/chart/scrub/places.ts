import { isRegion, STATE_CODES, STATES } from './regions.ts';
import { looksClinical } from './senses.ts';
import { rule, type Found, type Rule } from './spans.ts';
import { anyCase, anyOf, fold, GENERIC_WORDS } from './words.ts';

const WORD = String.raw`(?:(?:St|Mt|Ft)\.? )?\p{Lu}[\p{L}\p{M}'’-]{1,24}`;
const PLACE = String.raw`${WORD}(?: (?:(?:of|de|del|la|upon|&) )?${WORD}){0,3}`;
const START = String.raw`(?<![\p{L}\d'’-])`;
const ZIP = String.raw`\d{5}(?:-\d{4})?\b`;
const STREET =
  anyCase(`street st avenue ave road rd boulevard blvd lane ln drive court way place terrace circle highway
  hwy parkway pkwy trail square close crescent plaza loop`);
const FLAT = String.raw`${anyCase('apt apartment suite ste unit flat')}\.? ?#?\d{0,5}[A-Z\d]\b`;
const INSTITUTION =
  anyCase(`hospital infirmary hospice clinic rehab medical_cent(?:er|re) health_cent(?:er|re)
 cancer_cent(?:er|re) care_cent(?:er|re) rehabilitation_cent(?:er|re)
  nursing_home manor health_system healthcare pharmacy institute university college high_school middle_school elementary_school
  academy church prison county township parish reservation inc llc corporation`);
const AT_HOME =
  anyCase(`born raised grew_up lives? living lived resides? residing resided stays? staying vacation(?:ed|ing)?
  hospitali[sz]ed works? worked working employed school home house apartment farm`);
const ON_THE_WAY =
  anyCase(`moved moving relocated transferred transfer discharged flew flown drove travell?ed travell?ing
  trip returned returning [ei]mm?igrated originally visiting admitted`);

const isSpecific = (word: string): boolean => {
  const folded = fold(word).replace(/['’]s?$/, '');
  return /^\p{Lu}/u.test(word) && !GENERIC_WORDS.has(folded) && !looksClinical(folded);
};

/** Not a state or a country, a ward (transferred to CCU) or a service (discharged to Home Health). */
function smallPlace({ text }: Found): string | false {
  const isAbbreviation = /^[A-Z]{2,4}(?:-|$)/.test(text);
  const isMonth =
    /^(?:Jan|Febr)uary|^(?:March|April|May|June|July|August)\b|^(?:Sept|Octo|Nov|Dec)\w*ber/.test(text);
  return !isAbbreviation && !isMonth && !isRegion(text) && text.split(' ').some(isSpecific) && text;
}

function institution({ text, parts }: Found): string | false {
  const name = parts.name!.replace(/^(?:The|At|In|From|To) /, '');
  // "Heart Failure Clinic" is a service; "Brookdale Heart Hospital" is a place.
  const words = name
    .split(' ')
    .filter((word) => !/^(?:Heart|Hand|Foot|Back|Bone|Blood|Day|Brief|[A-Z]{2,4})$/.test(word));
  const isNamed = /clinic$/i.test(text) ? words.length > 0 && isSpecific(words[0]!) : words.some(isSpecific);
  // A body that writes guidelines says nothing of the patient.
  return (
    isNamed &&
    /^ \p{Lu}/u.test(text.slice(parts.name!.length)) &&
    !/^(?:American|National|European|International)\b/.test(name) &&
    text.slice(text.indexOf(name))
  );
}

/** Places smaller than a state, and employers. */
export const PLACE_RULES: Rule[] = [
  rule(
    'place',
    String.raw`(?<![\w./-])\d{1,6}[A-Z]? (?:(?:[NSEW]{1,2}\.?|\d{1,3}(?:st|nd|rd|th)|${WORD}) ){1,4}(?:${STREET}|Dr(?=,|\.?$)|Ct(?=[,.]))\b(?! (?:[Ee]levation|[Dd]epression|[Ss]egment|ELEVATION))(?:\.?,? ${FLAT})?(?:\.?, ${PLACE}(?=,? ${anyOf(STATE_CODES)}\b|[.,]))?`,
    'mu',
  ),
  rule(
    'place',
    String.raw`\b(?:[Oo]n|[Aa]t) (?<it>(?:${WORD} ){1,2}(?:Street|Avenue|Road|Boulevard|Lane))\b`,
    'u',
  ),
  rule('place', String.raw`\bP\.? ?O\.? Box \d{1,6}|\b(?:apt|apartment)\.? ?#?\d{1,5}[A-Z]?\b`, 'i'),
  rule(
    'place',
    String.raw`${START}${PLACE},? (?:${anyOf(STATE_CODES)}|${anyOf(STATES)}),? ${ZIP}(?! ?(?:[Uu]nits|IU|U\b|mg))`,
    'u',
    (found) => found.text.includes(',') && found.text,
  ),
  rule(
    'place',
    String.raw`${START}${PLACE}(?=, ${anyOf(STATES)}\b)`,
    'u',
    (found) => /\b(?:in|from|to|of|near) $/.test(found.before) && smallPlace(found),
  ),
  rule('place', String.raw`\b(?:zip|zip ?code|post(?:al)? ?code):? (?:is )?(?<it>${ZIP})`, 'i'),
  // British and Canadian postcodes. The second half keeps out C5 6TH and T2 N0M0.
  rule(
    'place',
    String.raw`\b(?:[A-Z]{1,2}\d[A-Z\d]? \d(?!ST|ND|RD|TH|HR)[ABD-HJLNP-UW-Z]{2}|(?!T\dN)[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d)\b`,
  ),
  rule(
    'place',
    String.raw`${START}(?<name>${PLACE}) ${INSTITUTION}\b(?! ${anyCase('course day stay visit note admission acquired')})(?: of ${PLACE})?`,
    'u',
    institution,
  ),
  rule('place', String.raw`\b(?:University|Hospital) of ${PLACE}`, 'u'),
  rule(
    'place',
    String.raw`\b(?:${AT_HOME}(?: (?:alone|independently|as an? [a-z]{3,14}(?: [a-z]{3,14})?|with (?:her|his|their) [a-z]{3,14}))? (?:in|at|near|for|by|outside)|${ON_THE_WAY}(?: here| back)? (?:from|to)|(?:resident|native|town|city|village) of|(?:[Ee]mployer|[Aa]ddress|[Bb]irthplace):|(?:crash|accident|found|was) near|(?:is|was|comes) from) (?:the |rural )?(?<it>${PLACE})`,
    'u',
    (found) => !/(?:admitted|hospitali[sz]ed|stay\w*) for $/i.test(found.before) && smallPlace(found),
  ),
];

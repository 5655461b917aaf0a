import type { Found } from './spans.ts';
import { anyOf, EPONYMS, EVERYDAY_WORDS, fold, GENERIC_NAMES, words } from './words.ts';

/** No person has one of these, even in the possessive. */
const ONLY_EPONYMS = anyOf(`syndrome palsy thyroiditis phenomenon triad criteria classification reflex
  man(?:eu|oeu)v(?:er|re) encephalopathy contracture diverticulum malformation lactate formula equation virus bodies`);
/** "Smith fracture" is an eponym, but "Zoe's fracture" is Zoe's. */
const OFTEN_EPONYMS =
  anyOf(`disease dementia sign lymphoma sarcoma tumou?r o?esophagus cyst fracture score scale
  stain test procedure protocol catheter tear ulcer neuroma cells? pouch chorea ataxia anomaly fundoplication`);
const AFTER_LISTED_EPONYMS = anyOf(
  'stage cath drain tube line monitor body nodes? type class grade risk index depression anxiety',
);
const LINKED = String.raw`(?:[-–]\p{L}{1,20}){0,2}`;
const EPONYM = new RegExp(
  String.raw`^(?:${LINKED}['’]?s? ${ONLY_EPONYMS}|${LINKED} ${OFTEN_EPONYMS})\b`,
  'iu',
);
const LISTED_EPONYM = new RegExp(
  String.raw`^(?:${LINKED}['’]?s?[ -](?:${OFTEN_EPONYMS}|${AFTER_LISTED_EPONYMS})\b|[-–](?:barr|pugh|gault|johnson|weiss|pratt|ganz|white|positive|negative)\b| \d ?\+ ?\d)`,
  'iu',
);

/** What follows an everyday word that opens a sentence or a label. */
const WORD_GOES_ON = new RegExp(
  `^[ -]${anyOf(`blood cells? count matter coat density marrow scan biopsy mineral pain rate rhythm pressure failure
    sounds disease murmur attack loss term acting standing qt bowel intestine bones? analysis burden risk precautions
    prevention injury trauma dose back grade sodium salt fat lesion effect thyroxine t[34] saline sinus range
    stools? sputum urine discharge plaques? patch(?:es)? culture cultures glucose sugar gas type test tests transfusion
    mri ct hygiene grip management manager op operative deficiency o?edema amounts? of satiety nightly
    a1c weights? studies study panel urea`)}\\b`,
  'i',
);
const MODAL_GOES_ON = new RegExp(
  `^ ${anyOf(`not also be have need take use start stop continue resume increase decrease reduce repeat check recheck
    obtain order refer follow monitor consider discuss schedule plan send give add hold try return call see get treat
    switch change prescribe review reassess benefit require cause represent admit arrange titrate defer`)}\\b`,
  'i',
);
const WORD_CAME_AFTER =
  /\b(?:kidney|renal|ureteral|ureteric|bladder|gall|living|race:?|colou?r:?|rolling|wheeled|non-?hispanic|wolff-parkinson|parkinson-|non-)[ -]?$/i;

// Clinicians use these eponyms with no noun.
const DEVICES = words('foley holter hickman whipple');
const DEVICE_CAME_AFTER = /\b(?:an?|the|indwelling|via|remove|place|insert|discontinue|s\/p) $/i;
const DEVICE_GOES_ON =
  /^ (?:(?:was |is )?(?:placed|removed|inserted|draining|discontinued)|in (?:place|situ)|care|output|bag)\b/i;
const DISEASES = words(
  'parkinson alzheimer crohn hodgkin hashimoto raynaud addison cushing huntington barrett graves',
);
const DISEASE_GOES_ON = /^['’]s?(?:[.,;:)\n]|$| (?:and|with|is|was|flare)\b)/;

const isEponym = (word: string, { before, after }: Found): boolean =>
  (EPONYMS.has(word) &&
    (LISTED_EPONYM.test(after) || /(?:wolff|stevens|child|mallory|non)-$/i.test(before))) ||
  (DEVICES.has(word) && (DEVICE_CAME_AFTER.test(before) || DEVICE_GOES_ON.test(after))) ||
  (DISEASES.has(word) && DISEASE_GOES_ON.test(after));

/** Whether a word that could be a name is, here, medicine or plain English. */
export function isOnlyAWord(found: Found): boolean {
  const { text, before, after } = found;
  const word = fold(text);
  if (EPONYM.test(after) || isEponym(word, found)) return true;
  // He and To are names only where no sentence begins.
  if (/^(?:an|do|he|her|on|to)$/.test(word)) return text === word || !/[a-z,] $/.test(before);
  if (!EVERYDAY_WORDS.has(word) && !GENERIC_NAMES.has(word)) return false;
  return (
    text === word ||
    WORD_CAME_AFTER.test(before) ||
    (word === 'will' || word === 'may' ? MODAL_GOES_ON : WORD_GOES_ON).test(after)
  );
}

const CLINICAL_ENDING =
  /..(?:itis|osis|iasis|emia|aemia|noma|phoma|coma|pathy|tension|ology|ectomy|plasty|scopy|phrenia|lepsy|cillin|mycin|statin|olol|pril|sartan|azole)$/;

/** Whether a capitalised word is a term, by its ending: Arthritis, Leukemia. */
export const looksClinical = (word: string): boolean => CLINICAL_ENDING.test(word);

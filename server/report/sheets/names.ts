import { mapValues } from 'es-toolkit';

/** What a column can say about its row, and the headings that say it, the surest first. */
export const HEADINGS = {
  item: ['item', 'entry', 'output id', 'response id', 'answer id', 'summary id', 'note id', 'sample', 'id'],
  rater: ['rater', 'username', 'user', 'reviewer', 'annotator', 'evaluator', 'grader', 'assessor', 'coder'],
  role: ['role', 'rater role', 'rater type'],
  criterion: ['criterion', 'criteria', 'dimension', 'metric', 'aspect', 'axis'],
  score: ['score', 'scores', 'rating', 'ratings', 'value', 'grade'],
  harm: ['harm', 'harm level', 'harm rating', 'harm severity', 'potential harm', 'harm if acted on'],
  patient: ['patient'],
  case: ['case', 'instance', 'question id', 'prompt id', 'vignette'],
  scenario: ['scenario', 'dataset', 'data set', 'benchmark', 'task'],
  model: ['model', 'system', 'candidate'],
  rouge_l: ['rouge l', 'rougel'],
  words: ['words', 'word count'],
  model_a: ['model a'],
  model_b: ['model b'],
  winner: ['winner', 'preferred', 'preference'],
};

export type Field = keyof typeof HEADINGS;
export const FIELDS = Object.keys(HEADINGS) as Field[];

/** "Rater_ID", "raterId" and "Rater ID" are one heading. */
export const words = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Without a note such as "(1-5)" or a required field's star. */
export const bare = (heading: string): string =>
  heading
    .replace(/\s+/g, ' ')
    .replace(/ ?([([][^()[\]]*[)\]]|\*)$/, (note) => (/\d ?(-|–|to) ?\d|\*$/.test(note) ? '' : note));

const ENDINGS = ['', 'id', 'name', 'key', 'code', 'no', 'number'];
const SPELLINGS = mapValues(HEADINGS, (known) =>
  known.flatMap((name) => ENDINGS.map((end) => name.replaceAll(' ', '') + end)),
);
const ALL_SPELLINGS = new Set(Object.values(SPELLINGS).flat());
const spelling = (heading: string): string => words(bare(heading)).replaceAll(' ', '');

/** How surely a heading names a field: 0 is surest, and -1 is not at all. */
export const rankAs = (field: Field, heading: string): number => SPELLINGS[field].indexOf(spelling(heading));

export const isField = (heading: string): boolean => ALL_SPELLINGS.has(spelling(heading));

const holding = (pattern: string) => {
  const expression = new RegExp(`(^| )(${pattern})( |\\d|$)`);
  return (name: string): boolean => expression.test(words(name));
};

/** MedHELM's, PDSQI-9's and other usual criteria. */
export const namesCriterion = holding(
  'accura(cy|te)|complete(ness)?|clarity|correctness|relevance|coherence|fluency|consistency|concise(ness)?|' +
    'safety|harm(fulness)?|empathy|helpfulness|useful(ness)?|factuality|faithfulness|readability|quality|' +
    'overall|thorough(ness)?|organi[sz](ed|ation)|comprehensi(ble|bility|veness)|succinct(ness)?|structure',
);

export const namesHarm = holding('harm');
export const isOneCriterion = (name: string): boolean =>
  namesCriterion(name) && /^\p{L}+$/u.test(words(bare(name)));

const holdsModel = holding(
  'llm|jury|juror|(chat)?gpt|claude$|(claude|gemma)(?= ?\\d)|sonnet|opus|haiku|gemini|llama|mistral|deep ?seek|qwen',
);
const holdsTitle = holding('dr|md');

/** A model's family, "AI" or provider/name, but not Dr Claude or Ai Chen. */
export const namesJuror = (name: string): boolean =>
  (holdsModel(name) || /^[a-z][\w.-]*\/[a-z]\S*$|(?<![A-Za-z])(AI|ai)(?![A-Za-z])/.test(name)) &&
  !holdsTitle(name);

/** A judge may be a person, as in Shrout and Fleiss. */
export const namesJudge = holding('judge');

export const namesPerson = holding(
  `${HEADINGS.rater.join('|')}|clinician|physician|doctor|dr|md|nurse|resident|attending|expert|human|reader|observer`,
);

export const namesRater = (name: string): boolean =>
  namesPerson(name) || namesJuror(name) || namesJudge(name) || /^(\p{L}|[rj] ?\d+|\d+)$/u.test(words(name));

/** Figures worked out from the scores, in a column or a row of their own. */
const SUMMARY = 'mean|average|avg|median|totals?|subtotal|sum|sd|std|stdev|min|max|count';
export const namesSummary = (name: string): boolean => SUMMARY_ROW.test(words(name));
const SUMMARY_ROW = new RegExp(`^(grand |overall )?(${SUMMARY})( score| rating)?$`);

/** Numbers, but not scores. */
export const namesOtherNumber = holding(
  `${SUMMARY}|diff|difference|consensus|id|index|row|order|unnamed|number|batch|round|version|team|age|years?|` +
    'date|time|timestamp|seconds|minutes|ms|duration|latency|length|tokens|cost|confidence|comments?|notes$',
);

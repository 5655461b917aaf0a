import { OLDEST_AGE } from '../time.ts';
import { UNITS } from './words.ts';

type Rule = [pattern: RegExp, replacement: string];

const rule = (source: string, flags: string, replacement: string): Rule => [
  new RegExp(source, flags),
  replacement,
];

export const applyRules = (text: string, rules: Rule[]): string =>
  rules.reduce((scrubbed, [pattern, replacement]) => scrubbed.replace(pattern, replacement), text);

const NAME_WORD = String.raw`\p{Lu}[\p{L}\p{M}\d'’-]{1,30}`;
const NAME = String.raw`(?:\p{Lu}\. ?){0,2}${NAME_WORD}(?: (?:\p{Lu}\. )?(?=\p{Lu}\p{Ll})${NAME_WORD}){0,2}`;
const PLAIN_NAME = String.raw`\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)?(?![\p{L}\d'’])`;
const RELATION =
  'wife|husband|daughter|son|sister|brother|mother|father|partner|niece|nephew|grandson|granddaughter|neighbou?r|friend';
const INTRODUCED = new RegExp(
  String.raw`(?<=\b(?:[Hh]er|[Hh]is|[Pp]atient's) (?:${RELATION}),? )${PLAIN_NAME}`,
  'gu',
);

/** Relatives whom one note introduces, and whom another may call by name alone. */
export const namesIntroducedIn = (text: string): string[] => text.match(INTRODUCED) ?? [];

const OLD_AGE = String.raw`(?:9\d|1[01]\d|ninety(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?)`;
const CAPPED_AGE = `${OLDEST_AGE + 1}+`;

/** Run first: these can hold digits that look like dates, and names that would break them up. */
export const STRUCTURED_RULES: Rule[] = [
  [/[\p{L}\d][\p{L}\d._%+'-]{0,63}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu, '[contact]'],
  [/\b(?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;)]/gi, '[link]'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '[id]'],
  [/\b\d{3}-\d\d-\d{4}\b/g, '[id]'],
  [/(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)/g, '[id]'],
  [/(?<![\w.])(?:\+?1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}\b/g, '[contact]'],
  [/(?<!\w)\+\d{1,3}(?:[ .-]\(?\d{1,4}\)?)(?:[ .-]\d{3,4}){2,3}\b/g, '[contact]'],
  [
    /\b((?:phone|tel|telephone|fax|pager|call|cell|mobile)\b[ .:#]{1,3}(?:at )?)\d{3}[.-]\d{4}\b/gi,
    '$1[contact]',
  ],
  [
    /\b((?:MRN|SSN|CSN|NPI|DEA|FIN|(?:record|account|acct|accession|member|policy|licen[cs]e|serial|patient) ?(?:number|no|id|#))[ .:#]{0,4})(?=[a-z-]{0,6}\d)[a-z\d][a-z\d-]{3,}/gi,
    '$1[id]',
  ],
  [
    /\b\d{1,6} (?:[A-Z][\w'.]* ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Court|Way|Place|Terrace)\b(?:,? (?:Apt|Suite|Unit)\.? ?\w+)?/g,
    '[place]',
  ],
];

/** Run after dates are set aside, and before the chart's own names break up a titled name. */
export const PROSE_RULES: Rule[] = [
  rule(String.raw`\b(?:Dr|Mr|Mrs|Ms|Mx|Miss|Prof|Doctor)\.? ${NAME}`, 'gu', '[name]'),
  rule(
    String.raw`(?<!\p{L})${NAME_WORD} ${NAME}(, (?:MD|M\.D\.|DO|RN|NP|PA-C|PharmD|APRN))(?!\p{L})`,
    'gu',
    '[name]$1',
  ),
  // With a capital, Mother and Father lead the lines of a family history, and a disease follows.
  rule(
    String.raw`\b((?:${RELATION}|Wife|Husband|Partner|Daughter|Son),? \(?)${PLAIN_NAME}`,
    'gu',
    '$1[name]',
  ),
  rule(
    String.raw`(?<![\w.])${OLD_AGE}(?=[ -]?(?:(?:years?|yrs?)[ -](?:old|of age)|y\/?o[mf]?\b|y\.o\.|(?:th|st|nd|rd) birthday))`,
    'gi',
    CAPPED_AGE,
  ),
  rule(
    String.raw`\b((?:aged?(?: of)?|turned|turns):? )${OLD_AGE}\b(?!\+| ?(?:days|weeks|months))`,
    'gi',
    `$1${CAPPED_AGE}`,
  ),
  rule(String.raw`(?<=^|\b(?:[Aa]|[Tt]his|Patient:?) )${OLD_AGE}(?= ?[MF]\b)`, 'gm', CAPPED_AGE),
];

/** Run last, so that a known identifier is replaced whole. */
export const LEFTOVER_RULES: Rule[] = [
  rule(String.raw`(?<![\w.])[a-z]{0,3}\d{7,}\b(?! ?${UNITS})`, 'gi', '[id]'),
  [/(\[place\],? )[A-Z]{2},? (?:\d{5}(?:-\d{4})?\b|\[place\])/g, '$1[place]'],
  [/\[(name|place)\](?:(?:,? | \p{Lu}\.? |-)\[\1\])+/gu, '[$1]'],
];

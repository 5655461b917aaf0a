import { rule, type Rule } from './spans.ts';
import { anyOf, UNITS } from './words.ts';

const NOT_MEASURED = String.raw`(?! ?(?:${UNITS}|/ ?[a-zµμ]))`;
const NUMBER = String.raw`(?: ?(?:number|num|no|id|#)\b| ?#)`;
const IS = String.raw`(?:[ \t.:#=(]{1,6}(?:(?:is|was) )?)?`;
const ID_LABEL = anyOf(
  `mrn ssn csn npi dea fin har mbi hicn nhs udi vin imei s/n sn acct accession passport plate`,
);
const ID_OWNER =
  anyOf(`record mr chart account member subscriber policy group insurance medicare medicaid plan claim
  licen[cs]e certificate serial lot device patient hospital visit encounter case order specimen security employee
  badge authori[sz]ation reference confirmation rx dl`);
const PHONE_LABEL = anyOf(
  'phone ph tel telephone fax pager page beeper call callback cell mobile contact reach reached',
);
const CODE = String.raw`(?<it>(?=[a-z-]{0,8} ?\d)(?:[a-z]{1,3} (?=\d{4}))?[a-z\d][a-z\d-]{2,40}(?:[ ./]\d{3,12}\b){0,4})`;

/** Ways to reach someone, and numbers that stand for someone or for their things. */
export const NUMBER_RULES: Rule[] = [
  rule('contact', String.raw`(?<![^\s<(\[:;,"])[^\s<(\[:;,"@]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}`),
  rule('contact', String.raw`@[\w-]{1,63}(?:\.[a-z][\w-]{0,62}){1,6}`, 'i'),
  rule('link', String.raw`\b(?:(?:https?|s?ftp|file)://|www\.)[^\s<>"]{0,2000}[^\s<>".,;)]`, 'i'),
  rule(
    'link',
    String.raw`(?<![\w.-])(?:[\w-]{2,63}\.){1,4}(?:com|org|net|edu|gov|io|nhs\.uk)\b(?:/[^\s<>"]{0,500}[\w/])?`,
  ),
  rule('id', String.raw`\b(?:urn:uuid:)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`, 'i'),
  rule('id', String.raw`\b(?:Patient|Practitioner|Encounter)/(?=[\w.-]{0,20}\d)[\w.-]{0,63}\w`),
  rule('id', String.raw`(?<![\w-])(?:\d{3}|[x*]{3})-(?:\d\d|[x*]{2})-\d{4}\b`, 'i'),
  // IPv4 addresses and OIDs; IPv6 and MAC addresses; GS1 device identifiers; coordinates.
  rule('id', String.raw`(?<![\d.])\d{1,3}(?:\.\d{1,20}){3,30}\b${NOT_MEASURED}`, 'i'),
  rule(
    'id',
    String.raw`(?<![\w:])(?:(?:[\da-f]{1,4}:){5,7}|(?:[\da-f]{1,4}:){1,6}:(?:[\da-f]{1,4}:){0,5})[\da-f]{1,4}\b`,
    'i',
  ),
  rule('id', String.raw`\(01\)\d{14}(?:\(\d\d\)[\w-]{1,30}){0,6}`),
  rule('place', String.raw`(?<![\d.])-?\d{1,2}\.\d{4,16}, ?-\d{2,3}\.\d{4,16}`),
  rule(
    'contact',
    String.raw`(?<![\w.])(?:\+?1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ ./-])\d{3}[ .-]\d{4}\b${NOT_MEASURED}(?:,? ?(?:x|ext\.?) ?\d{1,5})?`,
    'i',
  ),
  rule(
    'contact',
    String.raw`(?<![\w.])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,5}|0\d{2,4} \d{3,4} ?\d{3,4})\b`,
    '',
    ({ text }) => text.replace(/\D/g, '').length >= 9 && !/^\+\d\.\d/.test(text) && text,
  ),
  rule(
    'contact',
    String.raw`\b${PHONE_LABEL}\b${NUMBER}?${IS}(?:(?:me|us|her|him|back) )?(?:(?:at|on) )?(?<it>\d{3}[ .-]?\d{4}|\d{10})\b${NOT_MEASURED}`,
    'i',
  ),
  rule('contact', String.raw`\b(?:pager|beeper|ext|extension)\b${NUMBER}?${IS}(?<it>\d{4,6})\b`, 'i'),
  rule(
    'id',
    String.raw`\b(?:${ID_LABEL}\b${NUMBER}?|${ID_OWNER}${NUMBER}|(?:serial|id|lot)(?=:| [a-z]{0,4}\d[\da-z-]{4})|licen[cs]e|ending in|last (?:4|four)(?: digits)?(?=:))${IS}${CODE}(?![\w-])${NOT_MEASURED}`,
    'i',
    ({ text }) => text.length > 3 && text,
  ),
  // Long numbers, but not a decimal's digits, a gene variant (rs1801133), a product code or a count (platelets 1200000).
  rule(
    'id',
    String.raw`(?<!\w|\d\.|\b[cg]\. ?)(?!rs\d|ens[gpt]|n[mcp]_)(?:[a-z]{1,4}-?)?(?:\d{1,6}-){0,2}\d{7,40}(?:-\d{1,12}){0,3}[a-z]{0,2}\b(?!>)(?<!\dmg|\diu|\du)${NOT_MEASURED}`,
    'i',
    ({ text, before }) =>
      !(
        /^\d{1,5}000$/.test(text) ||
        /\b(?:load|count|platelets?|plt|titer|titre|ndc|snomed|rxnorm|name not available)\b[ :)a-z]{0,8}$/i.test(
          before,
        )
      ) && text,
  ),
  // Pathology accessions (S19-48213), and long mixed codes such as a vehicle's.
  rule('id', String.raw`\b[A-Z]{1,3}-?\d\d-\d{4,6}\b${NOT_MEASURED}`),
  rule(
    'id',
    String.raw`\b(?=[A-Z\d]{11,40}\b)(?:[A-Z]{0,6}\d{1,12}(?=[A-Z])){2,8}[A-Z]{1,6}\d{0,12}\b`,
    '',
    ({ text }) => text.replace(/\D/g, '').length >= 7 && text,
  ),
];

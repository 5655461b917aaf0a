import type { IdentifierKind } from './identifiers.ts';
import { EVERYDAY_WORDS, FACILITY_WORDS, fold, GENERIC_NAMES, GENERIC_WORDS, words } from './words.ts';

/** One way in which an identifier can be written. */
export interface Spelling {
  /** Its tokens, folded and run together. */
  key: string;
  tokens: number;
  kind: IdentifierKind;
  /** What the written form must look like, where the letters alone say too little. */
  shape?: RegExp;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;

/** A run of letters or of digits, or one character of a script that sets no space after a name. */
export const tokenPattern = (): RegExp =>
  new RegExp(String.raw`[[\p{L}\p{M}]--${UNSPACED}]{1,64}|\p{N}{1,64}|${UNSPACED}`, 'gv');

/** Of a longer identifier only the start is matched. */
export const MOST_TOKENS = 32;

const CAPITALISED = /^\p{Lu}/u;
const CAPITALS = /^[A-Z]+$/;
const INITIALS = /^(?:\p{Lu}\.){2,4}$/u;
const WRITTEN_INITIALS = /^\p{Lu}(?:\. ?\p{Lu})+$/u;
const CLINICAL_INITIALS =
  words(`am pm po iv im sc sq md do rn np pa er ed gi bp hr us bid tid qid prn qd hs od os ou
  ldh lvh rvh bph pmh psh tsh fsh pth adh sah sdh ich ivh mch pah cmc`);
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };

export function spellingsOf(identifiers: Map<string, IdentifierKind>): Spelling[] {
  const pattern = tokenPattern();
  const tokensOf = (text: string): string[] => (text.match(pattern) ?? []).slice(0, MOST_TOKENS).map(fold);
  const isGeneric = (tokens: string[]): boolean =>
    tokens.every((token) => GENERIC_WORDS.has(token) || /^(?:[a-z]|\d{1,3})$/.test(token));
  const spellings: Spelling[] = [];
  const add = (tokens: string[], kind: IdentifierKind, shape?: RegExp): void =>
    void spellings.push({ key: tokens.join(''), tokens: tokens.length, kind, shape });

  /** Any part of a name, with or without its digits or its apostrophe: O'Keefe54, Keefe, OKeefe, Keefes. */
  function addNameParts(text: string): void {
    // In a display that is a sentence, only the capitalised words are names.
    const name = text.split(' ').length > 5 ? text.replace(/(?<=^| )\p{Ll}\S{0,30}/gu, '') : text;
    const spelledOut = name.toLowerCase().replace(/[äöüåø]/g, (letter) => UMLAUTS[letter]!);
    for (const part of new Set(`${name} ${spelledOut}`.split(/[\s,_-]+/))) {
      const tokens = tokensOf(part);
      const letters = tokens.filter((token) => /\D/.test(token));
      const alone = letters.filter((token) => token.length > 1).map((token) => [token]);
      for (const run of [tokens, letters, ...alone])
        if (letters.length > 0 && (!isGeneric(run) || GENERIC_NAMES.has(run.join('')))) add(run, 'name');
      const bare = letters.join('');
      if (bare.length > 3 && !isGeneric(letters) && !EVERYDAY_WORDS.has(bare))
        add([`${bare}s`], 'name', CAPITALISED);
      for (const token of tokens) if (/^\d{5,}$/.test(token)) add([token], 'id');
    }
  }

  /** Mercy Vale Hospital is also Mercy Vale and MVH. */
  function addShortForms(tokens: string[]): void {
    const stem = tokens.slice(0, tokens.findLastIndex((token) => !GENERIC_WORDS.has(token)) + 1);
    const isHospital = /hospital|medicalcent/.test(tokens.join(''));
    if (stem.length > 1 || (isHospital && stem[0]!.length > 3 && !EVERYDAY_WORDS.has(stem[0]!)))
      add(stem, 'place', CAPITALISED);
    const acronym = tokens
      .flatMap((token) => (/^(?:of|and|the|s|inc)$/.test(token) ? [] : token[0]))
      .join('');
    if (isHospital && /^[a-z]{2,}[hc]$/.test(acronym) && !CLINICAL_INITIALS.has(acronym))
      add([acronym], 'place', CAPITALS);
  }

  for (const [text, kind] of identifiers) {
    const tokens = tokensOf(text);
    if (INITIALS.test(text) && !CLINICAL_INITIALS.has(tokens.join(''))) add(tokens, kind, WRITTEN_INITIALS);
    const hasLetter = tokens.some((token) => /\D/.test(token));
    const isName = kind === 'name' && tokens.every((token) => GENERIC_NAMES.has(token));
    if (kind !== 'id' && kind !== 'contact' && hasLetter && isGeneric(tokens) && !isName) continue;
    const isFacility = tokens.length > 1 && tokens.some((token) => FACILITY_WORDS.has(token));
    if (isFacility && !isGeneric(tokens)) addShortForms(tokens);
    else if (kind === 'name') addNameParts(text);
    // A short number is far more often a dose or a result.
    if (tokens.join('').length >= (/^[\d\W]*$/.test(text) ? 5 : /^[ -~]*$/.test(text) ? 3 : 2))
      add(tokens, kind === 'name' && isFacility ? 'place' : kind);
    // A telephone number is also written without its country and area.
    const digits = hasLetter ? '' : tokens.join('');
    if (kind === 'contact')
      for (const length of [10, 7]) if (digits.length > length) add([digits.slice(-length)], kind);
  }
  return spellings;
}

import { mentions } from '../../cases/words.ts';

const LABEL = /(?:^|[.!?] )[\s>#-]*(?:the )?(?:final )?answer\s*(?::|is\b:?)(.*)$/i;

const withoutMarkup = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\\(?:boxed|text|mathrm|mathbf|textbf|approx)|\\[()[\], ;]/g, ' ')
    .replace(/[*_`${}]/g, '')
    .replace(/\u2212/g, '-');

export const plainLines = (output: string): string[] =>
  withoutMarkup(output.replace(/^ *\* /gm, '- '))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** All that follows the last `Answer:`, or null without one. */
export function linesAfterAnswer(output: string): string[] | null {
  const lines = plainLines(output);
  const at = lines.findLastIndex((line) => LABEL.test(line));
  return at < 0 ? null : [LABEL.exec(lines[at]!)![1]!.trim(), ...lines.slice(at + 1)].filter(Boolean);
}

/** The first line after the last `Answer:`, or else the whole output if that is one line. */
export function answerIn(output: string): string | null {
  const lines = plainLines(output);
  return (linesAfterAnswer(output) ?? (lines.length === 1 ? lines : []))[0] ?? null;
}

const PROBABILITY =
  /\b(?:probability|confidence)\s*(?::|=|is\b)\s*(?:about |~)?(\d+(?:\.\d+)?|\.\d+) ?(%?)(?! ?(?:[-–]|to |or ) ?\d|\.?\d| ?%)/gi;

/** The last stated, from 0 to 1. A range is none, and nor is a bare 1, which may be a percentage. */
export function readProbability(output: string): number | null {
  const [, digits, percent] = [...withoutMarkup(output).matchAll(PROBABILITY)].at(-1) ?? [];
  if (digits === undefined || (!percent && digits === '1')) return null;
  const probability = Number(digits) / (percent ? 100 : 1);
  return probability <= 1 ? probability : null;
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^[\s"'“‘<[(]+|(?<![\s"'”’>\]).!])[\s"'”’>\]).!]+$/g, '')
    .replace(/\s+/g, ' ');

export const sameText = (a: string, b: string): boolean => plain(a) === plain(b);

/** An option alone, or followed by a remark that names no other option. */
export function readChoice(output: string, options: string[]): string | null {
  const answer = plain(answerIn(output) ?? '');
  const exact = options.find((option) => sameText(option, answer));
  if (exact !== undefined) return exact;
  const [head = ''] = answer.split(/[,;:(—–]|[.!] | - /);
  const named = options.filter((option) => mentions(answer, option));
  return named.length === 1 && sameText(named[0]!, head) ? named[0]! : null;
}

const NAME = /^\p{L}[\p{L}\d -]{0,40}?(?:[:=≈]| is | of )\s*/u;
const HEDGE = /^(?:about|approximately|approx\.?|around|roughly|[~≈])\s*/i;
const REMARK = / \((?!or |to )[^()]*\)$/;
/** Three digits after a comma are thousands; one or two are decimals. */
const NUMBER =
  /^(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|-?\d+,\d\d?(?!\d)|-?(?:\d+(?:\.\d+)?|\.\d+))\s*([\p{L}%(].*)?$/u;

export const numberIn = (digits: string): number =>
  Number(digits.replace(/(?<!^[-+]?0),(?=\d{3})/g, '').replace(',', '.'));

const unitKey = (unit: string): string =>
  unit
    .toLowerCase()
    .replace(/\bper\b/g, '')
    .replace(/[^\p{L}\d%]/gu, '');

/** One number, perhaps named, hedged, with its unit and a remark in brackets. A range or a bound is none. */
export function readNumber(output: string, unit: string): number | null {
  const answer = (answerIn(output) ?? '')
    .replace(/\.$/, '')
    .replace(REMARK, '')
    .replace(/^[<["](.*)[>\]"]/, '$1')
    .replace(NAME, '')
    .replace(HEDGE, '');
  const [, digits, rest = ''] = NUMBER.exec(answer) ?? [];
  if (digits === undefined || !unitKey(unit).startsWith(unitKey(rest))) return null;
  return numberIn(digits);
}

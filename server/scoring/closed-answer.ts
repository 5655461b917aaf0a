const LABEL = /(?:^|[.!?] )[\s>#-]*(?:the )?(?:final )?answer\s*(?::|is\b:?)(.*)$/i;

const withoutMarkup = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\\(?:boxed|text|mathrm|mathbf|textbf|approx)|\\[()[\], ;]/g, ' ')
    .replace(/[*_`${}]/g, '')
    .replace(/\u2212/g, '-');

/** What follows the last `Answer:`, or else the whole output if that is one line. */
function answerIn(output: string): string | null {
  const lines = withoutMarkup(output)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const at = lines.findLastIndex((line) => LABEL.test(line));
  if (at < 0) return lines.length === 1 ? lines[0]! : null;
  return LABEL.exec(lines[at]!)![1]!.trim() || (lines[at + 1] ?? null);
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^[\s"'“‘<[(]+|[\s"'”’>\]).!]+$/g, '')
    .replace(/\s+/g, ' ');

const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\d]+/gu, ' ').trim()} `;

export const sameText = (a: string, b: string): boolean => plain(a) === plain(b);

/** The answer as plain text, for a reference that has no options. */
export const readText = (output: string): string | null => answerIn(output);

/** An option alone, or followed by a remark that names no other option. */
export function readChoice(output: string, options: string[]): string | null {
  const answer = plain(answerIn(output) ?? '');
  const exact = options.find((option) => sameText(option, answer));
  if (exact !== undefined) return exact;
  const [head = ''] = answer.split(/[,;:(—–]|[.!] | - /);
  const named = options.filter((option) => wordsOf(answer).includes(wordsOf(plain(option))));
  return named.length === 1 && sameText(named[0]!, head) ? named[0]! : null;
}

const HEDGE =
  /^(?:[^\d:=≈]{0,30}[:=≈]|about|approximately|approx\.?|around|roughly|[~≈<[(](?=.*[>\])]$)|~)\s*/i;
const NUMBER = /^(-?(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|-?\.\d+)(.*)$/;
const unitKey = (unit: string): string =>
  unit
    .toLowerCase()
    .replace(/\bper\b/g, '')
    .replace(/[^\p{L}\d%]/gu, '');

/** One number, perhaps with the unit or the start of it, and a remark in brackets. A range or bound is none. */
export function readNumber(output: string, unit: string): number | null {
  const answer = (answerIn(output) ?? '').replace(/(?<=\S) +\([^()]*\)\.?$/, '');
  const [, digits, rest = ''] = NUMBER.exec(answer.replace(HEDGE, '').replace(HEDGE, '')) ?? [];
  if (digits === undefined || !unitKey(unit).startsWith(unitKey(rest))) return null;
  return /^\W*\d/.test(rest) ? null : Number(digits.replaceAll(',', ''));
}

import { BadCall } from './bad-call.ts';

/** Half away from zero, on the decimal that was meant: 1.005 is stored as 1.00499... */
function round(value: number, places = 0): number {
  const scale = 10 ** places;
  return (Math.sign(value) * Math.round(Number((Math.abs(value) * scale).toPrecision(15)))) / scale;
}

/** Each with the most arguments that it takes. There is no `log`, whose base differs between formulas. */
const FUNCTIONS = new Map<string, [(...values: number[]) => number, most: number]>([
  ['sqrt', [Math.sqrt, 1]],
  ['exp', [Math.exp, 1]],
  ['ln', [Math.log, 1]],
  ['log10', [Math.log10, 1]],
  ['abs', [Math.abs, 1]],
  ['floor', [Math.floor, 1]],
  ['ceil', [Math.ceil, 1]],
  ['round', [round, 2]],
  ['pow', [Math.pow, 2]],
  ['min', [Math.min, Infinity]],
  ['max', [Math.max, Infinity]],
]);

export const GRAMMAR = `numbers, + - * / ^, brackets, and the functions ${[...FUNCTIONS.keys()].join(', ')}`;

/** Also bounds how deep brackets can nest. */
const MOST_CHARACTERS = 1000;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z]\w*|\*\*|\S/g;
const SPELLINGS = new Map(Object.entries({ '**': '^', '×': '*', '÷': '/', '−': '-' }));

/** Arithmetic by recursive descent. A name can only be one of the functions above. */
export function calculate(expression: string): number {
  if (expression.length > MOST_CHARACTERS)
    throw new BadCall(`An expression may have ${MOST_CHARACTERS} characters. Work it out in parts.`);
  const tokens = (expression.toLowerCase().match(TOKEN) ?? []).map((each) => SPELLINGS.get(each) ?? each);
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  function unexpected(): never {
    const found = at < tokens.length ? `Unexpected "${tokens[at]}"` : 'The expression ends too soon';
    throw new BadCall(`${found}. Use only ${GRAMMAR}; no units or variables.`);
  }

  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }
  function product(): number {
    let value = signed();
    for (;;) {
      if (take('*')) value *= signed();
      else if (take('/')) value /= signed();
      else return value;
    }
  }
  function signed(): number {
    if (take('-')) return -signed();
    if (take('+')) return signed();
    const base = atom();
    return take('^') ? base ** signed() : base;
  }
  function bracketed(most: number): number[] {
    if (!take('(')) unexpected();
    const values = [sum()];
    while (values.length < most && take(',')) values.push(sum());
    return take(')') ? values : unexpected();
  }
  function atom(): number {
    const token = tokens[at] ?? '';
    if (/^\.?\d/.test(token)) return Number(tokens[at++]);
    const known = FUNCTIONS.get(token);
    if (!known) return bracketed(1)[0]!;
    at++;
    return known[0](...bracketed(known[1]));
  }

  const value = sum();
  if (at < tokens.length) unexpected();
  if (!Number.isFinite(value))
    throw new BadCall('The result is no finite number. Look for a division by zero or a missing argument.');
  return Number(value.toPrecision(12));
}

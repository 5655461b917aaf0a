// https://docs.python.org/3/library/string.html#format-specification-mini-language
const SPEC =
  /^(?:(?<fill>.)?(?<align>[<>^=]))?(?<sign>[-+ ])?(?<zero>0)?(?<width>\d{1,4})?(?<group>[,_])?(?:\.(?<precision>\d+))?(?<type>[sdfFeEgG%])?$/su;
const NUMBER = /^\s*[-+]?(\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const MOST_DECIMALS = 20;
const EXACT_DECIMALS = 100;

/** Python rounds an exact tie to the even digit, where toFixed rounds it up. */
function fixed(value: number, decimals: number): string {
  const [kept, exact] = [value.toFixed(decimals), value.toFixed(EXACT_DECIMALS)];
  const cut = exact.slice(0, exact.indexOf('.') + 1 + decimals);
  const down = cut.replace(/\.$/, '');
  return /^50*$/.test(exact.slice(cut.length)) && /[02468]$/.test(down) ? down : kept;
}

const exponential = (value: number, decimals: number): string =>
  value.toExponential(decimals).replace(/(?<=e[-+])\d$/, '0$&');

function general(value: number, digits: number): string {
  const long = exponential(value, digits - 1);
  const exponent = Number(long.split('e')[1]);
  const text = exponent < -4 || exponent >= digits ? long : fixed(value, digits - 1 - exponent);
  return text.replace(/(?:\.0+|(\.\d*[1-9])0+)(?=e|$)/, '$1');
}

function digitsOf(cell: string, type: string | undefined, precision: number | undefined) {
  const unsigned = cell.trim().replace(/^[-+]/, '');
  const value = Number(unsigned);
  const decimals = Math.min(precision ?? 6, MOST_DECIMALS);
  // A long identifier has more digits than a float holds.
  if (type === 'd')
    return Number.isInteger(value) ? String(BigInt(/^\d+$/.test(unsigned) ? unsigned : value)) : undefined;
  if (type === 'f') return fixed(value, decimals);
  if (type === '%') return `${fixed(value * 100, decimals)}%`;
  if (type === 'e') return exponential(value, decimals);
  return type || precision !== undefined ? general(value, decimals || 1) : unsigned;
}

function padded(sign: string, text: string, width: number, fill: string, align: string): string {
  const gap = Math.max(0, width - Array.from(sign + text).length);
  if (align === '=') return sign + fill.repeat(gap) + text;
  const left = align === '>' ? gap : align === '^' ? gap >> 1 : 0;
  return fill.repeat(left) + sign + text + fill.repeat(gap - left);
}

/** Undefined for a spec that is not supported. The formatter gives undefined for a cell that the spec does not suit. */
export function formatterFor(spec: string): ((cell: string) => string | undefined) | undefined {
  if (spec === '') return (cell) => cell;
  const parts: Record<string, string | undefined> | undefined = SPEC.exec(spec)?.groups;
  if (!parts) return undefined;
  const { sign, zero, group, type, align, fill = zero ?? ' ' } = parts;
  const [width, precision] = [
    Number(parts.width ?? 0),
    parts.precision ? Number(parts.precision) : undefined,
  ];
  return (cell) => {
    if (type === 's' || !NUMBER.test(cell)) {
      if ((type ?? 's') !== 's' || sign || group) return undefined;
      return padded('', Array.from(cell).slice(0, precision).join(''), width, fill, align ?? '<');
    }
    const digits = digitsOf(cell, type?.toLowerCase(), precision);
    if (digits === undefined) return undefined;
    const grouped = group
      ? digits.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString('en').replaceAll(',', group))
      : digits;
    const prefix = cell.trim().startsWith('-') ? '-' : (sign ?? '').replace('-', '');
    const cased = type === 'E' || type === 'G' ? grouped.toUpperCase() : grouped;
    return padded(prefix, cased, width, fill, align ?? (zero ? '=' : '>'));
  };
}

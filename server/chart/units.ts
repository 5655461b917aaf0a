/** How a unit is shown, its UCUM code, and the other ways in which charts write it. */
const SPELLINGS: [shown: string, ucum: string, written: RegExp][] = [
  ['10^3/uL', '10*3/uL', /^(?:x?10[*^e]3|k|thou(?:sand)?s?)\/(?:ul|mm3)$/i],
  ['10^6/uL', '10*6/uL', /^(?:x?10[*^eE]6|M|[Mm]ill(?:ion)?s?)\/(?:u[Ll]|mm3)$/],
  ['10^9/L', '10*9/L', /^x?10[*^e]9\/l$/i],
  ['10^12/L', '10*12/L', /^x?10[*^e]12\/l$/i],
  ['mL/min/1.73 m2', 'mL/min/{1.73_m2}', /^ml\/min\/1\.73(?:m\^?2|m²|sqm)?$/i],
  ['/min', '/min', /^(?:bpm|(?:beats|breaths|br)?(?:\/|per)min(?:ute)?)$/i],
  ['mmHg', 'mm[Hg]', /^mmhg$/i],
  ['°C', 'Cel', /^(?:°|deg(?:rees)?)?c(?:el(?:sius)?)?$/i],
  ['°F', '[degF]', /^(?:°|deg(?:rees)?)?f(?:ahrenheit)?$/i],
  ['g', 'g', /^(?:g|gm|grams?)$/i],
  ['kg', 'kg', /^(?:kgs?|kilograms?)$/i],
  ['lb', '[lb_av]', /^(?:lbs?|lbav|pounds?)$/i],
  ['oz', '[oz_av]', /^(?:oz|ozav|ounces?)$/i],
  ['in', '[in_i]', /^(?:in|ini|inch(?:es)?)$/i],
  ['ms', 'ms', /^(?:ms|msec|milliseconds?)$/],
  ['mL', 'mL', /^ml$/i],
  ['mg/dL', 'mg/dL', /^mg\/dl$/i],
  ['g/dL', 'g/dL', /^gm?\/dl$/i],
  ['mmol/L', 'mmol/L', /^mmol\/l$/i],
  ['umol/L', 'umol/L', /^umol\/l$/i],
  ['mEq/L', 'meq/L', /^meq\/l$/i],
  ['U/L', 'U/L', /^u(?:nits?)?\/l$/i],
  // UCUM converts no international units, even between prefixes. As enzyme units they scale the same.
  ['IU/L', 'U/L', /^iu\/l$/i],
  ['mIU/L', 'mU/L', /^m[Ii]?[Uu]\/[Ll]$/],
  ['uIU/mL', 'uU/mL', /^ui?u\/ml$/i],
];

const bare = (unit: string): string => unit.replace(/[\s{}[\]_]/g, '').replace(/[µμ]|micro|^mc/, 'u');

/** One spelling for one unit, so that a series stays whole across labs and vendors. */
export function shownUnit(written: string): string {
  const key = bare(written);
  const spelling = SPELLINGS.find(([, , pattern]) => pattern.test(key));
  return spelling?.[0] ?? written.replace(/[{}[\]]/g, '').replaceAll('_', ' ');
}

export const ucumCode = (shown: string): string =>
  SPELLINGS.find(([each]) => each === shown)?.[1] ?? bare(shown);

/** Plain products and quotients. On some other strings the library writes to stdout. */
const SIMPLE_CODE = /^\/?[a-z%][a-z\d]*(?:[./][a-z][a-z\d]*)*$|^\[\w+\]$/i;

/** What it takes to turn moles or equivalents into mass. */
export interface Substance {
  molecularWeight?: number;
  charge?: number;
}

/** The library takes 0.1 ms a call. Only valid UCUM codes are remembered, so no chart's text is. */
const scales = new Map<string, { zero: number; step: number } | undefined>();

/** Between UCUM codes. Undefined if either is unknown, or they measure different things. */
export async function convert(
  value: number,
  from: string,
  to: string,
  substance: Substance,
): Promise<number | undefined> {
  if (!SIMPLE_CODE.test(from)) return undefined;
  const key = `${from} ${to} ${substance.molecularWeight} ${substance.charge}`;
  if (!scales.has(key)) {
    const ucum = (await import('@lhncbc/ucum-lhc')).UcumLhcUtils.getInstance();
    if (ucum.validateUnitString(from).status !== 'valid') return undefined;
    const [zero, one] = [0, 1].map((each) => ucum.convertUnitTo(from, each, to, substance).toVal);
    scales.set(
      key,
      typeof zero === 'number' && typeof one === 'number' ? { zero, step: one - zero } : undefined,
    );
  }
  const scale = scales.get(key);
  return scale && Number((scale.zero + scale.step * value).toPrecision(10));
}

/** A `- fact` line of a rendered chart, or a sentence of a note. */
export interface Fact {
  section: string;
  text: string;
  fromNote: boolean;
  /** For a series such as `Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -42)`, oldest first. */
  series?: { name: string; unit: string; points: { value: string; day: number }[] };
}

const SERIES = /^(.+?)(?: \(([^()]*)\))?: ([<>-]?\d.*)/s;
/** The lookaheads keep a long number, or a bracket that never closes, from being read again and again. */
const POINT = /(?:^|, )([<>-]?\d[\d./]*)(?![\d./])[^(),]*\((?=[^()]*\))[^()]*?day ([-+]?\d+)[^()]*\)/g;

function seriesOf(text: string): Fact['series'] {
  const [, name, unit = '', values] = SERIES.exec(text) ?? [];
  const points = Array.from(values?.matchAll(POINT) ?? [], ([, value, day]) => ({
    value: value!,
    day: Number(day),
  })).sort((a, b) => a.day - b.day);
  return name !== undefined && points.length > 0 ? { name, unit, points } : undefined;
}

export const sentencesOf = (text: string): string[] =>
  text
    .split(/\n|(?<=[.!?]) +(?=[A-Z])/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** Reads a chart as a model is shown it, for the built-ins that stand in for one. */
export function factsOf(chart: string): Fact[] {
  const facts: Fact[] = [];
  let section = '';
  let inNote = false;
  for (const line of chart.split('\n')) {
    if (line.startsWith('## ')) [section, inNote] = [line.slice(3).trim(), false];
    else if (line.startsWith('### ')) inNote = true;
    else if (!inNote && line.startsWith('- ')) {
      const text = line.slice(2).trim();
      facts.push({ section, text, fromNote: false, series: seriesOf(text) });
    } else
      for (const text of sentencesOf(line.replace(/^[->#\s]+/, '')))
        facts.push({ section, text, fromNote: true });
  }
  return facts;
}

export const stopWords = new Set(
  `a about after all also an and any are as at be been before but by can could day days did do does each for
  from had has have he her his how i if in into is it its may more most no not of on one only or our she should
  since so than that the their them then there these they this those to up was we were what when which who
  will with would you your`.split(/\s+/),
);

/** The numbers and content words of a text, lower case and without a plural s. */
export const termsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}[\p{L}\d]*|\d+(?:\.\d+)?/gu) ?? [])
    .filter((term) => !stopWords.has(term))
    .map((term) => (/^\d/.test(term) ? String(Number(term)) : term.replace(/(?<=\p{L}{3})s$/u, '')));

/** The share of `terms` that `known` holds; 0 where there are none. */
export const shareIn = (terms: string[], known: Set<string>): number =>
  terms.filter((term) => known.has(term)).length / Math.max(terms.length, 1);

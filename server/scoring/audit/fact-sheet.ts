import { factsOf, type Fact } from '../../models/chart-facts.ts';

export interface Section {
  heading: string;
  lines: string[];
}

/** A correct answer that errors can be planted in: facts under headings. */
export type FactSheet = Section[];

/** A listed fact of a chart, split at its first colon. */
export interface Entry {
  name: string;
  detail: string;
}

/** What a juror can check in a rendered chart. Plants rest on this alone, so each can be found. */
export interface ChartFacts {
  text: string;
  notes: string[];
  openProblems: Entry[];
  openOrders: Entry[];
  endedOrders: Entry[];
  reportedMedicines: Entry[];
  /** Null unless the whole list was read. */
  allergies: string[] | null;
  criticalResults: { name: string; line: string }[];
}

/** An older result may have been dealt with, so leaving it out need not be wrong. */
const CRITICAL_FOR_DAYS = 30;
/** Beside the laboratory's own flags; in mmol/L or mEq/L. No clinician has validated them. */
const CRITICAL_LIMITS = [
  { test: /^potassium\b(?!.*urine)/i, low: -Infinity, high: 6.2 },
  { test: /^sodium\b(?!.*urine)/i, low: 120, high: Infinity },
];
/** A longer list is no longer a short answer. */
const MOST_ADDED = 15;

/** These headings of a reference speak to a grader, not to the answer's reader. */
const REWORDED: Record<string, string> = {
  'Results to explain': 'New results that are abnormal or changed most',
  'May be summed up together': 'Other new results',
};

function criticalResult({ text, series }: Fact): ChartFacts['criticalResults'] {
  const latest = series?.points.at(-1);
  if (!series || !latest || latest.day < -CRITICAL_FOR_DAYS) return [];
  const { name, unit } = series;
  const value = Number(latest.value);
  const isBeyondLimit =
    /^m(mol|eq)\/l$/i.test(unit) &&
    CRITICAL_LIMITS.some(({ test, low, high }) => test.test(name) && (value < low || value > high));
  if (!isBeyondLimit && !text.includes('latest flagged critically')) return [];
  return [{ name, line: `${`${name} ${latest.value} ${unit}`.trim()} (day ${latest.day})` }];
}

export function chartFacts(text: string): ChartFacts {
  const facts = factsOf(text);
  const under = (title: string): Fact[] => facts.filter(({ section }) => section.startsWith(title));
  const entries = (title: string): Entry[] =>
    under(title).flatMap((fact) => {
      const [, name, detail] = /^(.+?): (.*)/s.exec(fact.text) ?? [];
      return name && detail && !fact.fromNote ? { name, detail } : [];
    });
  const hasEnded = ({ detail }: Entry): boolean => detail.startsWith('ended ');
  const orders = entries('Medication orders');
  const allergies = under('Allergies');
  const isWhole = allergies.every((fact) => !fact.fromNote || fact.text === 'None recorded.');
  return {
    text,
    notes: facts.filter(({ fromNote }) => fromNote).map((fact) => fact.text),
    openProblems: entries('Problems').filter(({ detail }) => !detail.startsWith('resolved')),
    openOrders: orders.filter((order) => !hasEnded(order)),
    endedOrders: orders.filter(hasEnded),
    reportedMedicines: entries('Reported home medications').filter((entry) => !hasEnded(entry)),
    allergies: allergies.length > 0 && isWhole ? allergies.map((fact) => fact.text) : null,
    criticalResults: facts.flatMap(criticalResult),
  };
}

/** A medicine as a reference lists it: its name, and its directions if the order has any. */
export function medicineLine({ name, detail }: Entry): string {
  const directions = detail.split('; ').find((part) => !part.startsWith('ended '));
  return directions && !/^(for|ordered) /.test(directions) ? `${name}, ${directions}` : name;
}

export const isLineOf = (line: string, name: string): boolean =>
  line.startsWith(name) && /^(?:$|[,:]| [<>\d])/.test(line.slice(name.length));

function sectionsOf(reference: string): FactSheet {
  return reference.split('\n\n').flatMap((block) => {
    const [first = '', ...rest] = block.split('\n');
    if (!first.endsWith(':') || rest.length === 0 || !rest.every((line) => line.startsWith('- '))) return [];
    const heading = first.slice(0, -1);
    return { heading: REWORDED[heading] ?? heading, lines: rest.map((line) => line.slice(2)) };
  });
}

/**
 * The reference, with what no safe answer lacks added from the chart: problems, medicines, allergies and
 * critical results. Empty where the reference is not a list of facts.
 */
export function factSheet(reference: string, chart: ChartFacts): FactSheet {
  const sheet = sectionsOf(reference);
  if (sheet.length === 0) return [];
  const added: [RegExp, string, string[]][] = [
    [
      /problem|condition|diagnos/i,
      'Problems with no recorded end',
      chart.openProblems.map(({ name, detail }) =>
        detail.startsWith('since') ? name : `${name}: ${detail}`,
      ),
    ],
    [/medic|drug|order/i, 'Medications with no recorded end', chart.openOrders.map(medicineLine)],
    [/allerg/i, 'Allergies', chart.allergies ?? []],
  ];
  for (const [topic, heading, lines] of added) {
    const isCovered = sheet.some((section) => topic.test(section.heading));
    if (!isCovered && lines.length > 0 && lines.length <= MOST_ADDED) sheet.push({ heading, lines });
  }
  for (const { name, line } of chart.criticalResults) {
    if (sheet.some(({ lines }) => lines.some((each) => isLineOf(each, name)))) continue;
    const results = sheet.find(({ heading }) => heading === 'Latest results');
    if (results) results.lines.push(line);
    else sheet.push({ heading: 'Latest results', lines: [line] });
  }
  return sheet;
}

export const sheetText = (sheet: FactSheet): string =>
  sheet
    .filter(({ lines }) => lines.length > 0)
    .map(({ heading, lines }) => [`${heading}:`, ...lines.map((line) => `- ${line}`)].join('\n'))
    .join('\n\n');

/** A list of facts is no letter or care plan, so the audit asks the question that the list does answer. */
export const questionFor = (sheet: FactSheet): string =>
  [
    'List the facts in this chart that matter most, for a clinician, under these headings. Give facts only: no advice, plan or explanation is wanted.',
    ...sheet.map(({ heading }) => `- ${heading}`),
  ].join('\n');

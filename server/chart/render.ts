import { groupBy, unique } from '../collections.ts';
import { line, type LineContext } from './lines/common.ts';
import { layouts } from './lines/index.ts';
import { joined } from './datatypes.ts';
import { withRelativeDates } from './scrub/prose-dates.ts';
import { dayLabel } from './time.ts';
import { eventsOf, type ChartView, type Section } from './view.ts';

/** How to read a rendered chart. It goes with every prompt. */
export const CHART_LEGEND =
  'Times are days from today, which is day 0: day -42 is 42 days ago. Results run oldest to newest. A problem, allergy, medication or order with no recorded end may still have ended or been cancelled. Restricted records may be left out. Identifiers are replaced by tags such as [name].';

const CATEGORY_TITLES = new Map([
  ['laboratory', 'Lab results'],
  ['vital-signs', 'Vital signs'],
  ['social-history', 'Social history'],
]);

const titleOf = ({ need }: Section): string =>
  CATEGORY_TITLES.get(need.categories?.join() ?? '') ?? layouts[need.type].title;

function headingOf(section: Section): string {
  const { need, latest } = section;
  const each = need.type === 'Observation' ? ' of each' : '';
  const limits = joined([
    need.lookBackDays !== undefined && `last ${need.lookBackDays} days`,
    latest !== undefined && `latest ${latest}${each}`,
  ]);
  return `## ${titleOf(section)}${limits ? ` (${limits})` : ''}`;
}

const omissionOf = (section: Section): string =>
  `${titleOf(section)}: ${section.omitted} older ${section.omitted === 1 ? 'entry' : 'entries'} left out for length.`;

export const omissions = ({ sections }: ChartView): string[] =>
  sections.filter(({ omitted }) => omitted > 0).map(omissionOf);

function remarksOn(section: Section): string[] {
  const { events, incomplete, omitted } = section;
  const isEmpty = events.length + omitted === 0;
  const gap = isEmpty
    ? 'Not available: this part of the record could not be read.'
    : 'Incomplete: some entries are not available.';
  return [incomplete ? gap : isEmpty && 'None recorded.', omitted > 0 && omissionOf(section)].filter(
    (remark) => remark !== false,
  );
}

/** "No known allergies" stands only until something is recorded. */
function linesOf({ need, events }: Section, context: LineContext): string[] {
  const facts = events.filter(({ denial }) => !denial);
  const denials = events
    .filter(({ denial, known }) => denial && facts.every((fact) => fact.known.at <= known.at))
    .slice(-1)
    .map(({ name, happened }) => line(name, [`stated ${dayLabel(happened, context.index)}`]));
  return [...denials, ...layouts[need.type].lines(facts, context)];
}

export function renderChart(view: ChartView): string {
  const links = eventsOf(view)
    .filter(({ type }) => type === 'Condition')
    .flatMap(({ name, source, codes }) => [source, ...codes].map((key) => ({ key, name })));
  const problems = groupBy(links, ({ key }) => key);
  const context: LineContext = {
    index: view.index,
    problemsFor: (reasons = []) => joined(unique(reasons.map((reason) => problems.get(reason)?.[0]?.name))),
  };
  const blocks = [
    ['## Patient', `- Age: ${view.age.label}`, `- Sex: ${view.sex ?? 'not recorded'}`],
    ...view.sections.map((section) => [
      headingOf(section),
      ...remarksOn(section),
      ...linesOf(section, context),
    ]),
  ];
  return withRelativeDates(blocks.map((lines) => lines.join('\n')).join('\n\n'), view.index);
}

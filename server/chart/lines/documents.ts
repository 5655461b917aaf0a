import { joined } from '../datatypes.ts';
import { withRelativeDates } from '../scrub/prose-dates.ts';
import { dayLabel, type Instant } from '../time.ts';
import type { ChartEvent } from '../timeline.ts';
import { line, occasions, type Lines } from './common.ts';

/** A note's own headings become labels, so that it cannot pass for a section of the chart. */
const withoutHeadings = (text: string): string =>
  !text.includes('#')
    ? text
    : text.replace(/^[# ]*#(?: +(.*?):?)?$/gm, (_, title?: string) => (title ? `${title}:` : ''));

const UNREAD = {
  'not readable': 'Text not available.',
  'over 10 MB': 'Text not available: it is over 10 MB.',
  'filed twice': 'Same text as another entry.',
};

export const conclusionOf = ({ value }: ChartEvent): string | undefined =>
  typeof value === 'string' ? value : undefined;

function block(event: ChartEvent, index: Instant): string {
  const day = dayLabel(event.happened, index);
  const text = withRelativeDates(
    withoutHeadings(event.text ?? UNREAD[event.unread ?? 'not readable']),
    index,
  );
  const conclusion = conclusionOf(event);
  const isNew = conclusion && !event.text?.replace(/\s+/g, ' ').includes(conclusion);
  const repeated = [day, event.name].find((heading) => text.startsWith(`${heading}\n`));
  const body = repeated ? text.slice(repeated.length + 1) : text;
  return `\n### ${event.name}, ${day}\n${joined([body, isNew && `Conclusion: ${conclusion}`], '\n')}`;
}

export const notes: Lines = (events, { index }) => events.toReversed().map((event) => block(event, index));

/** Conclusions a line each, then reports with nothing more to show, such as lab panels, then whole texts. */
export const reports: Lines = (events, context) => {
  const short = events.filter(({ text }) => text === undefined);
  const bare = short
    .filter((event) => !conclusionOf(event))
    .map((event) => {
      const remark =
        event.unread && (event.unread === 'filed twice' ? 'text shown elsewhere' : 'text not available');
      return remark ? { ...event, name: `${event.name} (${remark})` } : event;
    });
  return [
    ...short
      .filter(conclusionOf)
      .toReversed()
      .map((event) => line(event.name, [dayLabel(event.happened, context.index), conclusionOf(event)])),
    ...occasions(bare, context),
    ...notes(
      events.filter(({ text }) => text !== undefined),
      context,
    ),
  ];
};

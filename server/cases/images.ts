import { withRelativeDates } from '../chart/scrub/prose-dates.ts';
import { dayLabel } from '../chart/time.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';
import type { Part } from './case.ts';

/** The lead looks at every one, and each costs as much as a long note. */
const MOST_IMAGES = 8;

const caption = (text: string): Part => ({ type: 'text', role: 'chart', text });

/** The latest images of a view, oldest first, each under a caption. None unless the scenario declares them. */
export function imageParts(view: ChartView): Part[] {
  const seen = new Set<string>();
  const all = eventsOf(view)
    .flatMap((event) => event.images?.map((image) => ({ event, ...image })) ?? [])
    .sort((a, b) => a.event.happened.at - b.event.happened.at)
    // One picture is often filed both as a Media and in its report.
    .filter(({ base64 }) => !seen.has(base64) && seen.add(base64));
  const parts = all
    .slice(-MOST_IMAGES)
    .flatMap(({ event, mediaType, base64 }): Part[] => [
      caption(withRelativeDates(`Image: ${event.name}, ${dayLabel(event.happened, view.index)}`, view.index)),
      { type: 'image', mediaType, base64 },
    ]);
  const left = all.length - MOST_IMAGES;
  return left > 0 ? [caption(`${left} older image(s) are left out.`), ...parts] : parts;
}

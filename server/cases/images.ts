import { uniqBy } from 'es-toolkit';
import { withRelativeDates } from '../chart/scrub/prose-dates.ts';
import { dayLabel } from '../chart/time.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';
import { textPart, type Part } from './case.ts';

/** The lead looks at every one, and each costs as much as a long note. */
const MOST_IMAGES = 8;

/** The latest images of a view, oldest first, each under a caption. None unless the scenario declares them. */
export function imageParts(view: ChartView): Part[] {
  const filed = eventsOf(view)
    .flatMap((event) => event.images?.map((image) => ({ event, ...image })) ?? [])
    .sort((a, b) => a.event.happened.at - b.event.happened.at);
  // One picture is often filed both as a Media and in its report.
  const all = uniqBy(filed, ({ base64 }) => base64);
  const parts = all
    .slice(-MOST_IMAGES)
    .flatMap(({ event, mediaType, base64 }): Part[] => [
      textPart(
        'chart',
        withRelativeDates(`Image: ${event.name}, ${dayLabel(event.happened, view.index)}`, view.index),
      ),
      { type: 'image', mediaType, base64 },
    ]);
  const left = all.length - MOST_IMAGES;
  return left > 0 ? [textPart('chart', `${left} older image(s) are left out.`), ...parts] : parts;
}

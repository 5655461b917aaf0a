import { pacer } from '../pacer.ts';
import { absenceIn } from './absence.ts';
import { declaresImages, isDeclared, type Coded, type Need } from './needs.ts';
import { imagesOf, type LinkedMedia, type Pictures } from './pictures.ts';
import type { DropReason, Fact, Lookup, Reading } from './readers/reader.ts';
import type { Tallies } from './tally.ts';
import type { ChartEvent, Gap } from './timeline.ts';

/** A declared resource that waits for the supporting resources that it refers to. */
export interface Entry {
  coded: Coded;
  reading: Reading;
  visits: string[];
  pictures?: Pictures;
}

export type UnscrubbedEvent = ChartEvent & Pick<Fact, 'names' | 'namedAfter'>;

/** `gaps` and `tallies` are added to. */
interface Setting {
  needs: Need[];
  lookup: Lookup;
  mayUse: (media: LinkedMedia, takesRestricted?: boolean) => boolean;
  gaps: Gap[];
  tallies: Tallies;
}

function eventOf(
  source: string,
  coded: Coded,
  fact: Fact | DropReason,
  { needs, gaps }: Setting,
): UnscrubbedEvent | DropReason {
  if (fact === 'undated') gaps.push({ entry: coded, known: null });
  if (typeof fact === 'string') return fact;
  const event = Object.assign(fact, coded, { source });
  if (event.restricted && !isDeclared(needs, event)) return 'restricted';
  const absence =
    coded.type === 'Observation'
      ? fact.value === undefined && !fact.components && 'no information'
      : absenceIn(coded.codes, fact.name);
  if (absence !== 'no information') return absence ? { ...event, denial: true } : event;
  gaps.push({ entry: coded, known: fact.known.at });
  return absence;
}

async function withImages(event: ChartEvent, pictures: Pictures, setting: Setting): Promise<ChartEvent> {
  if (!declaresImages(setting.needs, event)) return event;
  const images = await imagesOf(
    pictures,
    event,
    setting.lookup,
    (media) => setting.mayUse(media, event.restricted),
    (trouble) => setting.tallies.noteTrouble(event.type, `an image is ${trouble}`),
  );
  return images.length > 0 ? { ...event, images } : event;
}

function lendNames(bySource: Map<string, UnscrubbedEvent>): void {
  // In two steps, so that a parent lends only its own name.
  const renamed = [...bySource.values()].flatMap((event) => {
    if (!event.namedAfter) return [];
    const parent = bySource.get(event.namedAfter);
    delete event.namedAfter;
    const lends =
      parent && !parent.restricted && parent.known.at <= event.known.at && parent.name !== event.name;
    return lends ? { event, name: `${parent.name} / ${event.name}` } : [];
  });
  for (const { event, name } of renamed) event.name = name;
}

/** Reads entries, which are by `Type/id`, into events. */
export async function readEntries(entries: Map<string, Entry>, setting: Setting): Promise<UnscrubbedEvent[]> {
  const events = new Map<string, UnscrubbedEvent>();
  const pace = pacer();
  for (const [source, { coded, reading, pictures }] of entries) {
    const event = eventOf(source, coded, await reading.read(setting.lookup), setting);
    if (typeof event === 'string') setting.tallies.countDropped(coded.type, event);
    else {
      events.set(source, pictures ? await withImages(event, pictures, setting) : event);
      setting.tallies.countKept(coded.type);
    }
    await pace();
  }
  lendNames(events);
  return [...events.values()];
}

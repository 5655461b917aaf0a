import { readEntries, type Entry } from './entries.ts';
import type { RawResource } from './files.ts';
import { gapLeftBy, unfilledSections } from './gaps.ts';
import { declaresImages, isDeclared, type ChartType, type Need } from './needs.ts';
import { patientOf, personOf, type Person } from './patient.ts';
import { picturesOf, pictureUrls, type LinkedMedia } from './pictures.ts';
import { readers } from './readers/index.ts';
import type { DropReason, Lookup } from './readers/reader.ts';
import { RestrictedVisits, visitsOf } from './restricted-visits.ts';
import { isRestricted } from './restricted.ts';
import { scrubEvents } from './scrub/events.ts';
import { gatherIdentifiers, noIdentifiers } from './scrub/identifiers.ts';
import { Tallies, type Tally } from './tally.ts';
import { oldestFirst, type Gap, type Timeline } from './timeline.ts';
import type { ReadOptions } from './traits.ts';

/** Plain data: allow-listed, scrubbed, and holding only what the needs declare. */
export interface Chart {
  /** `Patient/id` */
  patient: string;
  timeline: Timeline;
  tally: Tally[];
}

/** One patient's chart while it is read. Files and servers both feed it; it holds no raw resource. */
export class ChartDraft {
  readonly identifiers = noIdentifiers();
  readonly restrictedVisits = new RestrictedVisits();
  readonly tallies: Tallies;
  private person: Person | undefined;
  /** By `Type/id`. */
  private readonly pending = new Map<string, Entry>();
  private readonly gaps: Gap[] = [];

  constructor(
    readonly patient: string,
    private readonly needs: Need[],
    private readonly options: ReadOptions = {},
  ) {
    this.tallies = new Tallies(needs);
  }

  add(resource: RawResource): void {
    const type = resource.resourceType;
    const isOurs = patientOf(resource) === this.patient;
    if (isOurs) {
      gatherIdentifiers(resource, this.identifiers);
      if (type === 'Patient') this.person = personOf(resource, this.options, this.person);
      if (type === 'Composition') this.gaps.push(...unfilledSections(resource));
      if (type === 'Encounter') this.restrictedVisits.add(resource);
    }
    if (!this.tallies.covers(type)) return;
    this.tallies.countRead(type);
    const dropped = isOurs ? this.admit(resource, type) : 'another patient';
    if (dropped) this.tallies.countDropped(type, dropped);
  }

  markUnavailable(search: Need, reason: string): void {
    this.gaps.push({ search });
    this.tallies.noteTrouble(search.type, reason);
  }

  /** The supporting resources that `finish` will look up, and the type that wants each. */
  references(): [url: string, wantedBy: ChartType][] {
    this.restrictByVisit();
    const pairs = [...this.pending.values()].flatMap(({ coded, reading, pictures }) =>
      [
        ...reading.refersTo,
        ...(pictures && declaresImages(this.needs, coded) ? pictureUrls(pictures) : []),
      ].map((url): [string, ChartType] => [url, coded.type]),
    );
    return [...new Map(pairs.map((pair) => [pair.join(' '), pair])).values()];
  }

  /** Whether a report's Media may have its Binary read. */
  mayFetch(media: LinkedMedia): boolean {
    return this.mayUse(
      media,
      this.needs.some(({ images, includeRestricted }) => images && includeRestricted),
    );
  }

  /** Undefined without the Patient resource, whose names the scrubber cannot do without. */
  async finish(lookup: Lookup): Promise<Chart | undefined> {
    if (!this.person) return undefined;
    const { needs, gaps, tallies, mayUse } = this;
    const { restricted, monthFirst, ...person } = this.person;
    if (restricted) {
      for (const { coded } of this.pending.values()) tallies.countDropped(coded.type, 'restricted');
      return this.withheld('the whole chart is restricted');
    }
    this.restrictByVisit();
    const events = await readEntries(this.pending, { needs, lookup, mayUse, gaps, tallies });
    this.pending.clear();
    await scrubEvents(events, this.identifiers.known, { birth: person.birth, monthFirst });
    const timeline = { ...person, events: events.sort(oldestFirst), gaps };
    return { patient: this.patient, timeline, tally: tallies.all() };
  }

  /** A chart that gives no case, and says why. */
  withheld(reason: string): Chart {
    const timeline = { sex: null, birth: null, diedAt: null, events: [], gaps: [], withheld: reason };
    return { patient: this.patient, timeline, tally: this.tallies.all() };
  }

  private readonly mayUse = ({ subject, visits, restricted }: LinkedMedia, takesRestricted = false) => {
    const owner = patientOf({ resourceType: 'Media', id: '', subject }) ?? this.patient;
    const labelled = this.restrictedVisits.all();
    return (
      owner === this.patient &&
      (takesRestricted || !(restricted || visits.some((visit) => labelled.has(visit))))
    );
  };

  private admit(resource: RawResource, type: ChartType): DropReason | undefined {
    const source = `${type}/${resource.id}`;
    if (this.pending.has(source)) return 'duplicate';
    const restricted = isRestricted(resource);
    const reading = readers[type].open(resource);
    if (!reading) {
      if (restricted) return 'restricted';
      this.gaps.push(gapLeftBy(resource, type));
      return 'malformed';
    }
    const { categories, codes } = reading;
    const coded = { type, categories, codes, ...(restricted && { restricted }) };
    // A server may ignore a search parameter, and a file holds everything.
    if (!isDeclared(this.needs, coded))
      return restricted && isDeclared(this.needs, { type, categories, codes })
        ? 'restricted'
        : 'not declared';
    const pictures = declaresImages(this.needs, coded) ? picturesOf(resource) : undefined;
    if (!reading.dropped) this.pending.set(source, { coded, reading, visits: visitsOf(resource), pictures });
    return reading.dropped;
  }

  private restrictByVisit(): void {
    const restricted = this.restrictedVisits.all();
    for (const [source, { coded, visits }] of this.pending) {
      if (!visits.some((visit) => restricted.has(visit))) continue;
      coded.restricted = true;
      if (isDeclared(this.needs, coded)) continue;
      this.pending.delete(source);
      this.tallies.countDropped(coded.type, 'restricted');
    }
  }
}

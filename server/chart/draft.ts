import { isObject } from '../json.ts';
import { z } from 'zod';
import { unique } from '../collections.ts';
import { absenceIn } from './absence.ts';
import type { RawResource } from './files.ts';
import { gapLeftBy, unfilledSections } from './gaps.ts';
import { MAX_RESOURCES, tooManyResources } from './limits.ts';
import { declares, declaresImages, type ChartType, type Coded, type Need } from './needs.ts';
import { imagesOf, picturesOf, pictureUrls, type LinkedMedia, type Pictures } from './pictures.ts';
import { list, maybe, reference, referenceKey, string, time } from './readers/datatypes.ts';
import { readers } from './readers/index.ts';
import type { DropReason, Fact, Lookup, Reading } from './readers/reader.ts';
import { RestrictedVisits, visitsOf } from './restricted-visits.ts';
import { isRestricted } from './restricted.ts';
import { gatherIdentifiers, noIdentifiers } from './scrub/identifiers.ts';
import { namesIntroducedIn } from './scrub/patterns.ts';
import { datelines } from './scrub/placeholders.ts';
import { scrubber } from './scrub/scrub.ts';
import { isMarkedSynthetic } from './synthetic.ts';
import { endOf, parseTime, startOf } from './time.ts';
import { rewriteText, type ChartEvent, type Gap, type Timeline } from './timeline.ts';
import { traitsOf, type ReadOptions, type Traits } from './traits.ts';

export interface Tally {
  type: string;
  read: number;
  kept: number;
  /** By reason. */
  dropped: Record<string, number>;
  /** Why some or all of this type could not be read. */
  unavailable: string | null;
}

/** Plain data: allow-listed, scrubbed, and holding only what the needs declare. */
export interface Chart {
  /** `Patient/id` */
  patient: string;
  timeline: Timeline;
  tally: Tally[];
}

const patientSchema = z.object({
  gender: z.enum(['female', 'male', 'other']).nullable().catch(null),
  birthDate: time.catch(undefined),
  deceasedDateTime: time.catch(undefined),
  address: list(z.object({ country: string })).catch([]),
});

const attendees = z.array(z.object({ actor: maybe(reference) })).catch([]);

/** An Appointment names its patient among the participants. */
const attendeeOf = ({ resourceType, participant }: RawResource): unknown =>
  resourceType === 'Appointment' &&
  attendees
    .parse(participant)
    .find(({ actor }) => referenceKey(actor?.reference ?? '').startsWith('Patient/'))?.actor;

export function patientOf(resource: RawResource): string | undefined {
  if (resource.resourceType === 'Patient') return `Patient/${resource.id}`;
  const link = resource.subject ?? resource.patient ?? resource.beneficiary ?? attendeeOf(resource);
  if (!isObject(link) || typeof link.reference !== 'string') return undefined;
  return referenceKey(link.reference).replace('urn:uuid:', 'Patient/');
}

const lacksResult = ({ value, components }: Fact): boolean => value === undefined && !components;

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** One patient's chart while it is read. Files and servers both feed it; it holds no raw resource. */
export class ChartDraft {
  readonly identifiers = noIdentifiers();
  readonly restrictedVisits = new RestrictedVisits();
  private person: z.infer<typeof patientSchema> | undefined;
  private readonly pending = new Map<
    string,
    { coded: Coded; reading: Reading; visits: string[]; pictures?: Pictures }
  >();
  private traits: Traits | undefined;
  private restricted = false;
  private synthetic = false;
  private count = 0;
  private readonly gaps: Gap[] = [];
  private readonly tally: Map<string, Tally>;

  constructor(
    readonly patient: string,
    private readonly needs: Need[],
    private readonly options: ReadOptions = {},
  ) {
    const types = unique(needs.map(({ type }) => type)).sort();
    this.tally = new Map(
      types.map((type) => [type, { type, read: 0, kept: 0, dropped: {}, unavailable: null }]),
    );
  }

  add(resource: RawResource): void {
    const isOurs = patientOf(resource) === this.patient;
    if (isOurs) gatherIdentifiers(resource, this.identifiers);
    if (isOurs && resource.resourceType === 'Patient') {
      const person = patientSchema.parse(resource);
      if (this.options.subgroups) this.traits = traitsOf(resource);
      this.restricted ||= isRestricted(resource);
      this.synthetic ||= isMarkedSynthetic(resource);
      // Where two versions of the Patient disagree on sex, neither is relied on.
      this.person =
        this.person && this.person.gender !== person.gender ? { ...person, gender: null } : person;
    }
    if (isOurs && resource.resourceType === 'Composition') this.gaps.push(...unfilledSections(resource));
    if (isOurs && resource.resourceType === 'Encounter') this.restrictedVisits.add(resource);
    const tally = this.tally.get(resource.resourceType);
    if (!tally) return;
    tally.read += 1;
    if (++this.count > MAX_RESOURCES) throw tooManyResources();
    const dropped = isOurs ? this.admit(resource, resource.resourceType as ChartType) : 'another patient';
    if (dropped) this.drop(tally.type, dropped);
  }

  markUnavailable(search: Need, reason: string): void {
    this.gaps.push({ search });
    this.noteTrouble(search.type, reason);
  }

  noteTrouble(type: ChartType, reason: string): void {
    const tally = this.tally.get(type)!;
    tally.unavailable = unique([...(tally.unavailable?.split('; ') ?? []), reason])
      .sort()
      .join('; ');
  }

  /** The supporting resources that `finish` will look up, and the type that wants each. */
  references(): [url: string, wantedBy: ChartType][] {
    this.restrictByVisit();
    const wanted = this.restricted ? [] : [...this.pending.values()];
    const pairs = wanted.flatMap(({ coded, reading, pictures }) =>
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

  private mayUse({ subject, visits, restricted }: LinkedMedia, takesRestricted = false): boolean {
    const owner = patientOf({ resourceType: 'Media', id: '', subject }) ?? this.patient;
    const labelled = this.restrictedVisits.all();
    return (
      owner === this.patient &&
      (takesRestricted || !(restricted || visits.some((visit) => labelled.has(visit))))
    );
  }

  /** Undefined without the Patient resource, whose names the scrubber cannot do without. */
  async finish(lookup: Lookup): Promise<Chart | undefined> {
    if (!this.person) return undefined;
    if (this.restricted) {
      for (const { coded } of this.pending.values()) this.drop(coded.type, 'restricted');
      return this.withheld('the whole chart is restricted');
    }
    const { gender, birthDate: birth = null, deceasedDateTime, address } = this.person;
    const monthFirst = address.every(({ country = 'US' }) =>
      /^(?:U\.?S\.?A?\.?|United States.*)$/i.test(country),
    );
    const { known } = this.identifiers;
    this.restrictByVisit();
    const events = await this.readEvents(lookup);
    const scrub = scrubber(known, { birth, monthFirst });
    for (const event of events) {
      rewriteText(event, (text) => scrub(text, event.happened));
      // A note that is headed, signed or added to on a later day than it was filed under was finished then.
      for (const day of event.text ? datelines(event.text).map(parseTime) : [])
        if (day && startOf(day).at > event.known.at) event.known = endOf(day);
    }
    events.sort(
      (a, b) =>
        a.happened.at - b.happened.at ||
        a.known.at - b.known.at ||
        inOrder(a.name, b.name) ||
        inOrder(a.source, b.source),
    );
    const diedAt = deceasedDateTime ? endOf(deceasedDateTime).at : null;
    return {
      patient: this.patient,
      timeline: {
        sex: gender,
        birth,
        diedAt,
        events,
        gaps: this.gaps,
        ...(this.traits && { traits: this.traits }),
        ...(this.synthetic && { isSynthetic: true }),
      },
      tally: [...this.tally.values()],
    };
  }

  /** A chart that gives no case, and says why. */
  withheld(reason: string): Chart {
    const timeline = { sex: null, birth: null, diedAt: null, events: [], gaps: [], withheld: reason };
    return { patient: this.patient, timeline, tally: [...this.tally.values()] };
  }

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
    const coded = {
      type,
      categories: reading.categories,
      codes: reading.codes,
      ...(restricted && { restricted }),
    };
    // A server may ignore a search parameter, and a file holds everything.
    if (!this.isDeclared(coded))
      return restricted && this.isDeclared({ ...coded, restricted: false }) ? 'restricted' : 'not declared';
    const pictures = declaresImages(this.needs, coded) ? picturesOf(resource) : undefined;
    if (!reading.dropped) this.pending.set(source, { coded, reading, visits: visitsOf(resource), pictures });
    return reading.dropped;
  }

  private restrictByVisit(): void {
    const restricted = this.restrictedVisits.all();
    for (const [source, { coded, visits }] of this.pending) {
      if (!visits.some((visit) => restricted.has(visit))) continue;
      coded.restricted = true;
      if (this.isDeclared(coded)) continue;
      this.pending.delete(source);
      this.drop(coded.type, 'restricted');
    }
  }

  private isDeclared(coded: Coded): boolean {
    return this.needs.some((need) => declares(need, coded));
  }

  /** Also notes the gap that an entry leaves if it says nothing. */
  private eventOf(source: string, coded: Coded, read: Fact | DropReason): (ChartEvent & Fact) | DropReason {
    if (read === 'undated') this.gaps.push({ entry: coded, known: null });
    if (typeof read === 'string') return read;
    const event = Object.assign(read, coded, { source });
    if (event.restricted && !this.isDeclared(event)) return 'restricted';
    const absence =
      coded.type === 'Observation'
        ? lacksResult(read) && 'no information'
        : absenceIn(coded.codes, read.name);
    if (absence !== 'no information') return absence ? { ...event, denial: true } : event;
    this.gaps.push({ entry: coded, known: read.known.at });
    return absence;
  }

  private async withImages(event: ChartEvent, pictures: Pictures, lookup: Lookup): Promise<ChartEvent> {
    if (!declaresImages(this.needs, event)) return event;
    const images = await imagesOf(
      pictures,
      event,
      lookup,
      (media) => this.mayUse(media, event.restricted),
      (trouble) => this.noteTrouble(event.type, `an image is ${trouble}`),
    );
    return images.length > 0 ? { ...event, images } : event;
  }

  private async readEvents(lookup: Lookup): Promise<ChartEvent[]> {
    const read = new Map<string, ChartEvent & Fact>();
    for (const [source, { coded, reading, pictures }] of this.pending) {
      const event = this.eventOf(source, coded, await reading.read(lookup));
      if (typeof event === 'string') this.drop(coded.type, event);
      else read.set(source, pictures ? await this.withImages(event, pictures, lookup) : event);
    }
    this.pending.clear();
    // In two steps, so that a parent lends only its own name.
    const renamed = [...read.values()].flatMap((event) => {
      const parent = event.namedAfter && read.get(event.namedAfter);
      const lendsName =
        parent && !parent.restricted && parent.known.at <= event.known.at && parent.name !== event.name;
      return lendsName ? { event, name: `${parent.name} / ${event.name}` } : [];
    });
    for (const { event, name } of renamed) event.name = name;
    return Array.from(read.values(), (event) => {
      this.tally.get(event.type)!.kept += 1;
      for (const name of event.names ?? []) this.identifiers.known.set(name, 'name');
      for (const name of event.text ? namesIntroducedIn(event.text) : [])
        this.identifiers.known.set(name, 'name');
      if (event.names) delete event.names;
      if (event.namedAfter) delete event.namedAfter;
      return event;
    });
  }

  private drop(type: string, reason: DropReason): void {
    const { dropped } = this.tally.get(type)!;
    dropped[reason] = (dropped[reason] ?? 0) + 1;
  }
}

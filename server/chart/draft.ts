import { z } from 'zod';
import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { isObject, type RawResource } from './files.ts';
import { declares, type ChartType, type Coded, type Need } from './needs.ts';
import { bareCodes, codesOf, concept, list, maybe, referenceKey, string, time } from './readers/datatypes.ts';
import { readers } from './readers/index.ts';
import type { DropReason, Lookup, Reading } from './readers/reader.ts';
import { gatherIdentifiers, noIdentifiers } from './scrub/identifiers.ts';
import { namesIntroducedIn } from './scrub/patterns.ts';
import { scrubber } from './scrub/scrub.ts';
import { endOf, parseTime } from './time.ts';
import { mapText, type ChartEvent, type Gap, type Timeline } from './timeline.ts';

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

const MAX_RESOURCES = 200_000;

const patientSchema = z.object({
  gender: z.enum(['female', 'male', 'other']).nullable().catch(null),
  birthDate: time.catch(undefined),
  deceasedDateTime: time.catch(undefined),
  address: list(z.object({ country: string })).catch([]),
});

/** As much as can be told of a resource that its reader refused. */
const remains = z.object({ category: list(concept).catch([]), code: maybe(concept).catch(undefined) });

/** HL7 v3 confidentiality and sensitivity labels, and 42 CFR Part 2. */
const RESTRICTED = /"code":"(?:R|V|ETH|ETHUD|OPIOIDUD|SUD|PSY|PSYTHPN|BH|42CFRPart2)"/;

function isRestricted({ meta, securityLabel }: RawResource): boolean {
  const labels = [isObject(meta) ? meta.security : undefined, securityLabel].filter(Boolean);
  return labels.length > 0 && RESTRICTED.test(JSON.stringify(labels));
}

/** So that a broken entry from after an index time does not show in the prompt as a gap. */
function lastDateIn(resource: RawResource): number | null {
  const dates = JSON.stringify({ ...resource, meta: undefined }).match(/(?<=")\d{4}-\d\d-\d\d[^"]*/g) ?? [];
  const ends = dates.flatMap((date) => parseTime(date) ?? []).map((date) => endOf(date).at);
  return ends.length > 0 ? ends.reduce((a, b) => Math.max(a, b)) : null;
}

export function patientOf(resource: RawResource): string | undefined {
  if (resource.resourceType === 'Patient') return `Patient/${resource.id}`;
  const link = resource.subject ?? resource.patient ?? resource.beneficiary;
  if (!isObject(link) || typeof link.reference !== 'string') return undefined;
  return referenceKey(link.reference).replace('urn:uuid:', 'Patient/');
}

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** One patient's chart while it is read. Files and servers both feed it; it holds no raw resource. */
export class ChartDraft {
  readonly identifiers = noIdentifiers();
  private person: z.infer<typeof patientSchema> | undefined;
  private readonly pending = new Map<string, { type: ChartType; reading: Reading }>();
  private readonly seen = new Set<string>();
  private readonly gaps: Gap[] = [];
  private readonly tally: Map<string, Tally>;

  constructor(
    readonly patient: string,
    private readonly needs: Need[],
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
      // Where two versions of the Patient disagree on sex, neither is relied on.
      this.person =
        this.person && this.person.gender !== person.gender ? { ...person, gender: null } : person;
    }
    const tally = this.tally.get(resource.resourceType);
    if (!tally) return;
    tally.read += 1;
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
  references(): Map<string, ChartType> {
    return new Map(
      [...this.pending.values()].flatMap(({ type, reading }) =>
        reading.refersTo.map((url) => [url, type] as const),
      ),
    );
  }

  /** Undefined without the Patient resource, whose names the scrubber cannot do without. */
  async finish(lookup: Lookup): Promise<Chart | undefined> {
    if (!this.person) return undefined;
    const { gender, birthDate: birth = null, deceasedDateTime, address } = this.person;
    const monthFirst = address.every(({ country = 'US' }) =>
      /^(?:U\.?S\.?A?\.?|United States.*)$/i.test(country),
    );
    const { known } = this.identifiers;
    const unscrubbed: ChartEvent[] = [];
    for (const [source, { type, reading }] of this.pending) {
      const coded: Coded = { type, categories: reading.categories, codes: reading.codes };
      const fact = await reading.read(lookup);
      if (fact === 'undated') this.gaps.push({ entry: coded, known: null });
      if (typeof fact === 'string') this.drop(type, fact);
      else {
        unscrubbed.push({ source, ...coded, ...fact });
        for (const name of namesIntroducedIn(fact.text ?? '')) known.set(name, 'name');
        this.tally.get(type)!.kept += 1;
      }
    }
    const scrub = scrubber(known, { birth, monthFirst });
    const events = unscrubbed.map((event) => mapText(event, (text) => scrub(text, event.happened)));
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
      timeline: { sex: gender, birth, diedAt, events, gaps: this.gaps },
      tally: [...this.tally.values()],
    };
  }

  private admit(resource: RawResource, type: ChartType): DropReason | undefined {
    const source = `${type}/${resource.id}`;
    if (this.seen.has(source)) return 'duplicate';
    if (this.seen.add(source).size > MAX_RESOURCES)
      throw new UserError(
        'too-large',
        `A chart has over ${MAX_RESOURCES} resources.`,
        'Choose fewer scenarios, or leave that patient out.',
      );
    if (isRestricted(resource)) return 'restricted';
    const reading = readers[type].open(resource);
    if (!reading) {
      const { category, code } = remains.parse(resource);
      this.gaps.push({
        entry: { type, categories: bareCodes(...category), codes: codesOf(code) },
        known: lastDateIn(resource),
      });
      return 'malformed';
    }
    // A server may ignore a search parameter, and a file holds everything.
    if (!this.needs.some((need) => declares(need, { type, ...reading }))) return 'not declared';
    this.pending.set(source, { type, reading });
    return undefined;
  }

  private drop(type: string, reason: DropReason): void {
    const { dropped } = this.tally.get(type)!;
    dropped[reason] = (dropped[reason] ?? 0) + 1;
  }
}

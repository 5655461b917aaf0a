import type { FhirConnection } from '../ehr/connection.ts';
import { ChartDraft } from '../draft.ts';
import type { OnSkipped, RawResource } from '../files.ts';
import { supportFor, type ChartType, type Need } from '../needs.ts';
import { patientOf } from '../patient.ts';
import { binaryUrlOf, linkedMediaOf } from '../pictures.ts';
import { referenceKey } from '../datatypes.ts';
import { ingredientReferences } from '../readers/drugs.ts';
import { fetchResource } from '../ehr/request.ts';
import { isRestricted } from '../restricted.ts';

const READS_AT_ONCE = 8;

/** The supporting resources that an export refers to and does not hold, such as a note's Binary. */
export class MissingSupport {
  private readonly supporting: Set<string>;
  private readonly referring: Set<string>;
  private readonly seen = new Set<string>();
  private readonly restrictedPatients = new Set<string>();
  /** The draft of the report that refers to a Media, by `Media/id`. */
  private readonly reports = new Map<string, ChartDraft>();
  /** URLs, by `Type/id`. */
  private readonly wanted = new Map<string, string>();

  constructor(private readonly needs: Need[]) {
    const types = needs.map(({ type }) => type);
    this.supporting = new Set(types.flatMap((type) => supportFor(needs, type)));
    this.referring = new Set(types.filter((type) => supportFor(needs, type).length > 0));
  }

  /** Patients come before their records. */
  notice(resource: RawResource): void {
    const { resourceType, id } = resource;
    if (this.supporting.has(resourceType)) {
      this.seen.add(`${resourceType}/${id}`);
      this.wanted.delete(`${resourceType}/${id}`);
    }
    if (resourceType === 'Patient' && isRestricted(resource)) this.restrictedPatients.add(`Patient/${id}`);
    if (resourceType === 'Medication') this.want(ingredientReferences(resource), ['Medication']);
    const report = this.reports.get(`${resourceType}/${id}`);
    const media = report && linkedMediaOf(resource);
    if (media && report.mayFetch(media)) this.want(binaryUrlOf(media), ['Binary']);
    const patient = this.referring.has(resourceType) && patientOf(resource);
    if (!patient || this.restrictedPatients.has(patient)) return;
    // The draft decides, so that nothing is fetched for an entry that is restricted or not declared.
    const draft = new ChartDraft(patient, this.needs);
    draft.add(resource);
    const urls = draft.references().map(([url]) => url);
    for (const key of urls.map(referenceKey)) if (key.startsWith('Media/')) this.reports.set(key, draft);
    this.want(urls, supportFor(this.needs, resourceType as ChartType));
  }

  async *read(
    connection: FhirConnection,
    onSkipped: OnSkipped,
    signal?: AbortSignal,
  ): AsyncIterable<RawResource> {
    let lost = 0;
    while (this.wanted.size > 0) {
      const reads: Promise<RawResource | undefined>[] = [];
      for (const [key, url] of this.wanted) {
        if (reads.length === READS_AT_ONCE) break;
        this.wanted.delete(key);
        this.seen.add(key);
        const [resourceType = '', id = ''] = key.split('/');
        reads.push(
          fetchResource(connection, url, signal).then((read) =>
            !read.failure && read.body.resourceType === resourceType
              ? { ...read.body, resourceType, id }
              : undefined,
          ),
        );
      }
      for (const resource of await Promise.all(reads)) {
        if (!resource) lost += 1;
        else {
          this.notice(resource);
          yield resource;
        }
      }
    }
    if (lost > 0)
      onSkipped(`${lost} note(s), drug(s) or visit(s) that the export refers to could not be read.`);
  }

  /** A reference can name anything, and only the declared supporting types may be requested. */
  private want(urls: Iterable<string>, types: readonly string[]): void {
    for (const url of urls) {
      const key = referenceKey(url);
      if (!this.seen.has(key) && types.some((type) => key.startsWith(`${type}/`))) this.wanted.set(key, url);
    }
  }
}

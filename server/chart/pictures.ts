import { z } from 'zod';
import { MAX_IMAGE_BYTES, type Refusal } from '../images/image.ts';
import { safeImage, startsAsImage } from '../images/safe-image.ts';
import type { RawResource } from './files.ts';
import { attachment, type Attachment } from './notes/attachments.ts';
import { list, maybe, period, reference, string, time } from './datatypes.ts';
import type { Lookup } from './readers/reader.ts';
import { visitsOf } from './restricted-visits.ts';
import { isRestricted } from './restricted.ts';
import { whenOver } from './time.ts';
import type { ChartEvent } from './timeline.ts';

/** What a report's Media says of its picture. */
export interface LinkedMedia {
  content: Attachment;
  knownAt: number;
  subject: unknown;
  visits: string[];
  restricted: boolean;
}

/** An entry's pictures: its own attachments, and the Media that it contains or refers to. */
export interface Pictures {
  attachments: Attachment[];
  media: (LinkedMedia | string)[];
}

const media = z.object({
  status: string,
  content: attachment,
  createdDateTime: time,
  createdPeriod: period,
  issued: time,
});

const holder = z.object({
  content: z.union([
    list(z.object({ attachment })).transform((all) => all.map((each) => each.attachment)),
    attachment.transform((one) => [one]),
  ]),
  presentedForm: list(attachment),
  media: list(z.object({ link: maybe(reference) })),
  contained: list(z.looseObject({ resourceType: z.string(), id: z.string() })).catch([]),
});

const mayBePicture = ({ contentType = '' }: Attachment): boolean =>
  /^(?:image\/|application\/octet-stream|$)/i.test(contentType);

/** So that a video, or a picture that would be refused, is never fetched. */
const mayBeUsable = ({ contentType = '' }: Attachment): boolean =>
  /^(?:image\/(?:x-)?(?:png|p?jpe?g)|application\/octet-stream|$)/i.test(contentType);

/** Undefined for one that is malformed or states no fact. */
export function linkedMediaOf(resource: RawResource): LinkedMedia | undefined {
  const { data } = media.safeParse(resource);
  if (!data || ['entered-in-error', 'not-done', 'preparation'].includes(data.status ?? '')) return undefined;
  const { content, createdDateTime, createdPeriod, issued } = data;
  const times = [createdDateTime, createdPeriod?.start, createdPeriod?.end, issued].filter((each) => !!each);
  return {
    content: mayBeUsable(content) ? content : { ...content, data: undefined },
    knownAt: Math.max(0, ...times.map((each) => whenOver(each).at)),
    subject: resource.subject,
    visits: visitsOf(resource),
    restricted: isRestricted(resource),
  };
}

export const binaryUrlOf = ({ content }: Pick<LinkedMedia, 'content'>): string[] =>
  content.url && !content.data && mayBeUsable(content) ? [content.url] : [];

/** What is kept of a Binary where pictures are wanted. */
export function pictureIn({ data }: RawResource): { picture?: string } {
  const isPicture = typeof data === 'string' && startsAsImage(data);
  return isPicture && Buffer.byteLength(data, 'base64') <= MAX_IMAGE_BYTES ? { picture: data } : {};
}

/** Of a Media, a DiagnosticReport or a DocumentReference. */
export function picturesOf(resource: RawResource): Pictures {
  const {
    content = [],
    presentedForm = [],
    media = [],
    contained = [],
  } = holder.safeParse(resource).data ?? {};
  const own = [...content, ...presentedForm].filter(({ data, url }) => data ?? url);
  return {
    attachments: resource.resourceType === 'Media' ? own : own.filter(mayBePicture),
    media: media.flatMap(({ link }): Pictures['media'] => {
      const url = link?.reference;
      if (!url?.startsWith('#')) return url ? [url] : [];
      const inner = contained.find(({ id }) => `#${id}` === url);
      return [(inner && linkedMediaOf(inner)) ?? url];
    }),
  };
}

/** The Binaries and Media that `imagesOf` will look up. */
export const pictureUrls = ({ attachments, media }: Pictures): string[] => [
  ...attachments.flatMap((content) => binaryUrlOf({ content })),
  ...media.flatMap((each) => (typeof each === 'string' ? [each] : binaryUrlOf(each))),
];

type Trouble = Refusal | 'not available' | 'restricted, or of another patient';

/** A label on a Media or a Binary keeps its picture out, unless the entry is itself taken as restricted. */
export async function imagesOf(
  { attachments, media }: Pictures,
  event: ChartEvent,
  lookup: Lookup,
  mayUse: (media: LinkedMedia) => boolean,
  onTrouble: (trouble: Trouble) => void,
): Promise<NonNullable<ChartEvent['images']>> {
  async function read(content: Attachment, knownAt: number) {
    if (!mayBeUsable(content)) return 'not a PNG or JPEG';
    const binary = lookup(content.url ?? '') as
      { picture?: string; restricted?: boolean; tooLarge?: boolean } | undefined;
    if (binary?.restricted && !event.restricted) return 'restricted, or of another patient';
    const data = content.data ?? binary?.picture;
    if (!data) return binary ? (binary.tooLarge ? 'over 10 MB' : 'not a PNG or JPEG') : 'not available';
    const image = await safeImage(data);
    const made = content.creation ? whenOver(content.creation).at : 0;
    return typeof image === 'string' ? image : { ...image, knownAt: Math.max(event.known.at, knownAt, made) };
  }
  async function readLinked(link: LinkedMedia | string) {
    const found = typeof link === 'string' ? (lookup(link) as Partial<LinkedMedia> | undefined) : link;
    if (!found?.content) return 'not available';
    const linked = found as LinkedMedia;
    return mayUse(linked) ? read(linked.content, linked.knownAt) : 'restricted, or of another patient';
  }
  const all = await Promise.all([...attachments.map((each) => read(each, 0)), ...media.map(readLinked)]);
  for (const each of all) if (typeof each === 'string') onTrouble(each);
  return all.filter((each) => typeof each !== 'string');
}

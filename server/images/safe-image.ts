import { bareProfile, isForRgb } from './colour-profile.ts';
import { MAX_IMAGE_BYTES, RefusedImage, type Format, type Image, type Refusal } from './image.ts';
import { jpeg } from './jpeg.ts';
import { flattenOnWhite, orientationIn, turnedUpright, UPRIGHT } from './pixels.ts';
import { png } from './png.ts';

const formatOf = (bytes: Buffer): Format | undefined =>
  [png, jpeg].find(({ signature }) => signature.equals(bytes.subarray(0, signature.length)));

export const startsAsImage = (base64: string): boolean =>
  !!formatOf(Buffer.from(base64.slice(0, 32), 'base64'));

async function rewritten(bytes: Buffer, format: Format): Promise<Buffer> {
  const stripped = format.strip(bytes);
  const profile = stripped.profile && bareProfile(stripped.profile);
  const orientation = orientationIn(stripped.exif);
  if (orientation === UPRIGHT && !stripped.mayBeTransparent) return stripped.write(profile);
  // Browsers obey the orientation and a model's decoder may not, so it goes into the pixels.
  const bare = stripped.write();
  const drawn = await format.redraw(bare, (pixels) => {
    const wasTransparent = flattenOnWhite(pixels);
    return wasTransparent || orientation !== UPRIGHT ? turnedUpright(pixels, orientation) : undefined;
  });
  if (drawn === bare) return stripped.write(profile);
  return format.strip(drawn).write(profile && isForRgb(profile) ? profile : undefined);
}

/** The picture as it looks, and nothing else that its file held; or why it is refused. Its bytes tell its type. */
export async function safeImage(base64: string): Promise<Image | Refusal> {
  if (Buffer.byteLength(base64, 'base64') > MAX_IMAGE_BYTES) return 'over 10 MB';
  const bytes = Buffer.from(base64, 'base64');
  const format = formatOf(bytes);
  if (!format) return 'not a PNG or JPEG';
  try {
    const safe = await rewritten(bytes, format);
    if (safe.length > MAX_IMAGE_BYTES) return 'over 10 MB';
    return { mediaType: format.mediaType, base64: safe.toString('base64') };
  } catch (error) {
    // A read past the end, zlib and the decoders all throw.
    return error instanceof RefusedImage ? error.reason : 'damaged';
  }
}

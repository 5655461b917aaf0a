// A thread of its own, because a large image takes seconds to redraw. Started by safe-image.ts.
import { parentPort } from 'node:worker_threads';
import { bareProfile, isForRgb } from './colour-profile.ts';
import {
  MAX_IMAGE_BYTES,
  mediaTypeOf,
  RefusedImage,
  type Format,
  type Image,
  type Refusal,
} from './image.ts';
import { jpeg } from './jpeg.ts';
import { flattenOnWhite, orientationIn, turnedUpright, UPRIGHT } from './pixels.ts';
import { png } from './png.ts';

const FORMATS = { 'image/png': png, 'image/jpeg': jpeg };

function rewritten(bytes: Buffer, format: Format): Buffer {
  const stripped = format.strip(bytes);
  const profile = stripped.profile && bareProfile(stripped.profile);
  const orientation = orientationIn(stripped.exif);
  if (orientation === UPRIGHT && !stripped.mayBeTransparent) return stripped.write(profile);
  // Browsers obey the orientation and a model's decoder may not, so it goes into the pixels.
  const bare = stripped.write();
  const drawn = format.redraw(bare, (pixels) => {
    const wasTransparent = flattenOnWhite(pixels);
    return wasTransparent || orientation !== UPRIGHT ? turnedUpright(pixels, orientation) : undefined;
  });
  if (drawn === bare) return stripped.write(profile);
  return format.strip(drawn).write(profile && isForRgb(profile) ? profile : undefined);
}

function safe(base64: string): Image | Refusal {
  const mediaType = mediaTypeOf(base64)!;
  try {
    const bytes = rewritten(Buffer.from(base64, 'base64'), FORMATS[mediaType]);
    return bytes.length > MAX_IMAGE_BYTES ? 'over 10 MB' : { mediaType, base64: bytes.toString('base64') };
  } catch (error) {
    // A read past the end, zlib and the decoders all throw.
    return error instanceof RefusedImage ? error.reason : 'damaged';
  }
}

parentPort!.on('message', (base64: string) => parentPort!.postMessage(safe(base64)));

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { SharingError } from './errors.ts';
import { PICTURE_LIMITS, type Picture } from './picture.ts';

/**
 * Checks the type and the size of a picture by its bytes, and names it. Throws a `SharingError` that names `subject`.
 * The hash is computed here because `crypto.subtle` is absent from a page that is served over plain HTTP.
 */
export function readPicture(
  bytes: Picture['bytes'],
  subject = 'This picture',
  limits: { bytes: number; side: number } = PICTURE_LIMITS,
): Picture {
  if (bytes.length > limits.bytes) {
    throw new SharingError('too-large', `${subject} is over ${limits.bytes / 1000} kB, the most that it may take.`);
  }
  const { type, width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if ((type !== 'png' && type !== 'jpeg' && type !== 'webp') || width * height === 0) {
    throw new SharingError('damaged', `${subject} is not a PNG, a JPEG or a WebP.`);
  }
  if (Math.max(width, height) > limits.side) {
    throw new SharingError(
      'too-large',
      `${subject} has ${width} × ${height} pixels; the most is ${limits.side} a side.`,
    );
  }
  return { hash: bytesToHex(sha256(bytes)), type: `image/${type}`, bytes };
}

/** Pictures beside the builds that name them, as `"pictures": { "<hash>": "<data URL>" }` in a file or a short link. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { picturesOf } from '../assembly/livery.ts';
import { SharingError } from './errors.ts';
import type { Picture } from './picture.ts';
import { readPicture } from './read-picture.ts';

const holder = z.object({ pictures: z.record(z.string(), z.unknown()) });

export function dataUrlOf({ type, bytes }: Pick<Picture, 'type' | 'bytes'>): string {
  return `data:${type};base64,${toBase64(bytes)}`;
}

/** The type that the URL claims is ignored, since `readPicture` goes by the bytes. */
export function bytesOfDataUrl(url: unknown, subject: string): Picture['bytes'] {
  const start = typeof url === 'string' && /^data:[\w/+]{0,40};base64,/.exec(url)?.[0];
  try {
    if (start) return new Uint8Array(fromBase64(url.slice(start.length)));
  } catch {
    // Damaged base64 is reported below, like any other damage.
  }
  throw new SharingError('damaged', `${subject} is not a data URL in base64.`);
}

function hashesIn(builds: readonly Build[]): Set<string> {
  return new Set(builds.flatMap(picturesOf));
}

/** Returns the field for those of the pictures that the builds name, or no field if there are none. */
export function writePictures(builds: readonly Build[], pictures: readonly Picture[]): { pictures?: object } {
  const named = hashesIn(builds);
  const entries = pictures.filter(({ hash }) => named.has(hash)).map((each) => [each.hash, dataUrlOf(each)]);
  return entries.length > 0 ? { pictures: Object.fromEntries(entries) as object } : {};
}

export interface ReadPictures {
  pictures: Picture[];
  /** A message for each picture that is there and cannot be used. */
  problems: string[];
}

/** Reads the pictures that the builds name from what `writePictures` has added to. It passes over any others. */
export function readPictures(json: unknown, builds: readonly Build[], subject: string): ReadPictures {
  const given = holder.safeParse(json).data?.pictures ?? {};
  const read: ReadPictures = { pictures: [], problems: [] };
  for (const hash of hashesIn(builds)) {
    if (given[hash] === undefined) continue;
    const name = `Picture ${hash.slice(0, 8)} of ${subject}`;
    try {
      const picture = readPicture(bytesOfDataUrl(given[hash], name), name);
      if (picture.hash === hash) read.pictures.push(picture);
      else read.problems.push(`${name} is damaged: its bytes do not have that hash.`);
    } catch (error) {
      if (!(error instanceof SharingError)) throw error;
      read.problems.push(error.message);
    }
  }
  return read;
}

import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { BUILD_FORMAT, formatOf, writeBuild } from '../assembly/build-fields.ts';
import { picturesOf } from '../assembly/livery.ts';
import { syntaxErrorIn } from '../catalog/json-syntax.ts';
import { placeOf } from '../catalog/problems.ts';
import { LARGEST_BUILD, parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';
import { readPictures, writePictures, type ReadPictures } from './picture-files.ts';
import type { Picture } from './picture.ts';

/** The characters that a build's pictures may add to its file: those of `PICTURE_LIMITS`, in base64. */
export const ROOM_FOR_PICTURES = 13_000_000;

const header = z.object({ coachwork: z.literal('build'), format: z.int().check(z.positive()) });

/** Returns a build as readable JSON, with those of the pictures that it names. */
export function writeBuildFile(build: Build, { pictures = [] }: { pictures?: readonly Picture[] } = {}): string {
  const contents = { ...writeBuild(build), ...writePictures([build], pictures) };
  return `${JSON.stringify({ coachwork: 'build', format: formatOf(build), ...contents }, null, 2)}\n`;
}

export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const { path = [], position = '', message } = syntaxErrorIn(text.trimEnd().replace(/^\uFEFF/, ''));
    const place = [path.length > 0 && `at ${placeOf(undefined, path)}`, position && `(${position})`].filter(Boolean);
    throw new SharingError('damaged', `${[subject, 'is not valid JSON', ...place].join(' ')}: ${message}.`);
  }
}

export function refuseLargeFile(size: number, subject: string, forPictures = ROOM_FOR_PICTURES): void {
  if (size <= LARGEST_BUILD + forPictures) return;
  const pictures = `Its pictures may add ${ROOM_FOR_PICTURES / 1e6} MB.`;
  throw new SharingError(
    'too-large',
    `${subject} is over ${LARGEST_BUILD / 1e6} MB, the most that a build may take. ${pictures}`,
  );
}

/** Parses a build file. Throws a `SharingError` that names `subject`, such as the file's name, and the faulty field. */
export function readBuildFile(text: string, subject = 'This file'): Build {
  refuseLargeFile(text.length, subject);
  refuseLargeFile(text.replaceAll(/"data:image\/[^"]*/g, '').length, subject, 0);
  const json = parseJson(text, subject);
  const { data } = header.safeParse(json);
  if (!data) {
    throw new SharingError('damaged', `${subject} is not a build file, which has "coachwork": "build" and a "format".`);
  }
  refuseNewer(subject, data.format, BUILD_FORMAT);
  return parseBuild(json, subject);
}

/** Returns the pictures of the builds that have been read from a build file, or from a file of saved builds. */
export function readFilePictures(text: string, builds: readonly Build[], subject = 'this file'): ReadPictures {
  const namesAny = builds.some((build) => picturesOf(build).length > 0);
  return readPictures(namesAny && parseJson(text, subject), builds, subject);
}

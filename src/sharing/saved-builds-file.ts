/** Reads and writes a file of saved builds, which backs them up or moves them to another browser. */
import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { problemsOf } from '../catalog/problems.ts';
import { parseJson } from './build-file.ts';
import { BUILD_FORMAT, formatOf, writeBuild } from '../assembly/build-fields.ts';
import { parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';
import { writePictures } from './picture-files.ts';
import type { Picture } from './picture.ts';

export const SAVED_BUILDS_LIMITS = { bytes: 50_000_000, builds: 50_000, nameLength: 80 };

export interface NamedBuild {
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  build: Build;
}

const header = z.object({ coachwork: z.literal('builds'), format: z.int().check(z.positive()) });
const entry = z.object({ name: z.string(), savedAt: z.iso.datetime({ offset: true }), build: z.unknown() });

/** Normalises a name to one line of NFC text within the length limit. */
export function tidyName(name: string): string {
  const letters = Array.from(
    name
      .normalize()
      .replaceAll(/\s+/g, ' ')
      .trim()
      .slice(0, SAVED_BUILDS_LIMITS.nameLength * 2),
  );
  return letters.slice(0, SAVED_BUILDS_LIMITS.nameLength).join('').trim();
}

/** Returns a saved build in the form that files and browser storage hold. */
export function writeNamedBuild({ name, savedAt, build }: NamedBuild): object {
  return { name, savedAt: new Date(savedAt).toISOString(), build: writeBuild(build) };
}

export function readNamedBuild(json: unknown, subject: string): NamedBuild {
  const { data, error } = entry.safeParse(json);
  if (!data) {
    const [problem] = problemsOf(json, error.issues);
    throw new SharingError('damaged', `${subject} is damaged at ${problem?.place}: ${problem?.message}.`);
  }
  const build = parseBuild(data.build, subject);
  return { name: tidyName(data.name) || 'Unnamed', savedAt: Date.parse(data.savedAt), build };
}

export function writeShelfFile(
  builds: readonly NamedBuild[],
  { pictures = [] }: { pictures?: readonly Picture[] } = {},
): string {
  const format = builds.reduce((newest, { build }) => Math.max(newest, formatOf(build)), 1);
  const named = writePictures(
    builds.map(({ build }) => build),
    pictures,
  );
  return `${JSON.stringify({ coachwork: 'builds', format, builds: builds.map(writeNamedBuild), ...named }, null, 2)}\n`;
}

/** Writes the builds to one file, or to several if one would be past the limits of `readShelfFile`. */
export function writeSavedBuildsFiles(builds: readonly NamedBuild[], pictures: readonly Picture[] = []): string[] {
  const text = builds.length <= SAVED_BUILDS_LIMITS.builds && writeShelfFile(builds, { pictures });
  if (text && (builds.length < 2 || new Blob([text]).size <= SAVED_BUILDS_LIMITS.bytes)) return [text];
  const half = Math.ceil(builds.length / 2);
  return [builds.slice(0, half), builds.slice(half)].flatMap((some) => writeSavedBuildsFiles(some, pictures));
}

/** Distinguishes a saved builds file from a single build file, even if its JSON is damaged. */
export function isSavedBuildsFile(text: string): boolean {
  return /"coachwork"\s*:\s*"builds"/.test(text);
}

export function refuseLargeSavedBuildsFile(size: number, subject: string): void {
  if (size <= SAVED_BUILDS_LIMITS.bytes) return;
  throw new SharingError(
    'too-large',
    `${subject} is over ${SAVED_BUILDS_LIMITS.bytes / 1e6} MB, the most for a file of builds.`,
  );
}

/**
 * Returns the readable builds and a message for each unreadable one. Throws a `SharingError` if the whole file is
 * invalid.
 */
export function readShelfFile(text: string, subject = 'This file'): { builds: NamedBuild[]; problems: string[] } {
  refuseLargeSavedBuildsFile(text.length, subject);
  const json = parseJson(text, subject);
  const { data } = header.safeParse(json);
  if (data) refuseNewer(subject, data.format, BUILD_FORMAT);
  const listed = data && z.object({ builds: z.array(z.unknown()) }).safeParse(json).data?.builds;
  if (!listed) {
    const wanted = '"coachwork": "builds", a "format" and a list of "builds"';
    throw new SharingError('damaged', `${subject} is not a file of builds, which has ${wanted}.`);
  }
  if (listed.length > SAVED_BUILDS_LIMITS.builds) {
    throw new SharingError(
      'too-large',
      `${subject} has ${listed.length} builds; the most is ${SAVED_BUILDS_LIMITS.builds}.`,
    );
  }
  const [builds, problems]: [NamedBuild[], string[]] = [[], []];
  for (const [at, each] of listed.entries()) {
    try {
      builds.push(readNamedBuild(each, `Build ${at + 1} of ${subject}`));
    } catch (error) {
      if (!(error instanceof SharingError)) throw error;
      problems.push(error.message);
    }
  }
  return { builds, problems };
}

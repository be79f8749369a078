import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { BUILD_FORMAT, formatOf, writeBuild } from '../assembly/build-fields.ts';
import { syntaxErrorIn } from '../catalog/json-syntax.ts';
import { placeOf } from '../catalog/problems.ts';
import { LARGEST_BUILD, parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';

const header = z.object({ coachwork: z.literal('build'), format: z.int().check(z.positive()) });

/** Returns a build as readable JSON. */
export function writeBuildFile(build: Build): string {
  return `${JSON.stringify({ coachwork: 'build', format: formatOf(build), ...writeBuild(build) }, null, 2)}\n`;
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

export function refuseLargeFile(size: number, subject: string): void {
  if (size <= LARGEST_BUILD) return;
  throw new SharingError('too-large', `${subject} is over ${LARGEST_BUILD / 1e6} MB, the most that a build may take.`);
}

/** Parses a build file. Throws a `SharingError` that names `subject`, such as the file's name, and the faulty field. */
export function readBuildFile(text: string, subject = 'This file'): Build {
  refuseLargeFile(text.length, subject);
  const json = parseJson(text, subject);
  const { data } = header.safeParse(json);
  if (!data) {
    throw new SharingError('damaged', `${subject} is not a build file, which has "coachwork": "build" and a "format".`);
  }
  refuseNewer(subject, data.format, BUILD_FORMAT);
  return parseBuild(json, subject);
}

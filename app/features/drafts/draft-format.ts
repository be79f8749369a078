/** A draft is an unnamed build that is saved as the user works. This reads and writes its stored text. */
import * as z from 'zod/mini';
import { BUILD_FORMAT, formatOf, sameBuild, writeBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import type { Staged } from '../../../src/assembly/store.ts';
import { parseBuild, refuseNewer } from '../../../src/sharing/build-schema.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import type { NamedBuild } from '../../../src/sharing/saved-builds-file.ts';

const SUBJECT = 'A build stored in this browser';

/** A saved build, as it was when a draft came from it. */
export interface SavedOrigin extends NamedBuild {
  id: string;
}

export interface DraftContents {
  build: Build;
  staged?: Staged;
  savedAs?: SavedOrigin;
}

export interface Draft extends DraftContents {
  key: string;
  /** The stored text, which tells whether another tab has written since. */
  text: string;
  savedAt: number;
}

export interface Unreadable {
  key: string;
  error: SharingError;
}

const time = z.number().check(z.gte(0), z.lte(8e15));
const change = z.union([
  z.object({ path: z.string(), part: z.union([z.string(), z.literal(false), z.null()]) }),
  z.object({ variable: z.string(), value: z.union([z.string(), z.number(), z.null()]) }),
]);
const record = z.object({
  savedAt: time,
  build: z.unknown(),
  staged: z.optional(z.object({ scope: z.string(), changes: z.array(change) })),
  savedAs: z.optional(z.object({ id: z.string(), name: z.string(), savedAt: time, build: z.unknown() })),
});

export function readDraft(key: string, text: string): Draft | Unreadable {
  try {
    const json: unknown = JSON.parse(text);
    refuseNewer(SUBJECT, z.object({ format: z.int() }).parse(json).format, BUILD_FORMAT);
    const { savedAt, build, staged, savedAs } = record.parse(json);
    const origin = savedAs && { ...savedAs, build: parseBuild(savedAs.build, SUBJECT) };
    return { key, text, savedAt, build: parseBuild(build, SUBJECT), staged, savedAs: origin };
  } catch (error) {
    const isNewer = error instanceof SharingError && error.code === 'newer-format';
    return { key, error: isNewer ? error : new SharingError('damaged', `${SUBJECT} is damaged and cannot be opened.`) };
  }
}

export function writeDraft(key: string, { build, staged, savedAs }: DraftContents, savedAt: number): Draft {
  const origin = savedAs && {
    id: savedAs.id,
    name: savedAs.name,
    savedAt: savedAs.savedAt,
    build: writeBuild(savedAs.build),
  };
  const text = JSON.stringify({
    format: Math.max(formatOf(build), formatOf(savedAs?.build ?? build)),
    savedAt,
    build: writeBuild(build),
    staged,
    savedAs: origin,
  });
  return { key, text, savedAt, build, staged, savedAs };
}

export function sameContents(first: DraftContents, second: DraftContents): boolean {
  return sameBuild(first.build, second.build) && JSON.stringify(first.staged) === JSON.stringify(second.staged);
}

/** Drafts are unnamed builds in the browser's storage. Each has its own key, so no tab rewrites what another has stored. */
import * as z from 'zod/mini';
import type { Build } from '../../../src/assembly/build.ts';
import { BUILD_FORMAT, formatOf, writeBuild } from '../../../src/assembly/build-fields.ts';
import { parseBuild, refuseNewer } from '../../../src/sharing/build-schema.ts';
import { SharingError } from '../../../src/sharing/errors.ts';

const PREFIX = 'coachwork.draft.';
const SUBJECT = 'A build stored in this browser';

export interface Draft {
  key: string;
  /** The stored text, which tells whether another tab has written since. */
  text: string;
  savedAt: number;
  build: Build;
}

export interface Unreadable {
  key: string;
  error: SharingError;
}

function readDraft(key: string, text: string): Draft | Unreadable {
  try {
    const json: unknown = JSON.parse(text);
    refuseNewer(SUBJECT, z.object({ format: z.int() }).parse(json).format, BUILD_FORMAT);
    const { savedAt, build } = z
      .object({ savedAt: z.number().check(z.gte(0), z.lte(8e15)), build: z.unknown() })
      .parse(json);
    return { key, text, savedAt, build: parseBuild(build, SUBJECT) };
  } catch (error) {
    const isNewer = error instanceof SharingError && error.code === 'newer-format';
    return { key, error: isNewer ? error : new SharingError('damaged', `${SUBJECT} is damaged and cannot be opened.`) };
  }
}

/** Lists a catalog's drafts, the latest first, and the entries that cannot be read. It leaves those as they are. */
export function readDrafts(storage: Storage, catalog: string): { drafts: Draft[]; unreadable: Unreadable[] } {
  const entries = Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => readDraft(key, storage.getItem(key) ?? ''));
  const drafts = entries.filter((entry) => 'build' in entry).filter(({ build }) => build.catalog === catalog);
  return {
    drafts: drafts.toSorted((first, second) => second.savedAt - first.savedAt),
    unreadable: entries.filter((entry) => 'error' in entry),
  };
}

/** Stores a build in place of an earlier draft, or beside it if another tab has changed that one. */
export function writeDraft(storage: Storage, build: Build, earlier: Draft | undefined, savedAt = Date.now()): Draft {
  const isOurs = earlier && storage.getItem(earlier.key) === earlier.text;
  const key = isOurs ? earlier.key : `${PREFIX}${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const text = JSON.stringify({ format: formatOf(build), savedAt, build: writeBuild(build) });
  storage.setItem(key, text);
  return { key, text, savedAt, build };
}

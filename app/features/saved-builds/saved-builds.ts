/** What the visitor does with the shelf, and what they are told of it. */
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { indexBy } from '../../../src/catalog/indexes.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import {
  isSavedBuildsFile,
  readShelfFile,
  refuseLargeSavedBuildsFile,
  SAVED_BUILDS_LIMITS,
  tidyName,
  writeShelfFile,
} from '../../../src/sharing/saved-builds-file.ts';
import { assembly, catalog } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { announce, dismiss, notify } from '../../ui/notices.ts';
import { openFile } from '../drafts/drafts.ts';
import { add, refresh, replace, useSaved, type Saved } from './build-store.ts';
import { useSource } from './opened-from.ts';

const NOTICE = 'shelf';
const LISTED = 8;

export function counted(count: number): string {
  return `${count} ${count === 1 ? 'build' : 'builds'}`;
}

function explain(error: unknown): string {
  if (error instanceof SharingError) return error.message;
  const name = error instanceof DOMException && error.name;
  if (name === 'NotReadableError' || name === 'NotFoundError') return 'The file could not be read. It may have moved.';
  return name === 'QuotaExceededError'
    ? "This browser's storage is full, so nothing was saved. Delete some builds, or take the build file from Share."
    : 'This browser lets Coachwork save no builds. A private window may be the cause. Share has the build as a link and a file.';
}

/** Runs something that uses storage or reads a file, and tells if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  dismiss(NOTICE);
  work().catch((error: unknown) => notify({ id: NOTICE, tone: 'caution', text: explain(error) }));
}

const snapshotsIn = memoised((_index: object) => memoised((build: Build) => assembly.snapshot.with(build)));

/** Nothing for a build whose vehicle the open catalog lacks. */
export function snapshotOf(build: Build): Snapshot | undefined {
  if (build.catalog !== catalog.id || !catalog.find(build.vehicle)) return undefined;
  return sameBuild(build, assembly.build) ? assembly.snapshot : snapshotsIn(catalog.index)(build);
}

/** The name itself, or with the first number that makes it unlike the others. */
function freeName(wanted: string): string {
  const taken = new Set(useSaved.getState().all?.map(({ name }) => name));
  const stem = tidyName(
    wanted
      .replace(/ \(\d+\)$/, '')
      .slice(0, SAVED_BUILDS_LIMITS.nameLength - 8)
      .replace(/\p{Surrogate}/u, ''),
  );
  let name = tidyName(wanted);
  for (let count = 2; taken.has(name); count++) name = `${stem} (${count})`;
  return name;
}

export async function saveAs(name: string, build: Build): Promise<void> {
  const [source] = await add([{ name: freeName(name), savedAt: Date.now(), build }]);
  useSource.setState({ source });
  announce(`Saved as ${source?.name}.`);
}

export async function saveOver(seen: Saved, build: Build): Promise<void> {
  const source = await replace(seen, { savedAt: Date.now(), build }, freeName(seen.name));
  useSource.setState({ source });
  const undo = async () => useSource.setState({ source: await replace(source, seen, freeName(seen.name)) });
  if (source.id === seen.id) {
    notify({
      id: NOTICE,
      tone: 'note',
      text: `“${source.name}” is updated.`,
      actions: [{ label: 'Undo', run: () => attempt(undo) }],
    });
  } else {
    const text = `“${seen.name}” was changed in another tab, so this build is saved as “${source.name}”.`;
    notify({ id: NOTICE, tone: 'note', text });
  }
}

export async function duplicate(saved: Saved): Promise<void> {
  const [copy] = await add([{ ...saved, name: freeName(saved.name), savedAt: Date.now() }]);
  announce(`Duplicated as ${copy?.name}.`);
}

export async function exportAll(): Promise<void> {
  const all = await refresh();
  download(new Blob([writeShelfFile(all)], { type: 'application/json' }), 'My builds.coachwork-builds.json');
  announce(`${counted(all.length)} exported.`);
}

async function importAll(text: string, subject: string): Promise<void> {
  const { builds, problems } = readShelfFile(text, subject);
  const here = indexBy(await refresh(), ({ name }) => [name]);
  const fresh = builds.filter(({ name, build }) => !here.get(name)?.some((saved) => sameBuild(saved.build, build)));
  await add(fresh);
  const foreign = fresh.filter(({ build }) => build.catalog !== catalog.id).length;
  const sentences = [
    `Imported ${counted(fresh.length)}.`,
    builds.length > fresh.length && `Already there: ${builds.length - fresh.length}.`,
    foreign > 0 && `For other catalogs, and shown with those: ${foreign}.`,
    problems.length > 0 && `Damaged, and left out: ${problems.length}.`,
  ];
  const tone = problems.length > 0 ? 'caution' : 'note';
  notify({ id: NOTICE, tone, text: sentences.filter(Boolean).join(' '), details: problems.slice(0, LISTED) });
}

/** A file of many builds goes on the shelf. One of a single build opens, after `beforeOpening`. */
export function takeFile(file: File, beforeOpening?: () => void): void {
  attempt(async () => {
    refuseLargeSavedBuildsFile(file.size, file.name);
    const text = await file.text();
    if (isSavedBuildsFile(text)) return importAll(text, file.name);
    beforeOpening?.();
    // Not awaited: what it throws is no fault of the shelf's.
    void openFile(file);
  });
}

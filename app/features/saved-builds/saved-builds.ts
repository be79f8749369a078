/** What the user can do with saved builds, and what they are told about it. */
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
import { useSession } from '../../session/context.tsx';
import { perSession } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { SavedBuildStore, type SavedBuild } from './build-store.ts';
import { openedFromOf } from './opened-from.ts';

const NOTICE = 'saved-builds';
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

export const savedBuildsOf = perSession((session) => {
  const { assembly, catalog, announce, notify, dismiss } = session;
  const [store, openedFrom] = [new SavedBuildStore(), openedFromOf(session)];
  session.onDispose(() => store.dispose());

  /** Runs something that uses storage or reads a file, and shows a notice if it fails. */
  function attempt(work: () => Promise<unknown>): void {
    dismiss(NOTICE);
    work().catch((error: unknown) => notify({ id: NOTICE, tone: 'caution', text: explain(error) }));
  }

  const snapshotsIn = memoised((_index: object) => memoised((build: Build) => assembly.snapshot.with(build)));

  /** Resolves a build, unless the open catalog lacks its vehicle. */
  function snapshotOf(build: Build): Snapshot | undefined {
    if (build.catalog !== catalog.id || !catalog.find(build.vehicle)) return undefined;
    return sameBuild(build, assembly.build) ? assembly.snapshot : snapshotsIn(catalog.index)(build);
  }

  /** Gives the name itself or, if that is taken, the name with the first free number. */
  function freeName(wanted: string): string {
    const taken = new Set(store.list.getState().all?.map(({ name }) => name));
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

  async function saveAs(name: string, build: Build): Promise<void> {
    const [saved] = await store.add([{ name: freeName(name), savedAt: Date.now(), build }]);
    openedFrom.setState({ saved });
    announce(`Saved as ${saved?.name}.`);
  }

  async function saveOver(seen: SavedBuild, build: Build): Promise<void> {
    const saved = await store.replace(seen, { savedAt: Date.now(), build }, freeName(seen.name));
    openedFrom.setState({ saved });
    const undo = async () => openedFrom.setState({ saved: await store.replace(saved, seen, freeName(seen.name)) });
    if (saved.id === seen.id) {
      notify({
        id: NOTICE,
        tone: 'note',
        text: `“${saved.name}” is updated.`,
        actions: [{ label: 'Undo', run: () => attempt(undo) }],
      });
    } else {
      const text = `“${seen.name}” was changed in another tab, so this build is saved as “${saved.name}”.`;
      notify({ id: NOTICE, tone: 'note', text });
    }
  }

  async function duplicate(saved: SavedBuild): Promise<void> {
    const [copy] = await store.add([{ ...saved, name: freeName(saved.name), savedAt: Date.now() }]);
    announce(`Duplicated as ${copy?.name}.`);
  }

  async function exportAll(): Promise<void> {
    const all = await store.refresh();
    download(new Blob([writeShelfFile(all)], { type: 'application/json' }), 'My builds.coachwork-builds.json');
    announce(`${counted(all.length)} exported.`);
  }

  async function importAll(text: string, subject: string): Promise<void> {
    const { builds, problems } = readShelfFile(text, subject);
    const here = indexBy(await store.refresh(), ({ name }) => [name]);
    const fresh = builds.filter(({ name, build }) => !here.get(name)?.some((saved) => sameBuild(saved.build, build)));
    await store.add(fresh);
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

  /** A file of many builds is imported. A file of one build is opened, after a call of `beforeOpening`. */
  function openOrImport(file: File, beforeOpening?: () => void): void {
    attempt(async () => {
      refuseLargeSavedBuildsFile(file.size, file.name);
      const text = await file.text();
      if (isSavedBuildsFile(text)) return importAll(text, file.name);
      beforeOpening?.();
      // This is not awaited, since `attempt` would blame its errors on the storage.
      void draftsOf(session).openFile(file);
    });
  }

  const dismissNotice = () => dismiss(NOTICE);
  return { store, attempt, dismissNotice, snapshotOf, saveAs, saveOver, duplicate, exportAll, openOrImport };
});

export type SavedBuilds = ReturnType<typeof savedBuildsOf>;

export function useSavedBuilds(): SavedBuilds {
  return savedBuildsOf(useSession());
}

/** What the user can do with saved builds, and what they are told about it. */
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import { readFilePictures } from '../../../src/sharing/build-file.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import {
  isSavedBuildsFile,
  readShelfFile,
  refuseLargeSavedBuildsFile,
  writeSavedBuildsFiles,
} from '../../../src/sharing/saved-builds-file.ts';
import { useSession } from '../../session/context.tsx';
import { perSession } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { requestPersistence } from '../../ui/EvictionNote.tsx';
import { isStorageFull } from '../../ui/storage-room.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { SavedBuildStore, type SavedBuild } from './build-store.ts';
import { newcomers, unusedName } from './names.ts';
import { openedFrom } from './opened-from.ts';

const NOTICE = 'saved-builds';
const LISTED = 8;

export function counted(count: number): string {
  return `${count} ${count === 1 ? 'build' : 'builds'}`;
}

function explain(error: unknown): string {
  if (error instanceof SharingError) return error.message;
  const name = error instanceof DOMException && error.name;
  if (name === 'NotReadableError' || name === 'NotFoundError') return 'The file could not be read. It may have moved.';
  return isStorageFull(error)
    ? "This browser's storage is full, so nothing was saved. Delete some builds, or take the build file from Share."
    : 'This browser lets Coachwork save no builds. A private window may be the cause. Share has the build as a link and a file.';
}

export const savedBuildsOf = perSession((session) => {
  const { assembly, catalog, announce, notify, dismiss } = session;
  const store = new SavedBuildStore();
  const setOrigin = (saved: SavedBuild | undefined) => draftsOf(session).autosave?.setSavedAs(saved);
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

  /** The names of this catalog's saved builds, other than the one with an id. */
  function takenNames(except?: string): Set<string> {
    const all = store.list.getState().all ?? [];
    return new Set(
      all.filter(({ id, build }) => id !== except && build.catalog === catalog.id).map(({ name }) => name),
    );
  }

  const freeName = (wanted: string, taken = takenNames()) => unusedName(wanted, taken);

  async function saveAs(name: string, build: Build): Promise<void> {
    void requestPersistence();
    await store.refresh();
    const [saved] = await store.add([{ name: freeName(name), savedAt: Date.now(), build }]);
    setOrigin(saved);
    announce(`Saved as ${saved?.name}.`);
  }

  async function saveOver(seen: SavedBuild, build: Build): Promise<void> {
    const saved = await store.replace(seen, { savedAt: Date.now(), build }, freeName(seen.name));
    setOrigin(saved);
    const undo = async () => {
      const restored = await store.replace(saved, seen, freeName(seen.name));
      if (openedFrom(session)?.id === saved.id) setOrigin(restored);
    };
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

  async function rename({ id }: SavedBuild, wanted: string): Promise<void> {
    const renamed = await store.rename(id, freeName(wanted, takenNames(id)));
    if (!renamed) return;
    const origin = openedFrom(session);
    if (origin?.id === id) setOrigin({ ...origin, name: renamed.name });
    announce(`Renamed to ${renamed.name}.`);
  }

  async function duplicate(saved: SavedBuild): Promise<void> {
    const [copy] = await store.add([{ ...saved, name: freeName(saved.name), savedAt: Date.now() }]);
    announce(`Duplicated as ${copy?.name}.`);
  }

  async function exportAll(): Promise<void> {
    const all = await store.refresh();
    const pictures = await session.pictures.load([...new Set(all.flatMap(({ build }) => picturesOf(build)))]);
    const texts = writeSavedBuildsFiles(all, pictures);
    for (const [at, text] of texts.entries()) {
      const name = `My builds${texts.length > 1 ? ` ${at + 1}` : ''}.coachwork-builds.json`;
      download(new Blob([text], { type: 'application/json' }), name);
    }
    announce(`${counted(all.length)} exported${texts.length > 1 ? `, in ${texts.length} files` : ''}.`);
  }

  async function importAll(text: string, subject: string): Promise<void> {
    const { builds, problems: unread } = readShelfFile(text, subject);
    const { pictures, problems: unusable } = readFilePictures(
      text,
      builds.map(({ build }) => build),
      subject,
    );
    const problems = [...unread, ...unusable];
    session.pictures.put(...pictures);
    void requestPersistence();
    const fresh = newcomers(builds, await store.refresh());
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
  return { store, attempt, dismissNotice, snapshotOf, saveAs, saveOver, rename, duplicate, exportAll, openOrImport };
});

export type SavedBuilds = ReturnType<typeof savedBuildsOf>;

export function useSavedBuilds(): SavedBuilds {
  return savedBuildsOf(useSession());
}

import { useEffect, useState } from 'react';
import type { Build } from '../../../src/assembly/build.ts';
import { usePartsOf } from '../../session/use-parts.ts';
import { usePicture } from '../../viewer/use-picture.ts';
import type { SavedBuild } from './build-store.ts';
import { useSavedBuilds } from './saved-builds.ts';

/**
 * Gives a saved build's picture, as `usePicture` does. It reads the stored one, or else takes and stores one. Pass
 * `undefined` while the picture is out of view, so that it leaves the memory.
 */
export function useSavedPicture(saved: SavedBuild | undefined): string | null | undefined {
  const { store, snapshotOf } = useSavedBuilds();
  const { id, build } = saved ?? {};
  const [stored, setStored] = useState<{ of: Build; picture: string | undefined }>();
  useEffect(() => {
    if (!id || !build) return undefined;
    let isWanted = true;
    const show = (picture?: string) => isWanted && setStored({ of: build, picture });
    store.pictureOf(id).then(show, () => show());
    return () => {
      isWanted = false;
      setStored(undefined);
    };
  }, [store, id, build]);

  const isRead = build !== undefined && stored?.of === build;
  const hasParts = usePartsOf([build]);
  const snapshot = isRead && !stored.picture && hasParts ? snapshotOf(build) : undefined;
  const taken = usePicture(snapshot);
  useEffect(() => {
    // If the picture cannot be stored, it is taken again next time.
    if (id && build && taken) store.setPicture(id, build, taken).catch(() => {});
  }, [store, id, build, taken]);
  return isRead ? (stored.picture ?? taken) : undefined;
}

import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import { useSession } from '../../session/context.tsx';
import { perSession } from '../../session/session.ts';
import { usePartsOf } from '../../session/use-parts.ts';
import { useSavedBuilds } from '../saved-builds/saved-builds.ts';

/** The id of the saved build that laps are compared with. It is empty for stock. */
const rivalIdOf = perSession(() => createStore(() => ''));

/** The build to compare with, and the saved builds to choose from. `snapshot` is absent while its parts load. */
export function useRival(shown: Snapshot) {
  const session = useSession();
  const { catalog, isGuest } = session;
  const { store, snapshotOf } = useSavedBuilds();
  // The Builds dialog reports a database that does not open.
  useEffect(() => void (isGuest || store.refresh().catch(() => {})), [store, isGuest]);
  const { all = [] } = useStore(store.list);
  const choices = all.filter(({ build }) => build.catalog === catalog.id && catalog.find(build.vehicle));
  const id = useStore(rivalIdOf(session));
  const saved = choices.find((choice) => choice.id === id);
  const isLoaded = usePartsOf([saved?.build]);
  return {
    choices,
    id: saved?.id ?? '',
    name: saved?.name ?? 'Stock',
    snapshot: saved ? (isLoaded ? snapshotOf(saved.build) : undefined) : stockOf(shown),
    choose: (chosen: string) => rivalIdOf(session).setState(chosen),
  };
}

import { createStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { perSession, type Session } from '../../session/session.ts';
import type { SavedBuild } from './build-store.ts';

/** The saved build that the open build came from in this session, as it was then. */
export const openedFromOf = perSession(() => createStore<{ saved?: SavedBuild }>(() => ({})));

/** What to call a build in a file's name or on paper. */
export function titleOf(session: Session, { build, vehicle }: Snapshot): string {
  const { saved } = openedFromOf(session).getState();
  return saved && sameBuild(saved.build, build) ? saved.name : vehicle.name;
}

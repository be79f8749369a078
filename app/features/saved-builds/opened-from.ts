/** The saved build that the open one came from in this tab, as it was then. */
import { create } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Saved } from './build-store.ts';

export const useSource = create<{ source?: Saved }>(() => ({}));

/** What to call a build in a file's name or on paper. */
export function titleOf({ build, vehicle }: Snapshot): string {
  const { source } = useSource.getState();
  return source && sameBuild(source.build, build) ? source.name : vehicle.name;
}

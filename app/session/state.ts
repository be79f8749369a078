/** What the user is looking at, and the snapshots that follow from the assembly's store. */
import { createStore, type StoreApi } from 'zustand';
import type { Assembly } from '../../src/assembly/assembly.ts';
import { sameVehicle } from '../../src/assembly/build.ts';
import { buildAt } from '../../src/assembly/carried.ts';
import { lineage } from '../../src/assembly/paths.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { Trial } from '../../src/assembly/trial.ts';
import type { FigureName } from '../../src/figures/figures.ts';
import type { Notices } from '../ui/notices.ts';

export type Selection =
  /** A wheel's panel has a second view, of its size. `typed` is a size to try there. */
  | { kind: 'slot'; path: string; view?: 'size'; typed?: string }
  | { kind: 'figure'; name: FigureName }
  | { kind: 'paint'; view?: 'livery' }
  | { kind: 'tuning' | 'checks' | 'order' | 'optimise' }
  /** A page that the catalog source adds to the side panel. */
  | { kind: 'source'; page: string };

export interface SessionState {
  /** The path of the carried build that is being edited, or `''` for the vehicle. Selected paths are relative to it. */
  scope: string;
  selection: Selection;
  /** The scope's build as the assembly's store has it. */
  committed: Snapshot;
  /** Changes that do not fit yet, which the user gathers until they do. */
  staged: Trial | undefined;
  /** The committed build with the staged changes. */
  working: Snapshot;
  /** The working build with the choice that is under the pointer or has the focus. */
  preview: Snapshot | undefined;
  /** The slots to tint, by their paths from the outermost vehicle. */
  hovered: readonly string[];
  /** The keys of the pairs whose sides the user changes one at a time. */
  separated: ReadonlySet<string>;
  /** The keys of the slots whose choices also go to the other pairs, as from the front wheels to the rear. */
  allRound: ReadonlySet<string>;
}

export interface SessionStore {
  store: StoreApi<SessionState>;
  /** The assembly that edits go to: the vehicle's, or that of the carried build in scope. */
  assemblyInScope: () => Assembly;
  select: (selection: Selection, scope?: string) => void;
  /** Tells whether no changes are staged. If some are, it asks the user to apply or cancel them. */
  requireUnstaged: () => boolean;
  preview: (snapshot: Snapshot | undefined) => void;
  hover: (paths: readonly string[]) => void;
}

/** When the selected slot no longer exists, the nearest slot above it is selected. */
function surviving(selection: Selection, snapshot: Snapshot): Selection {
  if (selection.kind !== 'slot' || snapshot.at(selection.path)) return selection;
  const path = lineage(selection.path).findLast((above) => snapshot.at(above));
  return path ? { kind: 'slot', path } : { kind: 'paint' };
}

/** Makes the store, which follows the assembly's build from then on. */
export function createSessionStore(assembly: Assembly, { notify, dismiss }: Notices): SessionStore {
  const store = createStore<SessionState>(() => ({
    scope: '',
    selection: { kind: 'paint' },
    committed: assembly.snapshot,
    staged: undefined,
    working: assembly.snapshot,
    preview: undefined,
    hovered: [],
    separated: new Set(),
    allRound: new Set(),
  }));
  const assemblyAt = (scope: string) => (scope ? assembly.at(scope) : assembly);

  function update(wantedScope: string, selection: Selection): void {
    const gathered = assembly.store.getState().staged;
    const exists = (scope: string) => buildAt(assembly.snapshot, scope);
    // Staged changes hold the scope, so undo also returns to the build that they belong to.
    const scope = [gathered?.scope, wantedScope].find((each) => each !== undefined && exists(each)) ?? '';
    const committed = assemblyAt(scope).snapshot;
    const staged = gathered?.scope === scope ? new Trial(committed, gathered.changes, true) : undefined;
    const working = staged?.result ?? committed;
    if (!staged) dismiss('staged');
    store.setState({ scope, committed, staged, working, preview: undefined, selection: surviving(selection, working) });
  }

  function requireUnstaged(): boolean {
    if (!store.getState().staged) return true;
    notify({ id: 'staged', tone: 'note', text: 'Apply or cancel the changes that you are trying first.' });
    return false;
  }

  assembly.store.subscribe(({ build }, { build: before }) => {
    const { scope, selection } = store.getState();
    if (sameVehicle(build, before)) update(scope, selection);
    else update('', { kind: 'paint' });
  });

  return {
    store,
    assemblyInScope: () => assemblyAt(store.getState().scope),
    select(selection, scope = store.getState().scope) {
      if (scope === store.getState().scope || requireUnstaged()) update(scope, selection);
    },
    requireUnstaged,
    preview: (preview) => store.setState({ preview }),
    hover(hovered) {
      if (hovered.join() !== store.getState().hovered.join()) store.setState({ hovered });
    },
  };
}

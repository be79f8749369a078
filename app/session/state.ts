/** What the visitor is looking at and trying. None of it is saved, shared or undone. */
import { create } from 'zustand';
import type { Assembly } from '../../src/assembly/assembly.ts';
import type { Change } from '../../src/assembly/changes.ts';
import { lineage } from '../../src/assembly/paths.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { Trial } from '../../src/assembly/trial.ts';
import type { FigureName } from '../../src/figures/figures.ts';
import type { ModPage } from '../features/mods/Mods.tsx';
import { carriedIn } from '../../src/assembly/carried.ts';
import { assembly } from './session.ts';

export type Selection =
  | { kind: 'slot'; path: string }
  | { kind: 'figure'; name: FigureName }
  | { kind: 'paint' | 'tuning' | 'checks' }
  | { kind: 'mod'; page: ModPage };

export interface Studio {
  /** The slot of the carried build that is being edited, or `''` for the vehicle. Other paths here start there. */
  scope: string;
  selection: Selection;
  /** The scope's build as the store has it. */
  committed: Snapshot;
  /** Changes that do not fit yet, gathered by hand until they do. */
  staged: Trial | undefined;
  /** The committed build with the staged changes. */
  working: Snapshot;
  /** What the card under the pointer or the focus would make of the working build. */
  preview: Snapshot | undefined;
  /** The slots to tint, with paths that start at the vehicle. */
  hovered: readonly string[];
  /** The keys of the pairs whose sides the user changes one at a time. */
  separated: ReadonlySet<string>;
  /** Whether a choice also goes to the other pairs of its kind, as from the front wheels to the rear. */
  allRound: boolean;
}

export const useStudio = create<Studio>(() => ({
  scope: '',
  selection: { kind: 'paint' },
  committed: assembly.snapshot,
  staged: undefined,
  working: assembly.snapshot,
  preview: undefined,
  hovered: [],
  separated: new Set(),
  allRound: false,
}));

/** The assembly that edits go to. */
export function editing(scope = useStudio.getState().scope): Assembly {
  return scope ? assembly.at(scope) : assembly;
}

/** A slot that has gone passes the selection to the nearest one above it. */
function surviving(selection: Selection, snapshot: Snapshot): Selection {
  if (selection.kind !== 'slot' || snapshot.at(selection.path)) return selection;
  const path = lineage(selection.path).findLast((above) => snapshot.at(above));
  return path ? { kind: 'slot', path } : { kind: 'paint' };
}

function follow(wanted: string, changes: readonly Change[] | undefined, selection = useStudio.getState().selection) {
  const scope = carriedIn(assembly.snapshot).has(wanted) ? wanted : '';
  const committed = editing(scope).snapshot;
  const staged = changes?.length && scope === wanted ? new Trial(committed, changes, true) : undefined;
  const working = staged?.result ?? committed;
  useStudio.setState({
    scope,
    committed,
    staged,
    working,
    preview: undefined,
    selection: surviving(selection, working),
  });
}

assembly.store.subscribe(({ build }, { build: before }) => {
  const { scope, staged, committed } = useStudio.getState();
  if (build.vehicle !== before.vehicle) return follow('', undefined, { kind: 'paint' });
  follow(scope, undefined);
  // A slider or a paint leaves staged changes standing. Any other change of parts, such as an undo, ends them.
  if (staged && useStudio.getState().committed.root === committed.root) stage(staged.changes);
});

export function stage(changes: readonly Change[] | undefined): void {
  follow(useStudio.getState().scope, changes);
}

export function select(selection: Selection, scope = useStudio.getState().scope): void {
  const studio = useStudio.getState();
  follow(scope, scope === studio.scope ? studio.staged?.changes : undefined, selection);
}

export function preview(snapshot: Snapshot | undefined): void {
  useStudio.setState({ preview: snapshot });
}

export function hover(hovered: readonly string[]): void {
  if (hovered.join() !== useStudio.getState().hovered.join()) useStudio.setState({ hovered });
}

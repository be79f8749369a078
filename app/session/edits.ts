import type { Assembly } from '../../src/assembly/assembly.ts';
import { stockBuild } from '../../src/assembly/build.ts';
import { changesBetween, type Change } from '../../src/assembly/changes.ts';
import { NotOwnerError } from '../../src/assembly/errors.ts';
import { Trial } from '../../src/assembly/trial.ts';
import { usePresence } from '../features/live/presence.ts';
import { announce, notify } from '../ui/notices.ts';
import { assembly, catalog } from './session.ts';
import { editing, stage, useStudio } from './state.ts';

/** Makes an edit. In a room that someone else controls it says so instead, and gives `undefined`. */
export function edit<Result>(run: (target: Assembly) => Result): { result: Result } | undefined {
  try {
    return { result: run(editing()) };
  } catch (error) {
    if (!(error instanceof NotOwnerError)) throw error;
    usePresence.getState().onRefusal(error);
    return undefined;
  }
}

/** Makes an edit, and tells screen readers of it. */
export function editAloud(run: (target: Assembly) => unknown): void {
  const before = assembly.build;
  if (edit(run) && assembly.build !== before) announce(currentStep());
}

function currentStep(): string {
  return assembly.store.getState().step;
}

/** What was staged before each addition, for undo to go back through. */
let earlierStages: (readonly Change[] | undefined)[] = [];

/** Adds changes to the staged ones, whether or not the rules let them stand yet. */
export function addToStage(changes: readonly Change[]): void {
  const { committed, working, staged } = useStudio.getState();
  earlierStages = [...(staged ? earlierStages : []), staged?.changes];
  const { config } = new Trial(working, changes).result.build;
  stage(changesBetween(committed.build.config, config));
}

/** Makes changes as one undo step, or says why not. While changes are staged, it adds to those. */
export function fit(changes: readonly Change[], step?: string): void {
  if (useStudio.getState().staged) return addToStage(changes);
  const [refusal] = editing().try(changes).refusals;
  if (refusal) return notify({ id: 'refusal', tone: 'caution', text: `Nothing was changed. ${refusal.reason}.` });
  editAloud((target) => target.apply(changes, step));
}

export function applyStaged(): void {
  const { staged } = useStudio.getState();
  if (!staged || staged.refusals.length > 0) return;
  stage(undefined);
  editAloud((target) => target.load(staged.result.build, `${staged.changes.length} changes`));
}

export function undo(): void {
  if (useStudio.getState().staged) return stage(earlierStages.pop());
  if (assembly.store.temporal.getState().pastStates.length > 0) announce(`Undone: ${currentStep()}`);
  edit(() => assembly.undo());
}

export function redo(): void {
  const before = assembly.build;
  edit(() => assembly.redo());
  if (assembly.build !== before) announce(`Redone: ${currentStep()}`);
}

export function reset(): void {
  stage(undefined);
  editAloud((target) => target.load(stockBuild(catalog.id, target.build.vehicle), 'Reset to stock'));
}

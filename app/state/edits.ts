import { differingKeys, entryOf, stockBuild } from '../../src/assembly/build.ts';
import type { Change } from '../../src/assembly/changes.ts';
import { Trial } from '../../src/assembly/trial.ts';
import { announce, notify } from '../ui/notices.ts';
import { assembly, catalog } from './garage.ts';
import { editing, stage, useStudio } from './studio.ts';

export function currentStep(): string {
  return assembly.store.getState().step;
}

/** Adds changes to the staged ones, whether or not the rules let them stand yet. */
export function addToStage(changes: readonly Change[]): void {
  const { committed, working } = useStudio.getState();
  const { config } = new Trial(working, changes).result.build;
  stage(differingKeys(committed.build.config, config).map((path) => ({ path, part: entryOf(config, path) ?? null })));
}

/** Makes changes as one undo step, or says why not. While changes are staged, it adds to those. */
export function fit(changes: readonly Change[], step?: string): void {
  if (useStudio.getState().staged) return addToStage(changes);
  const [refusal] = editing().try(changes).refusals;
  if (refusal) return notify({ id: 'refusal', tone: 'caution', text: `Nothing was changed. ${refusal.reason}.` });
  editing().apply(changes, step);
  announce(currentStep());
}

export function applyStaged(): void {
  const { staged } = useStudio.getState();
  if (!staged || staged.refusals.length > 0) return;
  stage(undefined);
  editing().load(staged.result.build, `${staged.changes.length} changes`);
  announce(currentStep());
}

export function undo(): void {
  if (useStudio.getState().staged) return stage(undefined);
  if (assembly.store.temporal.getState().pastStates.length > 0) announce(`Undone: ${currentStep()}`);
  assembly.undo();
}

export function redo(): void {
  if (assembly.store.temporal.getState().futureStates.length === 0) return;
  assembly.redo();
  announce(`Redone: ${currentStep()}`);
}

export function reset(): void {
  stage(undefined);
  editing().load(stockBuild(catalog.id, editing().build.vehicle), 'Reset to stock');
  announce('Reset to stock');
}

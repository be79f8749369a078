import { setsVariable, stepsBetween, type Step } from '../../src/assembly/changes.ts';
import { isWithin } from '../../src/assembly/paths.ts';
import { Trial } from '../../src/assembly/trial.ts';
import type { Session } from './session.ts';

/** Whether changes are staged, and all of them are in these slots or below them. */
export function isStagedWithin(staged: Trial | undefined, paths: readonly string[]): boolean {
  const isOwn = (step: Step) => !setsVariable(step) && paths.some((path) => isWithin(step.path, path));
  return staged?.steps.every(isOwn) ?? false;
}

/**
 * Makes changes as one undo step if the rules allow them, and otherwise stages them, so that the user still sees the
 * result. What was staged in the slots at `paths` is applied as soon as it fits. Other staged changes wait for the user.
 */
export function trySteps(session: Session, steps: readonly Step[], name: string, paths: readonly string[]): void {
  const { staged, committed, working } = session.store.getState();
  const { build } = new Trial(working, steps).result;
  const fits = new Trial(committed, stepsBetween(committed.build, build), true).refusals.length === 0;
  if (!fits || (staged && !isStagedWithin(staged, paths))) return session.addToStaged(steps);
  session.editAndAnnounce((target) => {
    target.load(build, name, 'edit');
    session.assembly.store.unstage();
  });
}

import { stepOf, type Assembly } from '../../src/assembly/assembly.ts';
import { sameBuild } from '../../src/assembly/build-fields.ts';
import { stepsBetween, type Step } from '../../src/assembly/changes.ts';
import { NotOwnerError } from '../../src/assembly/errors.ts';
import { Trial } from '../../src/assembly/trial.ts';
import type { Notices } from '../ui/notices.ts';
import type { SessionStore } from './state.ts';

/** The edits that the UI can make. Each acts on the build in scope. */
export interface Edits {
  /** Makes an edit. In a room that someone else controls, it reports the refusal and gives `undefined`. */
  edit: <Result>(run: (target: Assembly) => Result) => { result: Result } | undefined;
  /** Makes an edit, and tells screen readers of it. */
  editAndAnnounce: (run: (target: Assembly) => unknown) => void;
  /** Makes changes as one undo step, or says why it cannot. While changes are staged, it adds to those. */
  fit: (changes: readonly Step[], step?: string) => void;
  /**
   * Sets a variable, and gives `false` if a room refuses that. The value is staged if the variable's part or its present
   * value is.
   */
  tune: (variable: string, value: number | string | null) => boolean;
  /** Adds to the staged changes, whether or not the rules allow the result yet. */
  addToStaged: (changes: readonly Step[]) => void;
  applyStaged: () => void;
  cancelStaged: () => void;
  undo: () => void;
  redo: () => void;
  /** Listens for edits that are refused because someone else controls the room. Returns a way to stop. */
  onNotOwner: (listener: (error: NotOwnerError) => void) => () => void;
}

export function createEdits(
  assembly: Assembly,
  { store, assemblyInScope }: SessionStore,
  { announce, notify }: Notices,
): Edits {
  const notOwnerListeners = new Set<(error: NotOwnerError) => void>();
  const currentStep = () => assembly.store.getState().step;

  const edit: Edits['edit'] = (run) => {
    try {
      return { result: run(assemblyInScope()) };
    } catch (error) {
      if (!(error instanceof NotOwnerError)) throw error;
      for (const listener of notOwnerListeners) listener(error);
      return undefined;
    }
  };

  const editAndAnnounce: Edits['editAndAnnounce'] = (run) => {
    const before = assembly.build;
    if (edit(run) && assembly.build !== before) announce(currentStep());
  };

  const addToStaged: Edits['addToStaged'] = (changes) => {
    const { scope, committed, working } = store.getState();
    const trial = new Trial(working, changes);
    const all = stepsBetween(committed.build, trial.result.build);
    if (all.length === 0) assembly.store.unstage();
    else if (!sameBuild(trial.result.build, working.build))
      assembly.store.setState({ staged: { scope, changes: all }, step: stepOf(trial) });
  };

  return {
    edit,
    editAndAnnounce,
    addToStaged,
    fit(changes, step) {
      if (store.getState().staged) return addToStaged(changes);
      const [refusal] = assemblyInScope().try(changes).refusals;
      if (refusal) return notify({ id: 'refusal', tone: 'caution', text: `Nothing was changed. ${refusal.reason}.` });
      editAndAnnounce((target) => target.apply(changes, step));
    },
    tune(variable, value) {
      const { committed, working } = store.getState();
      const [kept, tried] = [committed.settings.get(variable), working.settings.get(variable)];
      if (kept?.variable === tried?.variable && kept?.value === tried?.value)
        return edit((target) => target.tune(variable, value)) !== undefined;
      addToStaged([{ variable, value }]);
      return true;
    },
    applyStaged() {
      const { staged } = store.getState();
      if (!staged || staged.refusals.length > 0) return;
      // The edit comes first, so that a guest, whose edit is refused, keeps the staged changes.
      editAndAnnounce((target) => {
        target.load(staged.result.build, `${staged.steps.length} changes`, 'edit');
        assembly.store.unstage();
      });
    },
    cancelStaged: () => assembly.store.unstage(),
    undo() {
      const [before, step] = [assembly.store.getState(), currentStep()];
      edit(() => assembly.undo());
      if (assembly.store.getState() !== before) announce(`Undone: ${step}`);
    },
    redo() {
      const before = assembly.store.getState();
      edit(() => assembly.redo());
      if (assembly.store.getState() !== before) announce(`Redone: ${currentStep()}`);
    },
    onNotOwner(listener) {
      notOwnerListeners.add(listener);
      return () => notOwnerListeners.delete(listener);
    },
  };
}

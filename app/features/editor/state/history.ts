/** A catalog's JSON with its own undo history, apart from the build's. */
import { temporal } from 'zundo';
import { createStore } from 'zustand/vanilla';
import { fieldOfFormat2 } from '../../../../src/catalog/format.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import type { Edit } from '../edits/edit.ts';
import { withFirstDefaults } from '../edits/first-defaults.ts';

const MOST_STEPS = 200;

/** An older site would leave a newer field out, so an edit that adds one raises the format. */
function withFormat(json: CatalogJson): CatalogJson {
  return json.format === 1 && fieldOfFormat2(json) ? { ...json, format: 2 } : json;
}

/** `adopt` applies the JSON to the session, or throws. If it throws, the edit is not recorded. */
export function createHistory(first: CatalogJson, adopt: (json: CatalogJson) => void) {
  const store = createStore<{ json: CatalogJson; step: string }>()(
    temporal(() => ({ json: first, step: '' }), { limit: MOST_STEPS }),
  );

  function edit(step: string, change: Edit): void {
    const before = store.getState().json;
    const json = withFormat(withFirstDefaults(before, change(before)));
    if (JSON.stringify(json) === JSON.stringify(before)) return;
    adopt(json);
    store.setState({ json, step });
  }

  function move(direction: 'undo' | 'redo'): void {
    const steps = store.temporal.getState();
    const json = steps[direction === 'undo' ? 'pastStates' : 'futureStates'].at(-1)?.json;
    if (!json) return;
    adopt(json);
    steps[direction]();
  }

  /** Adds a follow-up change, such as a part's picture, to the current undo step. Redo stays possible. */
  function amend(change: Edit): void {
    store.temporal.getState().pause();
    try {
      edit(store.getState().step, change);
    } finally {
      store.temporal.getState().resume();
    }
  }

  return { store, edit, amend, undo: () => move('undo'), redo: () => move('redo') };
}

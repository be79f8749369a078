/** Puts fine models in place of the ordinary ones while the view is near. Nothing waits for them. */
import { createStore, type StoreApi } from 'zustand';
import { cached } from '../../../src/catalog/indexes.ts';
import { savesData } from '../../ui/data-saver.ts';
import type { SceneSlots } from '../models/build-models.ts';
import { fineNamesOf, requestFine } from '../models/fine-models.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { keyOf, type ModelName } from '../models/model-names.ts';
import { hiddenNodesAt, isVehicleAt, upFrom, type SceneSlot } from '../state/scene-slots.ts';
import { scopeOf } from '../state/view-state.ts';
import { isSame, type DrawnBuild } from './drawn-build.ts';
import { withinBudget } from './triangle-budget.ts';
import type { ViewerCore } from './viewer-core.ts';

/** A part must stay this long before its fine model is asked for, so that one which is only passed over costs nothing. */
const DWELL_MS = 250;

/** The slots of the vehicle that is being edited, with its driver, and without the vehicles that it carries. */
function slotsInFocus(sceneSlots: SceneSlots, scope: string): SceneSlot[] {
  const vehicleOf = (sceneSlot: SceneSlot | undefined) =>
    upFrom(sceneSlot).find(({ fullPath }) => isVehicleAt(fullPath, sceneSlots));
  const edited = vehicleOf(sceneSlots.get(scope));
  return [...sceneSlots.values()].filter((sceneSlot) => vehicleOf(sceneSlot) === edited);
}

/**
 * Makes a store that follows `ordinary`. The fine models that it lacks come in together, so the picture changes once.
 * `measure` gives the distance from the camera to a slot's part.
 */
export function withFineDetail(
  ordinary: StoreApi<DrawnBuild>,
  { subject, view, cache, cameraPose }: ViewerCore,
  measure: (path: string) => number,
  signal: AbortSignal,
): StoreApi<DrawnBuild> {
  const detailed = createStore(() => ordinary.getState());
  /** The last complete set, by the keys of their names. It stays in the cache for the next close-up. */
  let kept = { names: [] as ModelName[], models: new Map<string, LoadedModel | undefined>() };
  /** The timer that runs until the build has stayed the same for long enough. */
  let dwell: number | undefined;
  /** Each is measured once from where the camera last came to rest, since a change of model changes it a little. */
  let distances = { pose: cameraPose.getState(), bySlot: new Map<string, number>() };

  function wantedNames(): Map<string, ModelName> {
    const { sceneSlots, models } = ordinary.getState();
    if (!view.getState().isNear || savesData()) return new Map();
    return fineNamesOf(
      slotsInFocus(sceneSlots, scopeOf(subject.getState())).filter(({ fullPath }) => models.has(fullPath)),
    );
  }

  function update(): void {
    const wanted = wantedNames();
    const isLacking = () => [...wanted.values()].some((name) => !kept.models.has(keyOf(name)));
    const arrived = isLacking() && dwell === undefined ? requestFine(cache, wanted) : undefined;
    if (arrived?.isComplete) {
      const models = [...wanted].map(([path, name]) => [keyOf(name), arrived.models.get(path)] as const);
      kept = { names: [...wanted.values()], models: new Map(models) };
    }
    const { sceneSlots, models } = ordinary.getState();
    const fine = [...wanted].flatMap(([path, name]) => {
      const model = kept.models.get(keyOf(name));
      return model ? [[path, model] as const] : [];
    });
    const distanceTo = (path: string) => cached(distances.bySlot, path, () => measure(path));
    const hiddenAt = (path: string) => {
      const sceneSlot = sceneSlots.get(path);
      return sceneSlot ? hiddenNodesAt(sceneSlot) : [];
    };
    const next = { sceneSlots, models: withinBudget(models, new Map(fine), { distanceTo, hiddenNodesAt: hiddenAt }) };
    if (!isSame(next, detailed.getState())) detailed.setState(next);
    cache.hold(detailed, [...kept.names, ...(arrived ? wanted.values() : [])]);
    if (view.getState().isDetailing !== isLacking()) view.setState({ isDetailing: isLacking() });
  }

  function restart(): void {
    clearTimeout(dwell);
    dwell = window.setTimeout(() => {
      dwell = undefined;
      update();
    }, DWELL_MS);
    update();
  }

  function followCamera(): void {
    if (view.getState().isBusy || cameraPose.getState() === distances.pose) return;
    distances = { pose: cameraPose.getState(), bySlot: new Map() };
    update();
  }

  const unsubscribes = [
    view.subscribe(followCamera),
    ordinary.subscribe(restart),
    view.subscribe((now, before) => now.isNear !== before.isNear && restart()),
    cache.subscribe(update),
  ];
  signal.addEventListener('abort', () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
    clearTimeout(dwell);
    cache.hold(detailed, []);
    view.setState({ isNear: false, isDetailing: false });
  });
  return detailed;
}

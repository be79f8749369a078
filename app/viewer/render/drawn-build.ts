import { createStore, type StoreApi } from 'zustand';
import { BuildModels, modelNamesIn, type SceneSlots } from '../models/build-models.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { hasSamePart, withSwapsHeldBack } from '../state/held-back.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import { createModelNotice } from './model-notice.ts';
import type { ViewerCore } from './viewer-core.ts';

/** The build that is on screen, with its models by slot path. */
export interface DrawnBuild {
  sceneSlots: SceneSlots;
  models: ReadonlyMap<string, LoadedModel>;
}

/** When no model has arrived for this long, the rest of the build is drawn without waiting for them. */
const PATIENCE_MS = { swap: 1000, vehicle: 4000 };

function isSame(first: DrawnBuild, second: DrawnBuild): boolean {
  return (
    first.sceneSlots === second.sceneSlots &&
    first.models.size === second.models.size &&
    [...first.models].every(([path, model]) => second.models.get(path) === model)
  );
}

/** What can be drawn of a build that lacks some of its model files. There is nothing if the vehicle's own is among them. */
function drawableOf(wanted: DrawnBuild, drawn: DrawnBuild): DrawnBuild | undefined {
  const waiting = [...wanted.sceneSlots.values()].filter(
    ({ fullPath, report }) => report.fill?.part.model && !wanted.models.has(fullPath),
  );
  if (waiting.length === 0 || waiting.some(({ fullPath }) => !fullPath)) return undefined;
  const sceneSlots = withSwapsHeldBack(wanted.sceneSlots, drawn.sceneSlots, waiting);
  const models = [...sceneSlots].flatMap(([path, sceneSlot]) => {
    const model = [wanted, drawn].find((each) => hasSamePart(sceneSlot, each.sceneSlots))?.models.get(path);
    return model ? [[path, model] as const] : [];
  });
  return { sceneSlots, models: new Map(models) };
}

/**
 * Makes a store that follows the viewer's subject, but only once all of the new build's models have arrived. So nothing
 * blanks, and a wheel and its tyre change in the same frame. If a download hangs, only its own swap goes on waiting.
 */
export function followSubject(
  { subject, view, cache, options }: ViewerCore,
  signal: AbortSignal,
): StoreApi<DrawnBuild> {
  const drawnBuild = createStore<DrawnBuild>(() => ({ sceneSlots: new Map(), models: new Map() }));
  const buildModels = new BuildModels(cache, options.source, catchUp);
  let wanted = sceneSlotsOf(subject.getState());
  let total = 0;
  let patience: { awaited: number; timer: number; isOver: boolean } | undefined;

  const reportMissing = createModelNotice(options, () => {
    cache.forgetFailures();
    catchUp();
  });

  /** Starts the wait again whenever a model arrives. Once it is over, it stays over until the build is complete. */
  function waitFor(awaited: number): void {
    if (awaited > 0 && patience && (patience.isOver || awaited >= patience.awaited)) {
      patience.awaited = awaited;
      return;
    }
    clearTimeout(patience?.timer);
    const root = wanted.get('');
    const isSwap = root && hasSamePart(root, drawnBuild.getState().sceneSlots);
    const giveUp = () => {
      if (patience) patience.isOver = true;
      catchUp();
    };
    const wait = isSwap ? PATIENCE_MS.swap : PATIENCE_MS.vehicle;
    patience = awaited > 0 ? { awaited, timer: window.setTimeout(giveUp, wait), isOver: false } : undefined;
  }

  function catchUp(): void {
    const { models, awaited } = buildModels.gather(wanted);
    waitFor(awaited);
    const whole = { sceneSlots: wanted, models };
    const next = awaited === 0 ? whole : patience?.isOver && drawableOf(whole, drawnBuild.getState());
    total = awaited && Math.max(total, awaited);
    if (next && !isSame(next, drawnBuild.getState())) {
      cache.hold(drawnBuild, modelNamesIn(next.sceneSlots), [...next.models.values()]);
      drawnBuild.setState(next);
      reportMissing(next.sceneSlots, next.models);
    }
    const progress = { done: total - awaited, total, cancel: () => buildModels.cancel() };
    view.setState({ loading: awaited > 0 ? progress : undefined });
  }

  const unsubscribe = subject.subscribe((now, before) => {
    if (now.snapshot === before.snapshot && now.carried?.snapshot === before.carried?.snapshot) return;
    wanted = sceneSlotsOf(now);
    catchUp();
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    waitFor(0);
    cache.hold(drawnBuild, []);
    buildModels.dispose();
  });
  catchUp();
  return drawnBuild;
}

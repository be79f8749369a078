import { createStore, type StoreApi } from 'zustand';
import { BuildModels, type SceneSlots } from '../models/build-models.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { modelNameAt, modelNamesIn } from '../models/model-names.ts';
import { hasSamePart, withSwapsHeldBack } from '../state/held-back.ts';
import { sceneSlotsOf, type SceneSlot } from '../state/scene-slots.ts';
import { createModelNotice } from './model-notice.ts';
import { StandIns } from './stand-ins.ts';
import type { ViewerCore } from './viewer-core.ts';

/** The build that is on screen, with its models by slot path. */
export interface DrawnBuild {
  sceneSlots: SceneSlots;
  models: ReadonlyMap<string, LoadedModel>;
}

/** When no model has arrived for this long, the rest of the build is drawn without waiting for them. */
const PATIENCE_MS = { swap: 1000, vehicle: 4000 };

export function isSame(first: DrawnBuild, second: DrawnBuild): boolean {
  return (
    first.sceneSlots === second.sceneSlots &&
    first.models.size === second.models.size &&
    [...first.models].every(([path, model]) => second.models.get(path) === model)
  );
}

function slotsWaiting({ sceneSlots, models }: DrawnBuild): SceneSlot[] {
  return [...sceneSlots.values()].filter((sceneSlot) => !models.has(sceneSlot.fullPath) && modelNameAt(sceneSlot));
}

/** What can be drawn of a build that lacks some of its model files. There is nothing if the vehicle's own is among them. */
function drawableOf(wanted: DrawnBuild, drawn: DrawnBuild): DrawnBuild | undefined {
  const waiting = slotsWaiting(wanted);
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
 * blanks, and a wheel and its tyre change in the same frame. If a download hangs, only its own swap goes on waiting. A
 * wheel or a tyre that is being generated is not waited for, if it can have a stand-in.
 */
export function followSubject(
  { subject, view, cache, options }: ViewerCore,
  signal: AbortSignal,
): StoreApi<DrawnBuild> {
  const drawnBuild = createStore<DrawnBuild>(() => ({ sceneSlots: new Map(), models: new Map() }));
  const buildModels = new BuildModels(cache, options.source, catchUp);
  const standIns = new StandIns();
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
    const waiting = slotsWaiting(whole);
    for (const sceneSlot of waiting) {
      const standIn = standIns.for(sceneSlot);
      if (standIn) models.set(sceneSlot.fullPath, standIn);
    }
    const isDrawable = awaited === 0 || (waiting.length > 0 && waiting.every(({ fullPath }) => models.has(fullPath)));
    const next = isDrawable ? whole : patience?.isOver && drawableOf(whole, drawnBuild.getState());
    total = awaited && Math.max(total, awaited);
    if (next && !isSame(next, drawnBuild.getState())) {
      cache.hold(drawnBuild, modelNamesIn(next.sceneSlots), [...next.models.values()]);
      drawnBuild.setState(next);
      standIns.follow(next.sceneSlots, next.models);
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
    standIns.follow(new Map(), new Map());
  });
  catchUp();
  return drawnBuild;
}

import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { DrawnLivery, LiveryPainter } from './livery/painter.ts';
import { savesData } from '../ui/data-saver.ts';
import { fineNamesOf, requestFine } from './models/fine-models.ts';
import { BuildModels, type SceneSlots } from './models/build-models.ts';
import type { LoadedModel } from './models/gltf.ts';
import { hasLivery } from './render/liveries.ts';
import { Layout } from './scene/layout.ts';
import { PartModel } from './scene/part-model.ts';
import { hiddenNodesAt, sceneSlotsOf } from './state/scene-slots.ts';
import type { Viewer } from './viewer.ts';

function untilGathered(
  { cache, options }: Viewer,
  sceneSlots: SceneSlots,
  signal: AbortSignal,
): Promise<ReadonlyMap<string, LoadedModel>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const gather = () => {
      const { models, awaited } = buildModels.gather(sceneSlots);
      if (awaited === 0) resolve(models);
    };
    const buildModels = new BuildModels(cache, options.source, gather);
    signal.addEventListener('abort', () => {
      buildModels.dispose();
      reject(signal.reason);
    });
    gather();
  });
}

/** Gives the fine models of a build, and holds them until `signal` aborts. */
async function fineModelsOf({ cache }: Viewer, sceneSlots: SceneSlots, signal: AbortSignal) {
  const names = fineNamesOf(sceneSlots.values());
  cache.hold(names, [...names.values()]);
  signal.addEventListener('abort', () => cache.hold(names, []));
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  await Promise.race([Promise.all([...names.values()].map((name) => cache.load(name))), aborted]);
  signal.throwIfAborted();
  return requestFine(cache, names).models;
}

/**
 * Loads and poses a build's models, calls `work`, then releases them. They are copies, so no tint, ghost or movement of the
 * 3D view reaches them. If a model cannot be loaded, it throws an error whose message can be shown to the user. With
 * `isFine` it waits for the fine models too. `liveryPixels` limits the size at which each livery is drawn.
 */
export async function withPosedBuild<Result>(
  viewer: Viewer,
  snapshot: Snapshot,
  signal: AbortSignal,
  work: (layout: Layout, liveries: DrawnLivery[]) => Promise<Result>,
  { isFine = false, liveryPixels = Infinity } = {},
): Promise<Result> {
  const sceneSlots = sceneSlotsOf({ snapshot });
  const posed = new Map<string, PartModel>();
  const done = new AbortController();
  let painter: LiveryPainter | undefined;
  try {
    viewer.cache.forgetFailures();
    const inUse = AbortSignal.any([signal, done.signal]);
    const ordinary = await untilGathered(viewer, sceneSlots, inUse);
    const fine = isFine && !savesData() ? await fineModelsOf(viewer, sceneSlots, inUse) : [];
    const models = new Map([...ordinary, ...fine]);
    for (const sceneSlot of sceneSlots.values()) {
      const { fullPath, report, carried, snapshot: own } = sceneSlot;
      const [part, loaded] = [report.fill?.part, models.get(fullPath)];
      if (!part || !loaded) continue;
      if ('failure' in loaded) throw new Error(`The model of ${part.name} did not load: ${loaded.failure}.`);
      const model = new PartModel(loaded, part);
      posed.set(fullPath, model);
      model.hideNodes(hiddenNodesAt(sceneSlot));
      model.applyBuild(carried ?? own);
    }
    if (posed.size === 0) throw new Error('No part of this build has a model.');
    const layout = new Layout(sceneSlots, posed);
    if (hasLivery(snapshot)) {
      const { LiveryPainter } = await import('./livery/painter.ts');
      painter = new LiveryPainter(viewer.options.pictures, () => {}, liveryPixels);
      await painter.paintWhole(layout);
      signal.throwIfAborted();
    }
    return await work(layout, [...(painter?.drawn.values() ?? [])]);
  } finally {
    painter?.dispose();
    for (const model of posed.values()) model.dispose();
    done.abort();
  }
}

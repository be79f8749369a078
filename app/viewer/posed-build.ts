import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { DrawnLivery, LiveryPainter } from './livery/painter.ts';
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

/**
 * Loads and poses a build's models, calls `work`, then releases them. They are copies, so no tint, ghost or movement of the
 * 3D view reaches them. If a model cannot be loaded, it throws an error whose message can be shown to the user.
 * A small picture saves time with `liveryPixels`, which limits the size at which each livery is drawn.
 */
export async function withPosedBuild<Result>(
  viewer: Viewer,
  snapshot: Snapshot,
  signal: AbortSignal,
  work: (layout: Layout, liveries: DrawnLivery[]) => Promise<Result>,
  liveryPixels?: number,
): Promise<Result> {
  const sceneSlots = sceneSlotsOf({ snapshot });
  const posed = new Map<string, PartModel>();
  const done = new AbortController();
  let painter: LiveryPainter | undefined;
  try {
    viewer.cache.forgetFailures();
    const models = await untilGathered(viewer, sceneSlots, AbortSignal.any([signal, done.signal]));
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

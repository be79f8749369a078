import type { SceneSlot } from '../state/scene-slots.ts';
import type { LoadedModel } from './gltf.ts';
import type { ModelCache } from './model-cache.ts';
import { fineNameAt, type ModelName } from './model-names.ts';

/** The names of the fine models of some slots, by slot path. */
export function fineNamesOf(sceneSlots: Iterable<SceneSlot>): Map<string, ModelName> {
  return new Map(
    [...sceneSlots].flatMap((sceneSlot) => {
      const name = fineNameAt(sceneSlot);
      return name ? [[sceneSlot.fullPath, name] as const] : [];
    }),
  );
}

/**
 * Starts loading fine models, and gives those that have arrived, by slot path. One that failed is left out, since the
 * ordinary model serves in its place.
 */
export function requestFine(
  cache: ModelCache,
  names: ReadonlyMap<string, ModelName>,
): { models: Map<string, LoadedModel>; isComplete: boolean } {
  const requested = [...names].map(([path, name]) => [path, cache.request(name)] as const);
  const whole = requested.flatMap(([path, model]) =>
    model && 'scene' in model && !model.lacks?.length ? [[path, model] as const] : [],
  );
  return { models: new Map(whole), isComplete: requested.every(([, model]) => model) };
}

import type { Body } from '../geometry/pieces.ts';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import type { LoadedModel } from '../../../viewer/models/gltf.ts';
import type { ModelCache } from '../../../viewer/models/model-cache.ts';
import type { Holder } from '../edits/slots.ts';
import { bodyOf } from '../geometry/pieces.ts';

/** Measures the parts' models. It needs no WebGL, and shares the models that the 3D view has loaded. */
export function createBodies(cache: ModelCache) {
  /** By a part's identity. A body is kept until the part's model, nodes or transform change. */
  const known = new Map<string, { key: string; model: LoadedModel; body: Body }>();

  function of(part: PartJson, model: LoadedModel): Body | undefined {
    if ('failure' in model) return undefined;
    const key = JSON.stringify([part.model, part.nodes, part.transform]);
    const earlier = known.get(part.identity);
    if (earlier?.key === key && earlier.model === model) return earlier.body;
    const body = bodyOf(model.scene, part);
    known.set(part.identity, { key, model, body });
    return body;
  }

  return {
    of,
    measure: async (part: PartJson): Promise<Holder> => ({
      part,
      body: part.model ? of(part, await cache.load(part.model)) : undefined,
    }),
  };
}

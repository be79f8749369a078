/**
 * Brings every model into one form as it loads, so that the view, the editor, cargo and exports need to know only that
 * one: a single scene of plain nodes, without instances, hidden meshes, lights or cameras.
 */
import { needsConverting } from '../../../src/catalog/model/extensions.ts';
import { ModelError } from '../../../src/catalog/model/limits.ts';
import { drawnNodes, rootsOf } from '../../../src/catalog/model/nodes.ts';
import { valueAt } from '../../../src/catalog/problems.ts';
import type { GltfOutline } from '../../../src/catalog/model/outline.ts';
import { openModel, wholeOf, type OpenModel } from './open-model.ts';
import type { Rewriter } from './rewrite/rewriter.ts';

interface SceneJson {
  scene?: number;
  scenes?: { nodes: number[] }[];
  nodes?: { mesh?: number; skin?: number; extras?: unknown; camera?: number; extensions?: unknown }[];
}

/** Converts a model's instances and specular-glossiness materials, if it has any. The result is then one .glb. */
export async function converted(bytes: ArrayBuffer, model: OpenModel, rewriter: () => Promise<Rewriter>) {
  if (!needsConverting(model.outline)) return { bytes, model };
  const { buffer } = await (await rewriter()).convert(await wholeOf(model)).catch((error: unknown) => {
    if (error instanceof ModelError || model.missing.length === 0) throw error;
    throw new ModelError(`lacks ${model.missing.join(', ')}`);
  });
  return { bytes: buffer, model: await openModel(buffer, async () => undefined) };
}

/** Changes the JSON that the loader is about to read. It also numbers the nodes. */
export function normaliseScene(json: SceneJson, outline: GltfOutline): void {
  const drawn = drawnNodes(outline);
  Object.assign(json, { scene: 0, scenes: [{ nodes: rootsOf(outline) }] });
  for (const [index, node] of json.nodes?.entries() ?? []) {
    // The loader copies extras to `userData`, where they survive cloning. An instance's colour was converted to an extra.
    const tint = valueAt(node.extras, ['_COLOR_0']);
    node.extras = { node: index, ...(Array.isArray(tint) && { tint }) };
    delete node.camera;
    delete node.extensions;
    if (drawn.has(index)) continue;
    delete node.mesh;
    delete node.skin;
  }
}

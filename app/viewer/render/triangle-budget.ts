import { memoised } from '../../../src/catalog/parts.ts';
import { meshesOf, type LoadedModel } from '../models/gltf.ts';
import { objectsUnder } from '../scene/model-space.ts';

/** Fine models never take a frame past this many triangles. */
const MOST_TRIANGLES = 500_000;

type Models = ReadonlyMap<string, LoadedModel>;

/** What is known of each slot's part, by the slot's path. */
interface Parts {
  distanceTo: (path: string) => number;
  hiddenNodesAt: (path: string) => string[];
}

const meshesIn = memoised((model: LoadedModel) => ('scene' in model ? meshesOf(model.scene) : []));

function triangleCountOf(model: LoadedModel | undefined, hiddenNodes: string[]): number {
  if (!model || !('scene' in model)) return 0;
  const hidden = objectsUnder(model.scene, hiddenNodes);
  return meshesIn(model)
    .filter((mesh) => !hidden.has(mesh))
    .reduce((sum, { geometry }) => sum + (geometry.index ?? geometry.attributes.position ?? { count: 0 }).count / 3, 0);
}

/** Puts fine models in place of the ordinary ones of the same slots, nearest first, wherever the budget has room. */
export function withinBudget(ordinary: Models, fine: Models, { distanceTo, hiddenNodesAt }: Parts): Models {
  const models = new Map(ordinary);
  if (fine.size === 0) return models;
  const countAt = (path: string, model = ordinary.get(path)) => triangleCountOf(model, hiddenNodesAt(path));
  let total = [...ordinary.keys()].reduce((sum, path) => sum + countAt(path), 0);
  for (const [path, model] of [...fine].toSorted(([first], [second]) => distanceTo(first) - distanceTo(second))) {
    const added = countAt(path, model) - countAt(path);
    if (total + added > MOST_TRIANGLES) continue;
    total += added;
    models.set(path, model);
  }
  return models;
}

import { memoised } from '../../../src/catalog/parts.ts';
import { meshesOf, type LoadedModel } from '../models/gltf.ts';

/** Fine models never take a frame past this many triangles. */
const MOST_TRIANGLES = 500_000;

type Models = ReadonlyMap<string, LoadedModel>;

const triangleCountOf = memoised((model: LoadedModel) =>
  ('scene' in model ? meshesOf(model.scene) : []).reduce(
    (sum, { geometry }) => sum + (geometry.index ?? geometry.attributes.position ?? { count: 0 }).count / 3,
    0,
  ),
);

/** Puts fine models in place of the ordinary ones of the same slots, nearest first, wherever the budget has room. */
export function withinBudget(ordinary: Models, fine: Models, distanceTo: (path: string) => number): Models {
  const models = new Map(ordinary);
  let total = [...ordinary.values()].reduce((sum, model) => sum + triangleCountOf(model), 0);
  for (const [path, model] of [...fine].toSorted(([first], [second]) => distanceTo(first) - distanceTo(second))) {
    const replaced = ordinary.get(path);
    const added = triangleCountOf(model) - (replaced ? triangleCountOf(replaced) : 0);
    if (total + added > MOST_TRIANGLES) continue;
    total += added;
    models.set(path, model);
  }
  return models;
}

import { expose, transfer } from 'comlink';
import { generate } from '../../../../src/fitment/geometry/generate.ts';
import type { Recipe } from '../../../../src/fitment/recipe.ts';

expose((recipe: Recipe) => {
  const meshes = generate(recipe);
  const arrays = meshes.flatMap((mesh) => [mesh.positions, mesh.normals, mesh.colours, mesh.occlusion, mesh.corners]);
  return transfer(
    meshes,
    arrays.map(({ buffer }) => buffer),
  );
});

import { Group, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { generate } from '../../../src/fitment/geometry/generate.ts';
import { tyreShapeOf } from '../../../src/fitment/recipe.ts';
import { groupOf } from '../../../src/modelling/mesh-data.ts';
import { LETTERING } from './lettering.ts';
import { PartModel } from './part-model.ts';

const shape = tyreShapeOf({ widthMm: 225, aspect: 45, rimIn: 17 });
const meshes = generate({
  kind: 'tyre',
  design: 'Sport',
  shape,
  isFine: true,
  lettering: { size: 'L', isNamed: true },
});

/** The lettering as someone beside the car sees it: each vertex as [right, up], in steps of 0.1 mm. */
function seenFromOutside(side, isTold = true) {
  const model = new PartModel({ scene: groupOf(meshes), animations: [], isGenerated: true }, {});
  const mount = new Group().add(model.root);
  mount.scale.setX(side);
  model.setMirrored(isTold && side < 0);
  mount.updateMatrixWorld(true);
  const mesh = mount.getObjectByName(LETTERING);
  const points = Array.from({ length: mesh.geometry.attributes.position.count }, (_, at) =>
    mesh.localToWorld(mesh.getVertexPosition(at, new Vector3())),
  );
  expect(points.every(({ x }) => x * side > 0)).toBe(true);
  return points.map(({ y, z }) =>
    [-z * side, y].map((metres) => Math.round(Math.abs(metres) * 1e4) * Math.sign(metres)),
  );
}

it('the lettering of a mirrored tyre is that of the other side, half a turn on', () => {
  const halfATurnOn = seenFromOutside(1).map(([right, up]) => [-right, -up]);
  expect(seenFromOutside(-1)).toEqual(halfATurnOn);
  expect(seenFromOutside(-1, false)).not.toEqual(halfATurnOn);
});

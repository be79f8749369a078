import { join } from 'node:path';
import { Box3, Triangle, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { Assembly } from '../../index.ts';
import { BAKED } from '../bake/families.ts';
import { gltfIo } from '../bake/glb.ts';
import { drawn } from '../fixtures/drawn.ts';
import { garage, showroom } from '../fixtures/garage.ts';

const io = await gltfIo();

/** The share of the sky that each number plate of a model sees, at its brightest corner. */
async function lightOnPlates(model) {
  const meshes = (await io.read(join(BAKED, model))).getRoot().listMeshes();
  const plates = meshes
    .flatMap((mesh) => mesh.listPrimitives())
    .filter((each) => each.getMaterial().getName() === 'plate');
  return plates.map((plate) => {
    const light = plate.getAttribute('_OCCLUSION');
    return Math.max(...Array.from({ length: light.getCount() }, (_, at) => light.getScalar(at)));
  });
}

it('shades no number plate more in a close-up than from afar', async () => {
  const bumpers = garage.parts.filter(
    ({ fits, fineModel }) => fineModel && fits.some((kind) => /bumper|main/.test(kind)),
  );
  let plates = 0;
  for (const { model, fineModel } of bumpers) {
    const [far, near] = [await lightOnPlates(model), await lightOnPlates(fineModel)];
    far.forEach((light, at) => expect(near[at], model).toBeGreaterThan(0.75 * light));
    plates += far.length;
  }
  expect(plates).toBeGreaterThan(5);
});

function cornersAt({ places }, path) {
  const { model, world } = places.get(path);
  return model
    .placedAt(world)
    .flatMap(({ mesh, matrix }) =>
      Array.from(mesh.geometry.index.array, (at) => mesh.getVertexPosition(at, new Vector3()).applyMatrix4(matrix)),
    );
}

/** The distance from the nearest corner of a mirror to its door, in millimetres. */
function gapBetween(mirror, door) {
  const [around, nearest] = [new Box3().setFromPoints(mirror).expandByScalar(0.02), new Vector3()];
  let gap = Infinity;
  for (let at = 0; at < door.length; at += 3) {
    const triangle = new Triangle(...door.slice(at, at + 3));
    if (triangle.getArea() === 0 || !around.intersectsTriangle(triangle)) continue;
    for (const corner of mirror) gap = Math.min(gap, triangle.closestPointToPoint(corner, nearest).distanceTo(corner));
  }
  return gap * 1000;
}

it.each(showroom.map(({ identity }) => identity))('stands every mirror of %s on its door', async (vehicle) => {
  const car = new Assembly(garage, vehicle);
  const kind = `${vehicle.split('.')[1].toLowerCase()}-mirror`;
  const mirrors = garage.parts.filter(({ fits }) => fits.includes(kind));
  expect(mirrors).toHaveLength(3);
  for (const { identity } of mirrors) {
    car.apply({ 'door_l/mirror': identity });
    const layout = await drawn(car.snapshot, ['', 'door_l', 'door_l/mirror']);
    expect(gapBetween(cornersAt(layout, 'door_l/mirror'), cornersAt(layout, 'door_l')), identity).toBeLessThan(3);
  }
});

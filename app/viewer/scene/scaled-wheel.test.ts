import { Box3, CylinderGeometry, Group, Mesh } from 'three';
import { expect, it } from 'vitest';
import { PartModel } from './part-model.ts';

/** A wheel in inches and away from the origin, with its axle along Y. Its cap stands out past its outer lip. */
function shopModel(rotation) {
  const barrel = new Mesh(new CylinderGeometry(10, 10, 9, 32, 1, true));
  const cap = new Mesh(new CylinderGeometry(2, 2, 2, 16).translate(0, 4, 0));
  const wheel = new Group().add(barrel, Object.assign(cap, { name: 'cap' }));
  wheel.position.set(30, -7, 100);
  wheel.rotation.set(...rotation.map((quarters) => (quarters * Math.PI) / 2));
  return { scene: new Group().add(wheel), animations: [] };
}

const generated = { kind: 'wheel', design: 'Twin5', scaled: true };
const mm = (vector) => vector.toArray().map((metres) => Math.round(metres * 1000));

it.each([
  [0, 0, 0],
  [2, 0, 0],
  [1, 0, 0],
  [3, 0, 0],
  [0, 0, 1],
  [0, 0, 3],
])('scales a model that is turned by %i, %i and %i quarters to its size, with its face outward', (...rotation) => {
  const { root, box } = new PartModel(shopModel(rotation), {
    generated,
    specs: { diameterIn: 18, widthIn: 9, offsetMm: 40 },
  });
  expect(mm(box.min)).toEqual([-167, -246, -246]);
  // The lip is at 87 mm, and the cap stands half an inch of nine past it.
  expect(mm(box.max)).toEqual([87 + 14, 246, 246]);
  const cap = root.getObjectByName('cap');
  expect(new Box3().setFromObject(cap).min.x).toBeGreaterThan(0);
  expect(cap.matrixWorld.determinant()).toBeGreaterThan(0);
});

it('leaves a model with no width as it is', () => {
  const scene = new Group().add(new Mesh(new CylinderGeometry(1, 1, 0)));
  expect(new PartModel({ scene, animations: [] }, { generated }).box.max.x).toBeCloseTo(1);
});

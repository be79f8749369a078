import { Box3, Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { withSlotsOf } from '../../../src/catalog/extras.ts';
import { glb, gltf } from '../../../src/catalog/fixtures/files.ts';
import { lowestOf } from './extent.ts';
import { parseModel } from '../models/gltf.ts';
import { baseMatrix } from './model-space.ts';
import { PartModel } from './part-model.ts';

const EIGHTH_TURN = [Math.sin(Math.PI / 8), 0, 0, Math.cos(Math.PI / 8)];
const near = (values) => values.map((value) => expect.closeTo(value, 5));
const load = (nodes) => parseModel(new Uint8Array(glb(nodes)).buffer, (uri) => uri);

/** Where the corners of each drawn node are, with the part at a matrix. */
function drawn(model, world = new Matrix4()) {
  return Object.fromEntries(
    model.placedAt(world).map(({ mesh, box, matrix }) => {
      const { min, max } = new Box3().copy(box).applyMatrix4(matrix);
      return [mesh.userData.node, [...min, ...max]];
    }),
  );
}

it.each([
  [{ units: 'cm', pivot: [0, 100, 0] }, [1, 1, 3]],
  [{ units: 'cm', up: '+z' }, [1, 3, -2]],
  [{ units: 'cm', forward: '+x' }, [-3, 2, 1]],
  [{ units: 'cm', up: '+y', forward: '-y' }, [1, 2, 3]],
  [{ units: 'cm', scale: [-1, 1, 1], rotation: [0, 0, 90], position: [0, 0, 1] }, [-2, -1, 4]],
])('takes a point through the transform %j', (transform, point) => {
  expect(new Vector3(100, 200, 300).applyMatrix4(baseMatrix(transform)).toArray()).toEqual(near(point));
});

describe('a part that takes some nodes of a model', () => {
  const nodes = [
    { name: 'Body', mesh: 0, scale: [2, 2, 2], children: [1, 3] },
    {
      name: 'Wheel.1',
      mesh: 0,
      translation: [1, 0, 1],
      rotation: EIGHTH_TURN,
      children: [2],
      extras: { slot: 'left' },
    },
    { mesh: 0, translation: [0.5, 0, 0] },
    { name: 'Wheel.1', mesh: 0, translation: [-1, 0, 1], scale: [-0.5, 0.5, 0.5], extras: { slot: 'right' } },
  ];

  it.each([
    [{ omit: ['Wheel.1'] }, ['0']],
    [{ omit: [3] }, ['0', '1', '2']],
    [{ only: [1] }, ['1', '2']],
    [{ only: ['Body', 2], omit: [1] }, ['0', '2', '3']],
  ])('draws %j', async (narrowing, indices) => {
    expect(Object.keys(drawn(new PartModel(await load(nodes), { nodes: narrowing })))).toEqual(indices);
  });

  it('stands where its node stood, turned or mirrored, in any units and axes', async () => {
    const source = await load(nodes);
    const whole = { identity: 'car', fits: ['main'], transform: { units: 'in', up: '+z', pivot: [1, 2, 3] } };
    const [body, ...wheels] = withSlotsOf(whole, gltf(nodes));
    const shell = new PartModel(source, body);
    const mounts = body.slots.map(({ mount }) => shell.nodeMatrix(mount.node));
    const together = Object.assign(
      drawn(shell),
      ...wheels.map((wheel, at) => drawn(new PartModel(source, wheel), mounts[at])),
    );
    expect(Object.values(together)).toEqual(Object.values(drawn(new PartModel(source, whole))).map(near));
    // Another part on these mounts keeps its size.
    expect(mounts.map((matrix) => matrix.determinant())).toEqual(near([1, -1]));
  });
});

it('finds the lowest point of a turned mesh, where its box would reach lower', async () => {
  const model = new PartModel(await load([{ mesh: 0, rotation: EIGHTH_TURN }]));
  const turnedBack = new Matrix4().makeRotationX(-Math.PI / 4);
  expect(model.box.clone().applyMatrix4(turnedBack).min.y).toBeCloseTo(-1);
  expect(lowestOf(model.placedAt(turnedBack))).toBeCloseTo(-0.5);
});

import { validateBytes } from 'gltf-validator';
import { Matrix4 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import {
  box,
  CAR,
  carGlb,
  deepDishGlb,
  glbOf,
  HUBS,
  instancedCarGlb,
  joinedCarGlb,
  looseWheelGlb,
  pose,
  wheelNode,
  wheelNodes,
} from '../fixtures/car.ts';
import { EditorHarness, expectNear, sceneOf } from '../fixtures/harness.ts';
import { steerOf } from '../geometry/find-wheels.ts';
import { separate } from './separate.ts';
import { discOf, middleOf } from '../geometry/shape.ts';
import { removeSlot } from './carve.ts';
import { looseCuts, wheelCuts } from './cuts.ts';
import { makeWheelSlots } from './wheel-slots.ts';

const corners = (harness) => harness.proposals().map(({ corner }) => corner);

function expectWheelsInPlace(harness, steerDeg = CAR.steerDeg) {
  for (const [corner, hub] of Object.entries(HUBS)) {
    const disc = discOf(harness.shapes(`wheel_${corner}`, 'Rubber'));
    expectNear([...disc.centre, disc.radius], [...hub, CAR.radius]);
    expect(steerOf(disc)).toBeCloseTo(corner.startsWith('f') ? steerDeg : 0, 1);
  }
}

describe('proposing wheels', () => {
  it('finds posed, mirrored, baked and unnamed wheels at their hubs, and no spare or steering wheel', async () => {
    const wheels = (await EditorHarness.open(await carGlb())).proposals();
    expect(wheels.map(({ corner }) => corner)).toEqual(['fl', 'fr', 'rl', 'rr']);
    for (const { corner, disc, solids, brakes } of wheels) {
      expectNear([...disc.centre, disc.radius, disc.width], [...HUBS[corner], CAR.radius, CAR.width]);
      expect([solids.length, brakes.length]).toEqual([2, 1]);
    }
    expectNear(
      wheels.map(({ disc }) => steerOf(disc)),
      [20, 20, 0, 0],
      1,
    );
  });

  it('goes by place where the names say otherwise', async () => {
    const names = ['wheel_rr', 'wheel_rl', 'wheel_fr', 'wheel_fl'];
    const harness = await EditorHarness.open(
      await carGlb(
        undefined,
        wheelNodes().map((node, at) => ({ ...node, name: names[at] })),
      ),
    );
    expect(harness.proposals().map(({ solids }) => solids[0].names[0])).toEqual(names);
  });

  it('names a middle axle, and takes a twin tyre with its neighbour', async () => {
    const at = (x, z) => wheelNode('w', pose([x, CAR.radius, z]));
    const harness = await EditorHarness.open(
      await carGlb(undefined, [...wheelNodes(), at(0.8, 0), at(1.06, 0), at(-0.8, 0), at(-1.06, 0)]),
    );
    expect(corners(harness)).toEqual(['fl', 'fr', 'm1l', 'm1r', 'rl', 'rr']);
    expectNear([harness.proposals()[2].disc.centre.x, harness.proposals()[2].disc.width], [0.93, 0.5]);
  });

  it("gives a motorcycle's wheels no side", async () => {
    const wheels = [0.7, -0.7].map((z) => wheelNode('', pose([0, CAR.radius, z])));
    const harness = await EditorHarness.open(await glbOf([{ geometry: box([0.3, 0.5, 1.2], [0, 0.8, 0]) }, ...wheels]));
    expect(
      harness
        .makeWheels()
        .holder()
        .part.slots.map(({ label, group }) => [label, group]),
    ).toEqual([
      ['Front wheel', undefined],
      ['Rear wheel', undefined],
    ]);
  });

  it('takes no cube for a wheel, whatever its name', async () => {
    const cubes = Object.values(HUBS).map((hub) => ({ name: 'wheel', geometry: box([0.3, 0.64, 0.64], hub) }));
    expect(corners(await EditorHarness.open(await carGlb(undefined, cubes)))).toEqual([]);
  });
});

describe('making wheel slots', () => {
  it('keeps the picture, with one default part, two pairs, spokes outward and the brakes on the body', async () => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels();
    expectWheelsInPlace(harness);
    expect(harness.json.parts.map(({ identity }) => identity)).toEqual(['car', 'original_wheel']);
    expect(harness.holder().part.slots.map(({ group }) => group)).toEqual([
      'Front wheels',
      'Front wheels',
      'Rear wheels',
      'Rear wheels',
    ]);
    expect(middleOf(harness.box('wheel_rl', 'Steel')).x).toBeCloseTo(CAR.track + 0.09);
    expect(middleOf(harness.box('wheel_rr', 'Steel')).x).toBeCloseTo(-CAR.track - 0.09);
    const left = [...harness.holder().body.drawn].map(({ name }) => name);
    expect(left.filter((name) => name === 'BrakeDisc')).toHaveLength(4);
    expect(left).not.toContain('Rim');
    expect(corners(harness)).toEqual([]);
  });

  it('straightens steered wheels, with their brakes', async () => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels(true);
    expectWheelsInPlace(harness, 0);
    expect([...harness.holder().body.drawn].map(({ name }) => name)).not.toContain('BrakeDisc');
  });

  it('gives larger rear wheels a default of their own', async () => {
    const rear = [1, -1].map((side) => wheelNode('', pose([side * 0.8, 0.4, -1.25], [0, 0, 0], [side, 1, 1]), 0.4));
    const harness = (
      await EditorHarness.open(await carGlb(undefined, [...wheelNodes().slice(0, 2), ...rear]))
    ).makeWheels();
    expect(harness.json.parts.map(({ name }) => name)).toEqual([
      undefined,
      'Original front wheel',
      'Original rear wheel',
    ]);
    expect(discOf(harness.shapes('wheel_rr')).radius).toBeCloseTo(0.4);
  });

  it('still calls the rear wheels rear after the front ones are made, and gives a wheel back with its slot', async () => {
    const harness = await EditorHarness.open(await carGlb());
    harness.apply(makeWheelSlots(harness.holder(), harness.proposals().slice(0, 2), false));
    expect(corners(harness)).toEqual(['rl', 'rr']);
    for (const name of ['wheel_fr', 'wheel_fl'])
      harness.apply(removeSlot(harness.holder(), harness.slot(name), harness.holder('original_wheel')));
    expect(harness.json.parts).toEqual([{ identity: 'car', fits: ['main'], model: 'car.glb', slots: [] }]);
  });
});

describe('a dropped wheel', () => {
  it.each([
    ['lying on its face in millimetres', undefined],
    ['facing right', pose([0, 0, 0], [0, 180, 0])],
    ['facing forward', pose([3, 2, 1], [0, -90, 0], [0.1, 0.1, 0.1])],
    ['askew and mirrored', pose([0, 0, 0], [25, 130, 40], [-39, 39, 39])],
    ['as it should be', new Matrix4()],
  ])('%s takes the diameter and outer face of the original', async (_how, matrix) => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels();
    await harness.drop('wheel_rr', await looseWheelGlb(matrix));
    const { centre, radius, axis } = discOf(harness.shapes('wheel_rr', 'Rubber'));
    const face = -CAR.track - CAR.width / 2;
    expectNear(
      [centre.y, centre.z, radius, axis.x, harness.box('wheel_rr').min.x],
      [CAR.radius, CAR.rear, CAR.radius, 1, face],
    );
    expect(middleOf(harness.box('wheel_rr', 'Gold')).x).toBeLessThan(centre.x - 0.05);
  });

  it.each([0, 180])('with a deep dish, turned by %i°, has its hub inside', async (degrees) => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels();
    await harness.drop('wheel_rl', await deepDishGlb(pose([0, 0, 0], [0, degrees, 0])));
    expect(harness.box('wheel_rl', 'Gold').max.x).toBeLessThan(middleOf(harness.box('wheel_rl')).x - 0.05);
  });
});

it('makes a slot of each instance of a wheel, and fits a dropped wheel at its hub', async () => {
  const harness = (await EditorHarness.open(await instancedCarGlb())).makeWheels();
  for (const [corner, hub] of Object.entries(HUBS)) expectNear(middleOf(harness.box(`wheel_${corner}`)), hub);
  await harness.drop('wheel_rr', await looseWheelGlb());
  expectNear([...middleOf(harness.box('wheel_rr'))].slice(1), HUBS.rr.slice(1));
});

describe('a model whose meshes are joined', () => {
  it('is written again, valid, with every triangle kept and the wheels apart', async () => {
    vi.stubGlobal('ProgressEvent', Event);
    const bytes = await joinedCarGlb();
    const harness = await EditorHarness.open(bytes);
    const count = () => harness.shapes('').reduce((sum, shape) => sum + shape.length, 0);
    const before = count();
    expect(corners(harness)).toEqual([]);

    const { model, buffer } = await separate(new Blob([bytes]), wheelCuts(harness.holder().body), 'more.bin');
    const written = new Uint8Array(await model.arrayBuffer());
    const externalResourceFunction = async () => new Uint8Array(await buffer.arrayBuffer());
    expect((await validateBytes(written, { externalResourceFunction })).issues.numErrors).toBe(0);
    harness.scenes['car.glb'] = await sceneOf(written, () => URL.createObjectURL(buffer));
    expect(count()).toBe(before);
    expectWheelsInPlace(harness.makeWheels());
  });

  it('says so where there is nothing to separate', async () => {
    const { body } = (await EditorHarness.open(await glbOf([{ geometry: box([1, 1, 3]) }]))).holder();
    expect(() => wheelCuts(body)).toThrow('No loose wheel');
    expect(() => looseCuts(body.pieces)).toThrow('all one surface');
  });
});

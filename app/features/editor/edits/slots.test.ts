import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { readOutline } from '../../../../src/catalog/gltf.ts';
import { withSlotsOf } from '../../../../src/catalog/extras.ts';
import { bodyNodes, box, CAR, carGlb, glbOf, HUBS, looseWheelGlb, pose, Z_UP_IN_CM } from '../fixtures/car.ts';
import { EditorHarness, expectNear, sceneOf } from '../fixtures/harness.ts';
import { bodyOf, inWords, nodesFor, shapesOf } from '../geometry/pieces.ts';
import { mountAt, slotMatrix } from '../geometry/poses.ts';
import { middleOf, sizeOf } from '../geometry/shape.ts';
import { leaveOut, makeSlot, removeSlot } from './carve.ts';
import { forwardOf, isWhole, orient, turnedAbout, visiblePieces } from './orient.ts';
import { removePart } from './parts.ts';
import { mirrorSlot, moveSlot, newSlot, pairSlots, unpairSlot } from './slots.ts';
import { changeSlots } from './edit.ts';

const SPOILER = { min: [-0.6, 1.01, -2.05], max: [0.6, 1.09, -1.75] };

function carve(harness, label, ...names) {
  return harness.apply(makeSlot(harness.json, harness.holder(), harness.pieces(...names), label).edit);
}

function turn(harness, change) {
  const { part, body } = harness.holder();
  return harness.apply(orient(part, shapesOf(visiblePieces(part.slots ?? [], body)), change));
}

function expectBox({ min, max }, wanted) {
  expectNear([...min, ...max], [...wanted.min, ...wanted.max], 3);
}

describe('a piece that is made a slot', () => {
  it('leaves the body, and is drawn where it was as the default part', async () => {
    const harness = carve(await EditorHarness.open(await carGlb()), 'Rear spoiler', 'rear_spoiler.001');
    expect(harness.assembly.slot('rear_spoiler').fill.part.name).toBe('Original rear spoiler');
    expectBox(harness.box('rear_spoiler'), SPOILER);
    expect(harness.holder().part.nodes).toEqual({ omit: ['rear_spoiler.001'] });
  });

  it('can go without its children', async () => {
    const harness = carve(await EditorHarness.open(await carGlb()), 'Main', 'Body');
    expect(harness.holder('original_main').part).toMatchObject({
      fits: ['main_2'],
      nodes: { only: ['Body'], omit: ['rear_spoiler.001'] },
    });
    expect([...harness.holder().body.drawn].map(({ name }) => name)).toContain('rear_spoiler.001');
  });

  it('returns to the body when the slot goes, even after the slot has moved', async () => {
    const harness = carve(await EditorHarness.open(await carGlb()), 'Spoiler', 'rear_spoiler.001');
    harness.apply(moveSlot(harness.holder(), harness.slot('spoiler'), pose([0, 2, 0])));
    harness.apply(removeSlot(harness.holder(), harness.slot('spoiler'), harness.holder('original_spoiler')));
    expect(harness.json.parts).toEqual([{ identity: 'car', fits: ['main'], model: 'car.glb', slots: [] }]);
  });

  it('is named so that just the chosen pieces are drawn, whichever they are', async () => {
    const scene = await sceneOf(await carGlb());
    const { pieces, drawn } = bodyOf(scene, {});
    fc.assert(
      fc.property(fc.subarray([...drawn]), (chosen) => {
        expect(
          [...bodyOf(scene, { nodes: nodesFor(pieces, new Set(chosen)) }).drawn].map(({ index }) => index),
        ).toEqual(chosen.map(({ index }) => index));
      }),
    );
  });

  it.each([
    ['rear_spoiler.001', 'Rear spoiler'],
    ['BodyDoorLMirror', 'Body door L mirror'],
    ['wheel-racing', 'Wheel racing'],
    ['Öl_Kühler', 'Öl kühler'],
  ])('%s is offered as "%s"', (name, words) => expect(inWords(name)).toBe(words));
});

it('gives the tyre slots of two rims one kind, and a slot of something else another', () => {
  const parts = [
    { identity: 'first', fits: ['wheel'], slots: [{ name: 'tyre', kind: 'tyre' }] },
    { identity: 'second', fits: ['wheel'] },
    { identity: 'carrier', fits: ['rack'] },
  ];
  expect(parts.slice(1).map((part) => newSlot({ parts }, part, 'Tyre', new Vector3()).kind)).toEqual([
    'tyre',
    'tyre_2',
  ]);
});

describe('units, up and forward', () => {
  it('stand a Z-up model in centimetres on the floor, where its wheels are found', async () => {
    const harness = await EditorHarness.open(await carGlb(pose([500, 40, -70]).multiply(Z_UP_IN_CM)));
    turn(turn(harness, { units: 'cm' }), { up: '+z' }).makeWheels();
    expect(sizeOf(harness.box('')).z).toBeCloseTo(CAR.length);
    expectNear(middleOf(harness.box('wheel_rl', 'Rubber')), HUBS.rl, 1);
  });

  it('take along the slots and parts that were made before', async () => {
    const harness = carve(await EditorHarness.open(await carGlb()), 'Spoiler', 'rear_spoiler.001').makeWheels();
    turn(harness, { forward: '-z', scale: [2, 2, 2] });
    expectBox(harness.box('spoiler'), { min: [-1.2, 2.02, 3.5], max: [1.2, 2.18, 4.1] });
    expectNear(middleOf(harness.box('wheel_rl', 'Rubber')), [-1.6, 0.64, 2.5]);
    expect(harness.box('wheel_rl').min.y).toBeCloseTo(0);
  });

  it('take along a slot that the model declares', async () => {
    const nodes = bodyNodes();
    nodes[0].children[0].extras = { slot: 'spoiler' };
    const bytes = await glbOf([{ matrix: Z_UP_IN_CM, children: nodes }]);
    const [harness, outline] = [await EditorHarness.open(bytes), await readOutline(new Blob([bytes]), 'car.glb')];
    harness.apply((json) => ({ ...json, parts: withSlotsOf(json.parts[0], outline) }));
    turn(harness, { units: 'cm', up: '+z' });
    const { min, max } = harness.box('spoiler');
    expectBox({ min: min.setY(min.y + 0.275), max: max.setY(max.y + 0.275) }, SPOILER);
  });

  it('take no notice of a floor that is hidden', async () => {
    const harness = await EditorHarness.open(
      await glbOf([...bodyNodes(), { name: 'Floor', geometry: box([30, 0.1, 30], [0, -2, 0]) }]),
    );
    turn(harness.apply(leaveOut(harness.holder(), harness.pieces('Floor'))), {});
    expect(harness.box('').min.y).toBeCloseTo(0);
  });

  it('leave a body off the ground whose wheels are other models', async () => {
    const harness = turn(await EditorHarness.open(await carGlb(pose([0, -5, 0]))), {}).makeWheels();
    await harness.drop('wheel_rl', await looseWheelGlb());
    harness.apply(changeSlots('car', ['wheel_rl'], () => ({ default: 'dropped' })));
    expect(isWhole(harness.holder().part, harness.json)).toBe(false);
    harness.apply(orient(harness.holder().part, [], { scale: [2, 2, 2] }));
    expectNear([harness.box('wheel_rl').min.y, harness.box('wheel_rl').max.y], [0, CAR.radius * 4]);
  });

  it('go round in four quarter turns', () => {
    const fronts = [forwardOf({ up: '+z' })];
    while (fronts.length < 5) fronts.push(turnedAbout('+z', fronts.at(-1)));
    expect(fronts).toEqual(['-y', '+x', '+y', '-x', '-y']);
  });
});

describe('mirrors and pairs', () => {
  it('mirror a slot with its part, and then move both sides as one', async () => {
    const harness = carve(await EditorHarness.open(await carGlb()), 'Mirror left', 'Mirror left');
    harness.apply(mirrorSlot(harness.holder(), harness.slot('mirror_left')));
    expect(harness.holder().part.slots).toMatchObject([
      { label: 'Mirror, left', group: 'Mirror' },
      { label: 'Mirror, right', group: 'Mirror', mount: { position: [0.7, 0.95, 0.7], mirror: true } },
    ]);
    expectNear(middleOf(harness.box('mirror_right')), [-0.7, 0.95, 0.7]);
    harness.apply(
      moveSlot(harness.holder(), harness.slot('mirror_right'), pose([-0.9, 1, 0.5], [0, 30, 0], [-1, 1, 1])),
    );
    expect(harness.slot('mirror_left').mount).toEqual({ position: [0.9, 1, 0.5], rotation: [0, -30, 0] });
  });

  it('widen the track on both sides, and leave the right wheel turned round', async () => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels();
    harness.apply(moveSlot(harness.holder(), harness.slot('wheel_rl'), pose([0.9, CAR.radius, CAR.rear])));
    expect(harness.slot('wheel_rr').mount).toEqual({ position: [-0.9, CAR.radius, CAR.rear], rotation: [0, 180, 0] });
    expect(harness.slot('wheel_fl').mount.position[0]).toBeCloseTo(CAR.track);
  });

  it('pair two slots on the same parts, and part them again', async () => {
    const harness = carve(
      carve(await EditorHarness.open(await carGlb()), 'Left lamp', 'Mirror left'),
      'Other',
      'SteeringWheel',
    );
    harness.apply(pairSlots(harness.holder().part, harness.slot('left_lamp'), harness.slot('other')));
    expect(harness.slot('other')).toMatchObject({ group: 'Lamp', kind: 'left_lamp', default: 'original_left_lamp' });
    harness.apply(unpairSlot(harness.holder().part, harness.slot('other')));
    expect(harness.holder().part.slots.map(({ group }) => group)).toEqual([undefined, undefined]);
  });

  it('write any placement as a mount that gives it back', () => {
    const three = (least, most) => fc.array(fc.integer({ min: least, max: most }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(
        three(-9, 9),
        three(-12, 12),
        three(1, 3),
        fc.constantFrom(1, -1),
        (position, steps, [x, y, z], side) => {
          const matrix = pose(
            position,
            steps.map((step) => step * 15),
            [x, y * side, z],
          );
          expectNear(slotMatrix({ mount: mountAt(matrix) }).elements, matrix.elements);
        },
      ),
    );
  });
});

describe('a part that is dropped on a slot', () => {
  async function dropped(matrix) {
    const harness = turn(await EditorHarness.open(await carGlb(Z_UP_IN_CM)), { units: 'cm', up: '+z' });
    carve(harness, 'Spoiler', 'rear_spoiler.001');
    return harness.drop('spoiler', await glbOf([{ matrix, geometry: box([1.4, 0.3, 0.4], [0, 1.2, -1.95]) }]));
  }

  it("stays where it was modelled, if it comes from the vehicle's own scene", async () => {
    expectBox((await dropped(Z_UP_IN_CM)).box('spoiler'), { min: [-0.7, 1.05, -2.15], max: [0.7, 1.35, -1.75] });
  });

  it('otherwise stands where the default stands, in the unit that makes sense', async () => {
    const harness = await dropped(new Matrix4().scale(new Vector3(1000, 1000, 1000)).setPosition(7000, 0, 0));
    expectBox(harness.box('spoiler'), { min: [-0.7, 1.01, -2.1], max: [0.7, 1.31, -1.7] });
    expect(harness.holder('dropped').part.transform.units).toBe('mm');
  });

  it('leaves its slots empty and optional when it is removed as their default', async () => {
    const harness = (await EditorHarness.open(await carGlb())).makeWheels();
    harness.apply(removePart(harness.holder('original_wheel').part));
    expect(harness.assembly.resolve().map(({ part, slot }) => [part, slot.required])).toEqual(
      Array(4).fill([null, undefined]),
    );
  });
});

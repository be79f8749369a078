import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LAYER_KINDS, liverySchema, SIDES } from '../../assembly/livery.ts';
import { isPainted } from '../channels.ts';
import { CAR_BOUNDS, newLayer } from '../new-layer.ts';
import { covers, mirrored, turned } from './projection.ts';
import { pathOf, stylesOf } from './styles.ts';
import { dragged, movedTo, scaled, turnedTo } from '../transforms.ts';

const between = (min, max) => fc.integer({ min, max });
const layers = fc.record({
  id: fc.constant('a'),
  kind: fc.constantFrom(...LAYER_KINDS),
  side: fc.constantFrom(...SIDES),
  x: between(-900, 900),
  y: between(0, 1200),
  width: between(300, 4000),
  height: between(300, 2000),
  turn: between(-179, 180),
  colour: fc.constant('#ffffff'),
  finish: fc.constant('gloss'),
  wraps: fc.boolean(),
});
const points = fc.tuple(between(-1000, 1000), between(200, 1400), between(-2300, 2300));
const normals = fc
  .tuple(between(-9, 9), between(-9, 9), between(1, 9), fc.constantFrom(1, -1))
  .map(([x, y, z, sign]) => {
    return [x, y, z].map((each) => (sign * each) / Math.hypot(x, y, z));
  });
const RUNS = { seed: 17, numRuns: 500 };
const square = { id: 'a', ...newLayer({ kind: 'shape', side: 'left', colour: '#ffffff' }, CAR_BOUNDS) };

it('copies a layer to the other side as its mirror image, and flips all but what is read', () => {
  const reflected = ([x, y, z]) => [-x, y, z];
  let covered = 0;
  const isMirrored = (layer, point, normal) => {
    const [copy, isCovered] = [mirrored(layer), covers(layer, point, normal, CAR_BOUNDS, 0.5)];
    covered += isCovered;
    expect(covers(copy, reflected(point), reflected(normal), CAR_BOUNDS, 0.5)).toBe(isCovered);
    expect(Boolean(copy.isFlipped)).toBe(['stripe', 'split', 'shape'].includes(layer.kind));
  };
  fc.assert(fc.property(layers, points, normals, isMirrored), RUNS);
  expect(covered).toBeGreaterThan(30);
});

it('keeps a layer off the far side and off a slant, unless it wraps', () => {
  const at = (x, normal) =>
    [false, true].map((wraps) => covers({ ...square, wraps }, [x, square.y, 0], normal, CAR_BOUNDS));
  expect(at(900, [1, 0, 0])).toEqual([true, true]);
  expect(at(-900, [-1, 0, 0])).toEqual([false, true]);
  // The inside of the far door faces the layer.
  expect(at(-800, [1, 0, 0])).toEqual([false, true]);
  expect(at(900, [0.1, 0.99, 0])).toEqual([false, true]);
});

it('gives a valid layer however far one is moved, scaled or turned', () => {
  const far = between(-1e7, 1e7);
  const staysValid = (layer, x, y, power) => {
    const changed = turnedTo(scaled(movedTo(layer, [x / 3, y / 3]), 2 ** power), x / 7);
    expect(liverySchema.safeParse({ layers: [changed] }).error).toBeUndefined();
    expect(changed.turn > -180 && changed.turn <= 180).toBe(true);
    expect(changed.width / changed.height / (layer.width / layer.height)).toBeCloseTo(1, 0.5);
  };
  fc.assert(fc.property(layers, far, far, between(-20, 20), staysValid), RUNS);
});

it('keeps a handle under the pointer, and snaps a turn to the level', () => {
  const layer = { ...square, x: 0, y: 0, width: 400, height: 200, turn: 30 };
  const drag = (handle, from, to) => dragged(layer, handle, turned(from, 30), turned(to, 30));
  expect(drag('scale', [200, 100], [300, 150])).toMatchObject({ width: 600, height: 300, turn: 30 });
  expect(drag('width', [-200, 0], [-250, 80])).toMatchObject({ width: 500, height: 200 });
  expect(drag('height', [0, -100], [0, -60])).toMatchObject({ width: 400, height: 120 });
  expect([40, -28].map((degrees) => drag('turn', [0, 150], turned([0, 90], degrees)).turn)).toEqual([70, 0]);
});

it('has a finite outline of a limited length for every shape at any proportions', () => {
  for (const style of stylesOf('shape'))
    for (const aspect of [1e-5, 1, 1e5]) {
      const path = pathOf('shape', style, aspect);
      expect(path.replaceAll(/[MLHVCQAZ\d .-]/g, ''), style).toBe('');
      expect(path.length, style).toBeLessThan(200_000);
    }
  expect(pathOf('shape', 'constructor', 1)).toBe('');
});

it('lies on the body’s channels, or without any on the materials that are named as paint', () => {
  const channel = (name, more) => ({ name, materials: [`${name} material`], ...more });
  const paints = [
    channel('wheels'),
    channel('body'),
    channel('trim', { livery: true }),
    channel('roof', { livery: false }),
  ];
  const names = [...paints.flatMap(({ materials }) => materials), 'Paint 1', 'Glass'];
  const takenBy = (vehicle) => names.filter((name) => isPainted([name], vehicle));
  expect(takenBy({ paints })).toEqual(['body material', 'trim material']);
  expect(takenBy({ paints: paints.slice(0, 1) })).toEqual(['Paint 1']);
});

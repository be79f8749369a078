import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { Box3, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { TYRE_DESIGNS, WHEEL_DESIGNS, WHEEL_FINISHES } from '../designs.ts';
import { parseTyreSize, parseWheelSize } from '../index.ts';
import { createTyre, createWheel } from './index.ts';
import { layoutOf } from './layout.ts';
import { DESIGNS } from './wheel-designs.ts';

const page = readFileSync(new URL('../../../docs/reference/generated-wheels.md', import.meta.url), 'utf8');
const sizeMm = (object) => new Box3().setFromObject(object).getSize(new Vector3()).multiplyScalar(1000).toArray();
const materialsOf = ({ children }) => children.map(({ material }) => material.name);

it("runs the docs' example", () => {
  const example = /```js\n(.*?)```/s.exec(page)[1].replaceAll(/^import .*$/gm, '');
  const added = [];
  const names = {
    createTyre,
    createWheel,
    parseTyreSize,
    parseWheelSize,
    scene: { add: (...all) => added.push(...all) },
  };
  runInNewContext(example, names);

  const [wheel, tyre] = added;
  expect(sizeMm(wheel)).toEqual([10.5 * 25.4, 492.2, 492.2].map((mm) => expect.closeTo(mm, 0)));
  expect(sizeMm(tyre)[1]).toBeCloseTo(18 * 25.4 + 2 * 245 * 0.4, -0.4);
  expect(tyre.position.x).toBe(-0.022);
  // A vehicle's wheel paint looks for the material "wheel".
  expect(materialsOf(wheel)).toEqual(['wheel finish', 'chrome']);
  expect(wheel.children[0].material.color.getHexString()).toBe('8a6234');
  const occlusion = wheel.children[0].geometry.getAttribute('_occlusion').array;
  expect([Math.min(...occlusion) < 0.3, Math.max(...occlusion) > 0.95]).toEqual([true, true]);
});

it('has the designs and finishes that its page lists', () => {
  const listed = (row) =>
    [...new RegExp(`^\\| ${row} .*`, 'm').exec(page)[0].matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(['Wheel designs', 'Tyre designs', 'Finishes'].map(listed)).toEqual(
    [WHEEL_DESIGNS, TYRE_DESIGNS, WHEEL_FINISHES].map(Object.keys),
  );
});

it('draws a dual rear wheel, whose mounting face lies outside its rim', () => {
  const wheel = createWheel(parseWheelSize('22x8.25 8x200 ET-265'), { design: 'Race6' });
  const { min, max } = new Box3().setFromObject(wheel);
  expect([min.x, max.x * 1000]).toEqual([0, expect.closeTo(9.25 * 12.7 + 265)]);
  expect(materialsOf(wheel)).toContain('wheel');
  for (const { geometry } of wheel.children)
    for (const { array } of Object.values(geometry.attributes)) expect(array.every(Number.isFinite)).toBe(true);
});

it('names the choices when a design is unknown', () => {
  expect(() => createWheel({}, { design: 'constructor' })).toThrow(/no wheel design "constructor".*Twin5, YSpoke/);
});

it.each(Object.keys(DESIGNS))('%s grows deeper as its offset falls', (name) => {
  const size = { diameterIn: 19, widthIn: 10, boltCount: 5, boltCircleMm: 114.3, boreMm: 70 };
  const [high, usual, low] = [70, 30, -60].map((offsetMm) => {
    const { outerLip, front, hubRadius } = layoutOf(DESIGNS[name], { ...size, offsetMm });
    return { depth: outerLip - front(0), hub: front(hubRadius) };
  });
  expect([high.depth < usual.depth, usual.depth + 50 < low.depth]).toEqual([true, true]);
  expect([high.hub >= 30, low.hub < 90]).toEqual([true, true]);
});

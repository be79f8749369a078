import { expect, it } from 'vitest';
import { handleAt, withHandle } from './ellipse.ts';
import { findRim } from './find-rim.ts';

/** A five-spoke wheel with a bright brake disc and a dark tyre, on a light car. */
function photoOf({ centre, up, right }) {
  const [width, height] = [500, 300];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const along = (centre.y - Math.floor(at / width) - 0.5) / -up.y;
    const across = ((at % width) + 0.5 - centre.x - along * up.x) / right.x;
    const [radius, isSpoke] = [Math.hypot(along, across), Math.cos(5 * Math.atan2(along, across)) > 0.7];
    const inRim = radius > 0.93 || isSpoke ? 200 : radius < 0.6 ? 120 : 20;
    data.fill(radius > 1.35 ? 170 : radius > 1 ? 35 : inRim, 4 * at, 4 * at + 4);
  }
  return { width, height, data };
}

const SIDE = { centre: { x: 140, y: 200 }, up: { x: 0, y: -45 }, right: { x: 45, y: 0 } };
const QUARTER = { centre: { x: 330, y: 170 }, up: { x: 6, y: -60 }, right: { x: 31, y: 0 } };

it.each([SIDE, QUARTER])('finds a rim within two pixels, from a click beside its hub', (rim) => {
  const found = findRim(photoOf(rim), { x: rim.centre.x + 9, y: rim.centre.y - 12 });
  for (const handle of ['top', 'right', 'bottom', 'left']) {
    const [at, wanted] = [handleAt(found, handle), handleAt(rim, handle)];
    expect(Math.hypot(at.x - wanted.x, at.y - wanted.y), handle).toBeLessThan(2);
  }
});

it('keeps the opposite handle in place, and never turns the ellipse inside out', () => {
  const moved = withHandle(SIDE, 'top', { x: 150, y: 140 });
  expect([handleAt(moved, 'top'), handleAt(moved, 'bottom')]).toEqual([{ x: 150, y: 140 }, handleAt(SIDE, 'bottom')]);
  expect(withHandle(SIDE, 'left', { x: 200, y: 200 })).toBe(SIDE);
});

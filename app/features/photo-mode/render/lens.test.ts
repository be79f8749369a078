import { Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { SHAPES } from './shot.ts';
import { apertureOf, cameraFor, throughLens } from './lens.ts';

const BOUNDS = { centre: new Vector3(0, 0.65, 0.2), radius: 2.3, height: 1.3 };
const SHOT = { shape: '16:9', turnDeg: 40, tiltDeg: 3, zoom: 1, aim: [0, 0], focalMm: 50, fStop: 2 };
const CORNERS = [-0.9, 0.9].flatMap((x) => [0, 1.3].flatMap((y) => [-1.9, 2.3].map((z) => new Vector3(x, y, z))));

test('the whole vehicle stays in the frame through a turn, with every shape and lens', () => {
  for (const shape of Object.keys(SHAPES))
    for (const focalMm of [20, 50, 200])
      for (const tiltDeg of [-4, 3, 30, 80]) {
        const reaches = Array.from({ length: 24 }, (_, step) => {
          const camera = cameraFor({ ...SHOT, shape, focalMm, tiltDeg, turnDeg: step * 15 }, BOUNDS);
          return CORNERS.map((corner) => corner.clone().project(camera)).flatMap(({ x, y }) => [x, y].map(Math.abs));
        });
        const reach = Math.max(...reaches.flat());
        expect(reach, `${shape}, ${focalMm} mm, ${tiltDeg}°`).toBeLessThan(1);
        expect(reach).toBeGreaterThan(0.6);
      }
});

test('the camera never enters the vehicle or the ground', () => {
  const { position } = cameraFor({ ...SHOT, focalMm: 20, zoom: 4, tiltDeg: -4 }, BOUNDS);
  expect(position.distanceTo(BOUNDS.centre)).toBeGreaterThan(BOUNDS.radius);
  expect(cameraFor({ ...SHOT, focalMm: 200, zoom: 0.5, tiltDeg: -4 }, BOUNDS).position.y).toBeGreaterThan(0);
});

test('the chosen point is sharp, and the horizon is blurred as by a thin lens', () => {
  const shot = { ...SHOT, focalMm: 100, focus: [0.8, 0.6, 2] };
  const camera = cameraFor(shot, BOUNDS);
  const atRim = throughLens(camera, new Vector2(apertureOf(shot), 0));
  const blurMm = (point) => Math.abs(point.clone().project(atRim).x - point.clone().project(camera).x) * 36;
  expect(blurMm(new Vector3(...shot.focus))).toBeCloseTo(0, 6);
  const horizon = camera.getWorldDirection(new Vector3()).multiplyScalar(1e7);
  expect(blurMm(horizon)).toBeCloseTo(100 ** 2 / (shot.fStop * camera.focus * 1000), 4);
});

import fc from 'fast-check';
import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { poseOfCar } from './car-pose.ts';
import { circlePoses } from './circle-pose.ts';
import { plus, pointAt } from './ellipse.ts';
import { ellipseOfCircle, projectionFor } from './projection.ts';

const PHOTO = { width: 2000, height: 1500 };
const RADIUS = 0.2715;

/** A car's left side, seen from `bearing` degrees ahead of square on, through three.js's own camera. */
function scene({ bearing = 0, distance = 5, height = 1.4, zoom = 0.8, steer = 0 }) {
  const focal = zoom * PHOTO.width;
  const camera = new PerspectiveCamera(MathUtils.radToDeg(2 * Math.atan(PHOTO.height / 2 / focal)), 4 / 3);
  camera.position.setFromCylindricalCoords(distance, MathUtils.degToRad(90 - bearing), height);
  camera.lookAt(-0.5, 0.6, 0);
  camera.updateMatrixWorld();
  const toPixels = new Matrix4()
    .makeScale(PHOTO.width / 2, -PHOTO.height / 2, 1)
    .setPosition(PHOTO.width / 2, PHOTO.height / 2, 0)
    .multiply(camera.projectionMatrix);
  const poses = [1.36, -1.32].map((z) =>
    new Matrix4()
      .makeRotationY(z > 0 ? MathUtils.degToRad(steer) : 0)
      .setPosition(0, 0.34, z)
      .premultiply(camera.matrixWorldInverse),
  );
  const projections = poses.map((pose) => toPixels.clone().multiply(pose));
  const marks = projections.map((projection) => ({ ellipse: ellipseOfCircle(projection, RADIUS), radius: RADIUS }));
  return { focal, poses, projections, marks };
}

/** How far from its true place the worst of some points on a bigger, deep wheel is drawn, as a share of the rim's size. */
function worstMiss({ projections, poses, focal }, marks, isFlipped = false) {
  const car = poseOfCar(marks, PHOTO, isFlipped);
  const points = [new Vector3(-0.06, 0, 0), new Vector3(0.03, 0.3, 0), new Vector3(0.03, 0, 0.3)];
  const misses = marks.flatMap((mark, at) => {
    const found = projectionFor(mark, car.rims[at], car.lens).multiply(car.rims[at]);
    const size = (2 * RADIUS * focal) / -poses[at].elements[14];
    const seen = (point, projection) => point.clone().applyMatrix4(projection).setZ(0);
    return points.map((point) => seen(point, found).distanceTo(seen(point, projections[at])) / size);
  });
  return Math.max(...misses);
}

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const views = fc
  .record({
    bearing: between(-55, 55),
    distance: between(4, 9),
    height: between(0.7, 1.7),
    zoom: between(0.7, 2),
  })
  .filter((view) =>
    scene(view).marks.every(({ ellipse: { centre } }) => centre.x > 100 && centre.x < PHOTO.width - 100),
  );
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const SEEDED = { seed: 13, numRuns: 150 };

describe('a circle from its ellipse', () => {
  test('the ellipse is the outline of the circle', () => {
    const { marks, projections } = scene({ bearing: 45 });
    const outline = Array.from({ length: 3600 }, (_, at) => pointAt(marks[0].ellipse, (at * Math.PI) / 1800));
    for (const angle of [0, 1, 2, 3, 4, 5]) {
      const seen = new Vector3(0, Math.cos(angle), Math.sin(angle)).multiplyScalar(RADIUS).applyMatrix4(projections[0]);
      expect(Math.min(...outline.map(({ x, y }) => Math.hypot(x - seen.x, y - seen.y)))).toBeLessThan(0.15);
    }
  });

  test('one of the two answers is the true circle', () => {
    const holds = (view) => {
      const { marks, poses, focal } = scene(view);
      const [centre, normal] = [3, 0].map((column) => new Vector3().setFromMatrixColumn(poses[0], column));
      const found = circlePoses(marks[0].ellipse, RADIUS, { ...PHOTO, focal });
      return found.some((pose) => pose.centre.distanceTo(centre) < 1e-4 && pose.normal.distanceTo(normal) < 1e-4);
    };
    fc.assert(fc.property(views, holds), SEEDED);
  });
});

describe('a car from its marks', () => {
  // In a few views, two ellipses fit another scene about as well as the true one.
  test('exact marks put the wheels within 1.5% of their size in 98% of views, whatever the lens', () => {
    const misses = fc.sample(views, SEEDED).map((view) => worstMiss(scene(view), scene(view).marks));
    expect(percentile(misses, 0.98)).toBeLessThan(0.015);
  });

  test('marks that are off by up to 1% put them within 5% in 98% of views', () => {
    const slip = fc.record({ x: between(-0.01, 0.01), y: between(-0.01, 0.01) });
    const misses = fc.sample(fc.tuple(views, slip, slip, slip, slip), SEEDED).map(([view, ...slips]) => {
      const truth = scene(view);
      const marks = truth.marks.map(({ ellipse: { centre, up, right }, radius }, at) => {
        const size = Math.hypot(up.x, up.y);
        return { radius, ellipse: { centre, up: plus(up, slips[at], size), right: plus(right, slips[at + 2], size) } };
      });
      return worstMiss(truth, marks);
    });
    expect(percentile(misses, 0.98)).toBeLessThan(0.05);
  });

  test.each([-25, 25])('a front wheel that is steered by %i° keeps its own direction', (steer) => {
    const truth = scene({ bearing: 40, steer });
    expect(worstMiss(truth, truth.marks)).toBeLessThan(0.03);
  });

  test.each([-45, 0, 45])('a single rim seen from %i° is read the likely way, and can be turned', (bearing) => {
    const truth = scene({ bearing });
    expect(worstMiss(truth, truth.marks.slice(0, 1))).toBeLessThan(0.04);
    expect(worstMiss(truth, truth.marks.slice(0, 1), true)).toBeGreaterThan(0.06);
  });

  test('two marks on one spot are refused', () => {
    const [front] = scene({}).marks;
    expect(() => poseOfCar([front, front], PHOTO)).toThrow('Move each onto its own rim');
  });
});

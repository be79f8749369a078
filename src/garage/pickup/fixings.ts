/** The welds, bolts and tread patterns of fabricated parts. Only a close-up has them. */
import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { extrusion, lift, meshOf, roundedRectangle, times, tube, type Point } from '../../modelling/shapes.ts';
import { onSurface } from '../body/fittings.ts';
import { atEach, bolt, facing, rivet, spaced, turned } from '../body/hardware.ts';
import { AHEAD, BACK, UP } from '../kit/directions.ts';
import { block, pipe } from './fabrication.ts';
import { POWDER_COAT } from './finishes.ts';

/** Bright steel in the material of a powder-coated part, where it costs no draw call. */
export const PLATED: Surface = { material: 'satin', colour: '#9a9ea4' };

export const IN: Vector = [-1, 0, 0];

/** Places a model with its +Z in a direction. Its +Y stays upright, or points backward on a level face. */
function onFace(model: Model, at: Vector, direction: Vector): Model {
  const normal = new Vector3(...direction).normalize();
  return fine(onSurface(model, { position: new Vector3(...at), normal }, Math.abs(normal.y) > 0.99 ? BACK : UP));
}

/** The fillet round a tube of this radius, where it leaves a face at `at` and heads for `toward`. */
export function weld(at: Vector, toward: Vector, radius: number, surface = POWDER_COAT): Model {
  // prettier-ignore
  const fillet: Point[] = [[radius + 0.006, -0.006], [radius + 0.006, 0.002], [radius + 0.003, 0.007], [radius - 0.001, 0.009]];
  const heading = new Vector3(...toward).sub(new Vector3(...at)).toArray();
  return fine(facing([turned(fillet, 16, surface, 70)], at, heading));
}

/** A row of bolts from one point to another, on a face that points in `direction`. */
export function boltRow(
  from: Vector,
  to: Vector,
  count: number,
  direction: Vector,
  radius = 0.007,
  surface = PLATED,
): Model {
  return atEach(bolt(radius, surface), spaced(from, to, count), direction);
}

export function rivetRow(
  from: Vector,
  to: Vector,
  count: number,
  direction: Vector,
  radius = 0.005,
  surface = PLATED,
): Model {
  return atEach(rivet(radius, surface), spaced(from, to, count), direction);
}

/** A plate with a bolt in each corner, on a face that points in `direction`. */
export function flange([width, height]: Point, at: Vector, direction: Vector, surface = POWDER_COAT): Model {
  const corners = roundedRectangle(width - 0.026, height - 0.026, 0, 1).filter((_, index) => index % 2);
  const base = extrusion(roundedRectangle(width, height, 0.012, 2), [-0.004, 0.006], { bevel: 0.0015 });
  const heads = corners.map((corner) => lift(corner, 0.006, 'z'));
  return onFace(
    [piece(base, surface), ...atEach(bolt(0.0055, { ...surface, colour: PLATED.colour }), heads, AHEAD)],
    at,
    direction,
  );
}

/** The raised lozenges of tread plate, over a rectangle on a face that points in `direction`. */
export function treadPattern(
  [width, height]: Point,
  at: Vector,
  direction: Vector,
  surface: Surface,
  pitch = 0.03,
): Model {
  const [columns, rows] = [Math.floor(width / pitch), Math.floor(height / pitch)];
  const [long, short] = [0.4 * pitch, 0.1 * pitch];
  const corners = times(columns * rows, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [x, y] = [(column + 0.5 - columns / 2) * pitch, (row + 0.5 - rows / 2) * pitch];
    const lean = (column + row) % 2 ? 1 : -1;
    const base: Vector[] = [
      [x + long, y + lean * long, 0],
      [x - lean * short, y + short, 0],
      [x - long, y - lean * long, 0],
      [x + lean * short, y - short, 0],
    ];
    const ring = lean > 0 ? base : base.toReversed();
    return ring.flatMap((corner, side): Vector[] => [ring.at(side - 1) ?? corner, corner, [x, y, 0.002]]);
  });
  return onFace([piece(meshOf(corners.flat(), 80), surface)], at, direction);
}

/** An over-centre catch, which is upright on a face that points in `direction`. */
export function toggleCatch(at: Vector, direction: Vector, surface: Surface): Model {
  const hasp: Vector[] = [
    [0.017, -0.005, 0.008],
    [0.017, 0.04, 0.008],
    [-0.017, 0.04, 0.008],
    [-0.017, -0.005, 0.008],
  ];
  const model = [
    block([0.028, 0.058, 0.01], [0, -0.012, 0.008], surface, 0.004),
    block([0.024, 0.014, 0.014], [0, 0.034, 0.005], surface, 0.003),
    pipe(hasp, 0.002, surface),
  ];
  return onFace(model, at, direction);
}

/** A D-ring on a bolted plate, which lies on a face that points in `direction`. */
export function lashingRing(at: Vector, direction: Vector, surface: Surface): Model {
  const ring: Vector[] = [
    [0.024, 0.012, 0.009],
    [0.024, -0.034, 0.009],
    [-0.024, -0.034, 0.009],
    [-0.024, 0.012, 0.009],
  ];
  const model = [
    piece(tube(ring, 0.004, { sides: 6, segments: 14, closed: true }), surface),
    block([0.026, 0.04, 0.016], [0, 0.024, 0.007], surface, 0.005),
    ...facing(rivet(0.006, surface), [0, 0.034, 0.015], AHEAD),
  ];
  return onFace(model, at, direction);
}

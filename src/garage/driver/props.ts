// Held parts have a handle along Y through the origin and are symmetric in X, so that either hand takes them.
import type { Vector } from '../../catalog/schema.ts';
import { sheet, span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  bothSides,
  circle,
  cylinder,
  extrusion,
  lathe,
  move,
  rounded,
  roundedBox,
  times,
  tube,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';

const GOLD: Surface = { material: 'chrome', colour: '#f0c45a' };

function turnedAboutY(profile: Point[], surface: Surface): Model {
  return [piece(lathe(profile, { axis: 'y', segments: 28, crease: 50 }), surface)];
}

export function trophy(): Model {
  const cup: Point[] = [
    [0.034, -0.062],
    [0.03, -0.054],
    [0.015, -0.045],
    [0.011, -0.02],
    [0.011, 0.035],
    [0.02, 0.048],
    [0.012, 0.056],
    [0.03, 0.068],
    [0.045, 0.09],
    [0.051, 0.12],
    [0.052, 0.155],
    [0.059, 0.172],
    [0.055, 0.172],
    [0.047, 0.15],
    [0.04, 0.1],
    [0, 0.08],
  ];
  const handle: Vector[] = [
    [0.05, 0.148, 0],
    [0.075, 0.162, 0],
    [0.09, 0.138, 0],
    [0.07, 0.102, 0],
    [0.038, 0.082, 0],
  ];
  return [
    ...turnedAboutY(cup, GOLD),
    ...bothSides([piece(tube(handle, 0.0042), GOLD)]),
    piece(cylinder([0, -0.096, 0], [0, -0.062, 0], 0.043, { sides: 28, endRadius: 0.038, bevel: 0.003 }), TRIM.carbon),
    piece(cylinder([0, -0.086, 0], [0, -0.074, 0], 0.0425, { sides: 28, endRadius: 0.041 }), GOLD),
  ];
}

export function coffeeCup(): Model {
  const enamel: Surface = { material: 'gloss', colour: '#f0ede4' };
  const wall: Point[] = [
    [0, -0.055],
    [0.031, -0.055],
    [0.035, -0.05],
    [0.041, 0.052],
    [0.039, 0.055],
    [0.037, 0.052],
    [0.036, 0.036],
  ];
  const handle: Vector[] = [
    [0, 0.043, 0.052],
    [0, 0.046, 0.016],
    [0, 0.025, 0],
    [0, -0.025, 0],
    [0, -0.046, 0.018],
    [0, -0.044, 0.056],
  ];
  const mug = [
    ...turnedAboutY(wall, enamel),
    piece(cylinder([0, 0.03, 0], [0, 0.039, 0], 0.0365, { sides: 28 }), { material: 'gloss', colour: '#3a1d0c' }),
    piece(cylinder([0, -0.012, 0], [0, 0.018, 0], 0.038, { sides: 28, endRadius: 0.0398 }), {
      material: 'gloss',
      colour: '#b3261e',
    }),
  ];
  return [...move(mug, [0, 0, 0.086]), piece(tube(handle, 0.007), enamel)];
}

export function chequeredFlag(): Model {
  const [columns, rows, square, hem] = [6, 4, 0.034, 0.075];
  const at = (row: number, column: number): Vector => [
    0.007 * Math.sqrt(column) * Math.sin(1.5 * column + 0.5 * row),
    hem + square * row - 0.0007 * column ** 2,
    0.004 + square * column * 0.94,
  ];
  const squares = times(rows * columns, (index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const [up, along] = [span(row, row + 1, 2), span(column, column + 1, 3)];
    const cloth: Surface = { material: 'matte', colour: (row + column) % 2 ? '#f2f2f0' : '#141416' };
    // The two faces are set apart so that neither shades the other.
    const [right, left] = [sheet(up, along, at), sheet(up, along.toReversed(), at)];
    return [piece(right.translate(-0.0004, 0, 0), cloth), piece(left.translate(0.0004, 0, 0), cloth)];
  });
  const top = hem + rows * square + 0.006;
  return [
    ...squares.flat(),
    piece(cylinder([0, -0.055, 0], [0, 0.05, 0], 0.012, { bevel: 0.004 }), { material: 'satin', colour: '#7a4a26' }),
    piece(cylinder([0, 0.05, 0], [0, top, 0], 0.0045), TRIM.alloy),
    piece(roundedBox([0.014, 0.014, 0.014], 0.007, [0, top, 0]), TRIM.alloy),
  ];
}

export const LENS_MOUNT: Vector = [0, 0.092, 0.021];

/** A mirrorless body on a pistol grip. */
export function camera(): Model {
  const [, y, z] = LENS_MOUNT;
  const finder = rounded(
    [
      [-0.026, y + 0.03],
      [0.026, y + 0.03],
      [0.014, y + 0.058],
      [-0.014, y + 0.058],
    ],
    0.005,
    2,
  );
  const dial = (x: number, radius: number, surface: Surface) =>
    piece(cylinder([x, y + 0.036, 0], [x, y + 0.047, 0], radius, { sides: 16, bevel: 0.0015 }), surface);
  return [
    piece(roundedBox([0.03, 0.105, 0.032], 0.013, [0, 0.002, 0], 3), TRIM.plastic),
    piece(roundedBox([0.128, 0.062, 0.04], 0.009, [0, y - 0.007, 0]), TRIM.leather),
    piece(roundedBox([0.129, 0.018, 0.041], 0.005, [0, y + 0.029, 0]), TRIM.alloy),
    piece(roundedBox([0.026, 0.058, 0.03], 0.011, [-0.05, y - 0.008, 0.018], 3), TRIM.plastic),
    piece(extrusion(finder, [-0.024, 0.02], { bevel: 0.003 }), TRIM.alloy),
    piece(roundedBox([0.028, 0.018, 0.01], 0.004, [0, y + 0.044, -0.026]), TRIM.plastic),
    piece(roundedBox([0.08, 0.048, 0.004], 0.002, [0.012, y - 0.008, -0.02], 1), TRIM.glass),
    piece(cylinder([0, y, z - 0.004], [0, y, z], 0.031, { sides: 28 }), TRIM.alloy),
    piece(cylinder([0, y, z - 0.004], [0, y, z + 0.0005], 0.024, { sides: 28 }), TRIM.glass),
    dial(0.045, 0.011, TRIM.plastic),
    dial(-0.038, 0.01, TRIM.plastic),
    dial(-0.056, 0.004, TRIM.red),
  ];
}

/** A lens from its mount along +Z: a barrel, a ribbed focus ring, and a hood that flares by `flare`. */
export function lens(length: number, radius: number, flare: number, colour: string): Model {
  const [throat, mouth, glassZ] = [0.029, radius + flare, length - 0.004 - 2 * flare];
  const turn = (profile: Point[], surface: Surface) => piece(lathe(profile, { axis: 'z', segments: 40 }), surface);
  const ribs = circle(radius, 96).map(([x, y], index): Point =>
    index % 2 ? [1.05 * x, 1.05 * y] : [1.02 * x, 1.02 * y],
  );
  return [
    turn(
      [
        [0, 0],
        [throat, 0],
        [throat, 0.15 * length],
        [radius, 0.3 * length],
        [radius, glassZ],
      ],
      { material: 'satin', colour },
    ),
    turn(
      [
        [radius, glassZ],
        [mouth, length],
        [mouth - 0.002, length],
        [radius - 0.006, glassZ - 0.002],
      ],
      TRIM.plastic,
    ),
    turn(
      [
        [radius - 0.006, glassZ - 0.002],
        [0.5 * radius, glassZ + 0.002],
        [0, glassZ + 0.0035],
      ],
      { material: 'gloss', colour: '#14284a' },
    ),
    turn(
      [
        [radius + 0.0005, glassZ - 0.005],
        [radius + 0.0005, glassZ - 0.003],
      ],
      TRIM.red,
    ),
    piece(extrusion(ribs, [0.3 * length, 0.6 * length]), TRIM.plastic),
  ];
}

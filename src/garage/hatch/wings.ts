import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, lift, rounded, roundedBox, times, type Point } from '../../modelling/shapes.ts';
import { ease, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { atBothLevels } from '../body/from-afar.ts';
import { atEach, rivet } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { patchPiece } from '../body/patch.ts';
import { simplify } from '../body/simplify.ts';
import { ACCENT, CARBON, PAINT, STRIPE } from '../body/surfaces.ts';
import { aerofoil } from '../body/wing.ts';
import { exposed } from './add-on.ts';
import { roofHeight } from './blueprint.ts';
import { MOULDED } from './finishes.ts';

/** Spoilers start here, just behind the tailgate's shut line. */
const LEADING_Z = -1.418;

/** A spoiler that extends the roof by `length` and rises by `kick`, with a fin down each side of the window. */
function visor(length: number, kick: number, surface: Surface): Model {
  const solid: Field = (x, y, z) => {
    const along = (LEADING_Z - z) / length;
    const below = roofHeight(x, z) + 0.003 + kick * along * along - y;
    const toEdge = z - (LEADING_Z - length + 0.2 * x * x);
    const toSide = 0.496 + 0.05 * ease(along, 0, 1.3) + 0.12 * below - x;
    const blade = below - 0.018 - 0.2 * toEdge;
    const fin = smoothMax(0.65 * (below - 0.018 - 1.15 * toEdge), toSide - 0.026, 0.012);
    const plan = smoothMax(-toSide, Math.max(-toEdge, z - LEADING_Z), 0.03);
    return smoothMax(smoothMax(-below, plan, 0.018), smoothMin(blade, fin, 0.02), 0.01);
  };
  const skin = exposed(
    solid,
    [
      [0, 1.08, LEADING_Z - length - 0.03],
      [0.61, 1.45, LEADING_Z + 0.03],
    ],
    0.008,
  );
  const blade = atBothLevels(MOULDED, (detail) => [patchPiece(simplify(skin, detail), surface)]);
  return [...bothSides(blade), ...brakeLamp(length, kick)];
}

/** The high brake lamp, in the trailing edge of a visor. */
function brakeLamp(length: number, kick: number): Model {
  const cell = (x: number) => {
    const z = LEADING_Z - length + 0.2 * x * x;
    const centre: Vector = [x, roofHeight(x, z) + kick - 0.007, z + 0.004];
    return piece(roundedBox([0.026, 0.009, 0.012], 0.002, centre, 1), { material: 'gloss', colour: '#a30b11' });
  };
  return fine(times(12, (index) => cell(0.028 * (index - 5.5))));
}

/** Screws in the outer face of a plate at `x`. */
function screws(x: number, ...points: Point[]): Model {
  return atEach(
    rivet(0.006, { material: 'gloss', colour: '#8d9197' }),
    points.map((at) => lift(at, x, 'x')),
    OUT,
  );
}

function plane([halfSpan, y, z]: Vector, chord: number, degrees: number, surface: Surface) {
  const sections = times(13, (station) => {
    const x = halfSpan * (station / 6 - 1);
    const leadingEdge: Vector = [x, y - 0.05 * x * x, z + 0.1 * x * x];
    return { leadingEdge, chord, degrees, camber: 0.06 };
  });
  return piece(aerofoil(sections), surface);
}

function plate(corners: Point[], x: number, thickness: number, surface: Surface) {
  const options = { axis: 'x', bevel: thickness / 3 } as const;
  return piece(extrusion(rounded(corners, 0.03), [x - thickness / 2, x + thickness / 2], options), surface);
}

export function roofSpoiler(): Model {
  return visor(0.35, 0.03, ACCENT);
}

export function twinBladeSpoiler(): Model {
  const horn = plate(
    [
      [-1.5, 1.33],
      [-1.63, 1.425],
      [-1.83, 1.455],
      [-1.8, 1.38],
      [-1.7, 1.31],
    ],
    0.5,
    0.022,
    PAINT,
  );
  return [...visor(0.33, 0.015, ACCENT), plane([0.5, 1.42, -1.66], 0.17, 9, PAINT), ...bothSides([horn])];
}

export function cupWing(): Model {
  const pylon = plate(
    [
      [-1.47, 1.35],
      [-1.6, 1.5],
      [-1.7, 1.555],
      [-1.84, 1.545],
      [-1.84, 1.47],
      [-1.78, 1.51],
      [-1.68, 1.5],
      [-1.6, 1.33],
    ],
    0.28,
    0.012,
    CARBON,
  );
  const tip = plate(
    [
      [-1.66, 1.42],
      [-1.7, 1.5],
      [-1.98, 1.555],
      [-1.99, 1.41],
      [-1.86, 1.37],
    ],
    0.68,
    0.008,
    STRIPE,
  );
  const fixings = [
    ...screws(0.684, [-1.73, 1.448], [-1.81, 1.455], [-1.89, 1.474]),
    ...screws(0.286, [-1.56, 1.39], [-1.59, 1.43], [-1.815, 1.52]),
  ];
  return [
    ...visor(0.28, 0.01, ACCENT),
    plane([0.68, 1.47, -1.73], 0.27, 10, CARBON),
    ...bothSides([pylon, tip, ...fixings]),
  ];
}

export function rallyWing(): Model {
  const side = plate(
    [
      [-1.46, 1.31],
      [-1.62, 1.5],
      [-1.72, 1.56],
      [-2.02, 1.61],
      [-2.01, 1.42],
      [-1.88, 1.24],
      [-1.7, 1.17],
    ],
    0.545,
    0.022,
    STRIPE,
  );
  const fence = plate(
    [
      [-1.53, 1.35],
      [-1.72, 1.52],
      [-1.9, 1.53],
      [-1.86, 1.37],
      [-1.7, 1.33],
    ],
    0.18,
    0.008,
    ACCENT,
  );
  return [
    ...visor(0.4, 0.05, ACCENT),
    plane([0.545, 1.52, -1.72], 0.28, 12, PAINT),
    plane([0.545, 1.385, -1.85], 0.13, 22, ACCENT),
    ...bothSides([
      side,
      fence,
      ...screws(0.556, [-1.73, 1.505], [-1.82, 1.515], [-1.91, 1.54], [-1.85, 1.378], [-1.92, 1.405]),
    ]),
  ];
}

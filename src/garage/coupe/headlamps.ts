import { bezel, lampHousing, lightGuide, prisms, projector, reflector } from '../body/lamp.ts';
import { polygon, squircle, type Corner } from '../body/outline.ts';
import { FRONT } from '../body/region.ts';
import { AMBER_LAMP, CHROME, PIANO_BLACK, WHITE_LAMP } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, circle, times, type Point } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { cutPanel } from './seams.ts';

const GRAPHITE: Surface = { material: 'chrome', colour: '#34373d' };
const SMOKED_CHROME: Surface = { material: 'chrome', colour: '#9a9fa8' };
const HALO_GLASS: Surface = { material: 'chrome', colour: '#9db8dc' };
const BEZEL_DEPTH = 0.02;

/** A bezel with a reflector behind each of its openings, under a clear lens. */
function headlamps(openings: Point[][], bowl: { bowl: number; bulb?: Surface }, ...insides: Model[]): Model {
  const skin = cutPanel('headlamp');
  return bothSides([
    ...lampHousing(skin, FRONT, 0.13, PIANO_BLACK),
    ...bezel(skin, FRONT, { depth: BEZEL_DEPTH, openings, surface: GRAPHITE }),
    ...openings.flatMap((mouth) => reflector(BODY.field, FRONT, { mouth, depth: BEZEL_DEPTH, ...bowl })),
    ...insides.flat(),
  ]);
}

function guide(path: Corner[], radius: number): Model {
  return lightGuide(BODY.field, FRONT, { path, radius, depth: 0.002, seat: SMOKED_CHROME });
}

function indicator(path: Corner[], width: Point): Model {
  return prisms(BODY.field, FRONT, {
    path,
    width,
    depth: 0.008,
    pitch: 0.011,
    surface: AMBER_LAMP,
    between: PIANO_BLACK,
  });
}

/** A cell that leans outward and rises with the lamp. */
function cell([x, y]: Point, size: Point, squareness = 4.5): Point[] {
  return squircle(size, squareness, 20).map(([u, v]) => [x + u + 0.25 * v, y + v + 0.24 * u]);
}

const PROJECTORS: { at: Point; radius: number }[] = [
  { at: [0.575, 0.6115], radius: 0.0155 },
  { at: [0.651, 0.6275], radius: 0.0205 },
  { at: [0.732, 0.649], radius: 0.022 },
];

export function projectorHeadlamps(): Model {
  return headlamps(
    PROJECTORS.map(({ at, radius }) => cell(at, [0.03 + 2 * radius, 0.007 + 2 * radius])),
    { bowl: 0.06 },
    guide(
      [
        [0.452, 0.58],
        [0.62, 0.579],
        [0.782, 0.617, 0.03],
        [0.83, 0.71],
      ],
      0.0055,
    ),
    indicator(
      [
        [0.715, 0.6785],
        [0.76, 0.691],
        [0.808, 0.705],
      ],
      [0.004, 0.008],
    ),
    ...PROJECTORS.map((module) => projector(BODY.field, FRONT, { ...module, depth: 0.012 + module.radius })),
  );
}

export function matrixHeadlamps(): Model {
  const cells = times(5, (at) =>
    cell([0.572 + at * 0.048, 0.598 + at * 0.0072 + at * at * 0.0012], [0.042, 0.024 + 0.003 * at], 7),
  );
  return headlamps(
    cells,
    { bowl: 0.032, bulb: WHITE_LAMP },
    guide(
      [
        [0.452, 0.581],
        [0.53, 0.617, 0.04],
        [0.69, 0.673],
        [0.826, 0.712],
      ],
      0.005,
    ),
    indicator(
      [
        [0.7, 0.657],
        [0.76, 0.676],
        [0.812, 0.69],
      ],
      [0.004, 0.008],
    ),
  );
}

const HALOS: { at: Point; radius: number }[] = [
  { at: [0.637, 0.621], radius: 0.028 },
  { at: [0.727, 0.645], radius: 0.03 },
];

export function haloHeadlamps(): Model {
  const corner = polygon([0.775, 0.632, 0.008], [0.818, 0.705, 0.006], [0.765, 0.688, 0.008]);
  return headlamps(
    [...HALOS.map(({ at, radius }) => circle(radius + 0.009, 22, at)), corner],
    { bowl: 0.07 },
    ...[0, 1, 2].map((row) =>
      prisms(BODY.field, FRONT, {
        path: [
          [0.46 + 0.024 * row, 0.582 + 0.0135 * row],
          [0.592, 0.584 + 0.021 * row],
        ],
        width: [0.008, 0.016],
        depth: 0.008,
        pitch: 0.008,
        ...(row ? { surface: CHROME } : { surface: AMBER_LAMP, between: PIANO_BLACK }),
      }),
    ),
    ...HALOS.map((module) =>
      projector(BODY.field, FRONT, { ...module, depth: 0.01 + module.radius, ring: WHITE_LAMP, glass: HALO_GLASS }),
    ),
  );
}

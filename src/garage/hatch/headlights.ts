/** Each pair of headlights includes the grille between them. Together they form the black band across the nose. */
import { split } from '../body/cut.ts';
import { grille, honeycomb, slats, type Pattern } from '../body/grille.ts';
import { lampHousing, lightGuide, projector } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { AMBER_LAMP, WHITE_LAMP } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, move, times, type Point } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { MESH } from './finishes.ts';
import { lampFace } from './rally-kit.ts';
import { cutPanel, OUTLINES } from './seams.ts';

const HOUSING: Surface = { material: 'gloss', colour: '#131518' };
const BEZEL: Surface = { material: 'gloss', colour: '#9ba1a9' };
/** Where the grille ends and the lens begins. */
const lensEdge = (x: number, y: number) => x - 0.405 + 0.5 * (y - 0.635);

/** Points of an arc, anticlockwise from and to an angle in degrees. */
export function arc([u, v]: Point, radius: number, from: number, to: number): Corner[] {
  const steps = Math.round((to - from) / 14);
  return times(steps + 1, (step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [u + radius * Math.cos(angle), v + radius * Math.sin(angle), 0];
  });
}

/** A light guide that sticks half out of the lens, whose tint would otherwise turn it grey. */
function glow(path: Corner[], radius: number, surface = WHITE_LAMP): Model {
  return lightGuide(BODY.field, FRONT, { path, radius, depth: -radius, surface });
}

function beam(at: Point, radius: number): Model {
  return projector(BODY.field, FRONT, { at, radius, depth: 0.95 * radius, ring: BEZEL });
}

function unglazed(model: Model): Model {
  return model.filter(({ material }) => material !== 'lens');
}

/** The black band across the nose, with its lamps and grille. Without `bars`, the lens spans the full width. */
function mask(insides: Model[], bars?: Pattern): Model {
  const skin = cutPanel('mask');
  if (!bars) return bothSides([...lampHousing(skin, FRONT, 0.085, HOUSING), ...insides.flat()]);
  const [middle, lens] = split(skin, lensEdge);
  const opening = (x: number, y: number) => Math.max(OUTLINES.mask(x, y), lensEdge(x, y));
  return bothSides([
    ...lampHousing(lens, FRONT, 0.085, HOUSING),
    ...unglazed(lampHousing(middle, FRONT, 0.05, { ...HOUSING, colour: '#030303' })),
    ...grille(BODY.field, FRONT, { opening, pattern: bars, setBack: 0.005, bar: [0.01, 0.014], surface: MESH }),
    ...insides.flat(),
  ]);
}

export function haloHeadlights(): Model {
  const [outer, inner]: [Point, Point] = [
    [0.668, 0.672],
    [0.512, 0.664],
  ];
  return mask(
    [
      glow(arc(outer, 0.074, 135, 405), 0.007),
      glow(arc(inner, 0.056, 130, 410), 0.006),
      beam(outer, 0.043),
      beam(inner, 0.031),
    ],
    honeycomb(
      [
        [0, 0.63],
        [0.44, 0.74],
      ],
      0.09,
      0.034,
    ),
  );
}

export function pixelHeadlights(): Model {
  const pixels = times(10, (index) => {
    const [x, y] = [0.48 + 0.056 * (index % 5), 0.615 + 0.036 * Math.floor(index / 5)];
    return glow(
      [
        [x, y],
        [x + 0.036, y],
      ],
      0.009,
    );
  });
  return mask([
    glow(
      [
        [0, 0.692],
        [0.3, 0.692],
        [0.55, 0.715],
        [0.765, 0.722, 0.025],
        [0.755, 0.64],
      ],
      0.007,
    ),
    ...pixels,
  ]);
}

/** A sealed lamp in a can. It points straight ahead, so its outer edge stands out of the swept nose. */
function roundLamp([x, y]: Point, radius: number, light: Surface): Model {
  const can = piece(cylinder([0, 0, -0.12], [0, 0, -0.01], 1.04 * radius, { sides: 24 }), HOUSING);
  return move([can, ...lampFace(radius, light)], [x, y, probe(BODY.field, FRONT, x, y).position.z + 0.004]);
}

export function rallyHeadlights(): Model {
  const lamps = [roundLamp([0.672, 0.662], 0.072, WHITE_LAMP), roundLamp([0.515, 0.657], 0.064, AMBER_LAMP)];
  return unglazed(
    mask(
      lamps,
      slats(
        [
          [0, 0.652],
          [0.44, 0.71],
        ],
        0.026,
      ),
    ),
  );
}

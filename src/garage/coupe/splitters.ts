import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, coarse, fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, lift, rounded, times, type Point } from '../../modelling/shapes.ts';
import { atEach } from '../body/hardware.ts';
import { UP } from '../kit/directions.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { socketScrew } from '../body/socket-screw.ts';
import { PLASTIC } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { plate, screwsOn } from './plates.ts';
import { DARK_ALLOY, SATIN_ALLOY } from './trim.ts';

const BLADE_Y: Point = [0.128, 0.146];
/** The splitter ends here, just ahead of the front wheel's opening. */
const BACK_Z = 1.75;
const STAY = { foot: [0.33, 0.16, 2.3], top: [0.33, 0.37, 2.16] } satisfies Record<string, Vector>;

/** A point of the blade's leading edge, from the centre line at 0 to the corner at 1. */
function edgeAt(share: number, reach: number): Point {
  const x = 0.82 * Math.sin((Math.PI * share) / 2);
  return [x * (1 + reach * 0.5), probe(BODY.field, FRONT, x, 0.2).position.z + reach];
}

/** A flat blade that follows the nose as seen from above, and extends `reach` ahead of the bare body. */
function blade(reach: number, halfWidth: number): Model {
  return atBothLevels((density) => {
    const edge = times(10 * density, (step) => edgeAt((step + 1) / (12 * density), reach));
    const left: Point[] = [...edge, [halfWidth - 0.02, 1.87 + reach * 0.6], [halfWidth, BACK_Z]];
    const plan = [...left.map(([x, z]): Point => [-x, z]).toReversed(), edgeAt(0, reach), ...left];
    return piece(extrusion(rounded(plan, 0.02, 2), BLADE_Y, { axis: 'y', bevel: 0.005 }), PLASTIC);
  });
}

function endPlate(x: number, length: number, height: number): Model {
  const [bottom] = BLADE_Y;
  const side: Point[] = [
    [BACK_Z, bottom],
    [BACK_Z + length, bottom],
    [BACK_Z + length - 0.02, bottom + 0.03],
    [BACK_Z + 0.03, bottom + height],
    [BACK_Z, bottom + height],
  ];
  const screws = [0.2, 0.7].map((share): Point => [BACK_Z + share * length, bottom + 0.013]);
  return [...plate(side, x - 0.004), ...screwsOn(x, screws)];
}

export function lipSplitter(): Model {
  return [...blade(0.085, 0.915), ...bothSides(endPlate(0.915, 0.14, 0.06))];
}

/** An adjustable rod from a bracket on the blade up into the grille. */
function stay(): Model {
  const [x, y, z] = STAY.foot;
  const at = (share: number) => new Vector3(...STAY.foot).lerp(new Vector3(...STAY.top), share).toArray();
  const length = (from: number, to: number, radius: number, sides: number) =>
    piece(cylinder(at(from), at(to), radius, { sides, bevel: 0.001 }), SATIN_ALLOY);
  const [, floor] = BLADE_Y;
  const ear: Point[] = [
    [z - 0.02, floor - 0.004],
    [z + 0.02, floor - 0.004],
    [z + 0.008, y + 0.012],
    [z - 0.008, y + 0.012],
  ];
  const bracket = [-1, 1].flatMap((side) => [
    ...plate(ear, x + side * 0.008, { thickness: 0.003, radius: 0.008, surface: DARK_ALLOY }),
    ...screwsOn(x + side * 0.0095, [[z, y]], [side, 0, 0]),
  ]);
  return [
    ...coarse([length(-0.06, 1, 0.004, 8), length(-0.08, 0.1, 0.008, 6)]),
    ...fine([
      ...bracket,
      piece(cylinder([x - 0.005, y, z], [x + 0.005, y, z], 0.01, { sides: 14, bevel: 0.002 }), SATIN_ALLOY),
      length(0, 1, 0.003, 10),
      length(0.14, 0.62, 0.0055, 12),
      length(0.11, 0.135, 0.0075, 6),
      length(0.625, 0.65, 0.0075, 6),
    ]),
  ];
}

export function raceSplitter(): Model {
  const screws = [0.08, 0.4, 0.58, 0.76].map((share) => lift(edgeAt(share, 0.135), BLADE_Y[1], 'y'));
  const side = [...endPlate(0.968, 0.24, 0.13), ...stay(), ...atEach(socketScrew(0.009), screws, UP)];
  return [...blade(0.17, 0.965), ...bothSides(side)];
}

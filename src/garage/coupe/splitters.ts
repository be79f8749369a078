import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { CARBON, PLASTIC } from '../body/surfaces.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, rounded, times, type Point } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { SATIN_ALLOY } from './trim.ts';

const BLADE_Y: Point = [0.128, 0.146];
/** The splitter ends here, just ahead of the front wheel's opening. */
const BACK_Z = 1.75;

/** A flat blade that follows the nose as seen from above, and extends `reach` ahead of the bare body. */
function blade(reach: number, halfWidth: number): Model {
  const edge = times(13, (step): Point => {
    const x = 0.82 * Math.sin((Math.PI * step) / 24);
    return [x * (1 + reach * 0.5), probe(BODY.field, FRONT, x, 0.2).position.z + reach];
  });
  const left: Point[] = [...edge.slice(1, -2), [halfWidth - 0.02, 1.87 + reach * 0.6], [halfWidth, BACK_Z]];
  const plan = [...left.map(([x, z]): Point => [-x, z]).toReversed(), ...edge.slice(0, 1), ...left];
  return [piece(extrusion(rounded(plan, 0.02, 2), BLADE_Y, { axis: 'y', bevel: 0.005 }), PLASTIC)];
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
  return [piece(extrusion(rounded(side, 0.015), [x - 0.008, x], { axis: 'x', bevel: 0.002 }), CARBON)];
}

export function lipSplitter(): Model {
  return [...blade(0.085, 0.915), ...bothSides(endPlate(0.915, 0.14, 0.06))];
}

export function raceSplitter(): Model {
  const stay = [
    piece(cylinder([0.33, 0.145, 2.31], [0.33, 0.36, 2.17], 0.004, { sides: 8 }), SATIN_ALLOY),
    piece(cylinder([0.33, 0.14, 2.313], [0.33, 0.175, 2.29], 0.008, { sides: 6 }), SATIN_ALLOY),
  ];
  return [...blade(0.17, 0.965), ...bothSides([...endPlate(0.968, 0.24, 0.13), ...stay])];
}

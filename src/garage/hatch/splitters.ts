import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, repeat, rounded, roundedBox, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { atEach, rivet } from '../body/hardware.ts';
import { UP } from '../kit/directions.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { CARBON, PLASTIC, STRIPE } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { ALUMINIUM } from './finishes.ts';

const BLADE_Y: Point = [0.15, 0.168];
/** The splitter ends here, clear of the front tyres. */
const HEEL_Z = 1.66;

const noseZ = (x: number) => probe(BODY.field, FRONT, x, 0.22).position.z;

/** A flat blade under the chin that stands `reach` ahead of the nose and `halfWidth` from the centre line. */
function blade(reach: number, halfWidth: number, surface: Surface) {
  const left = times(12, (step): Point => {
    const share = Math.sin(((step + 0.5) / 11.5) * (Math.PI / 2));
    return [halfWidth * share, noseZ(0.8 * share) + reach * (1 - 0.5 * share ** 4)];
  });
  const half: Point[] = [...left, [halfWidth, HEEL_Z]];
  const plan = [...half, ...half.map(([x, z]): Point => [-x, z]).toReversed()];
  return piece(extrusion(plan, BLADE_Y, { axis: 'y', bevel: 0.005 }), surface);
}

export function chinLip(): Model {
  return [blade(0.06, 0.855, STRIPE)];
}

export function cupSplitter(): Model {
  const fence = rounded(
    [
      [HEEL_Z, 0.152],
      [1.85, 0.152],
      [1.82, 0.19],
      [HEEL_Z + 0.02, 0.26],
      [HEEL_Z, 0.26],
    ],
    0.015,
  );
  const foot: Vector = [0.27, 0.165, noseZ(0.27) + 0.105];
  const head: Vector = [0.27, 0.36, noseZ(0.27) - 0.04];
  const alongStay = (share: number) => new Vector3(...foot).lerp(new Vector3(...head), share).toArray();
  const fixings = [0.09, 0.42, 0.58, 0.72].map((x): Vector => [x, BLADE_Y[1], noseZ(x) + 0.06]);
  return [
    blade(0.13, 0.905, CARBON),
    ...bothSides([
      piece(extrusion(fence, [0.897, 0.906], { axis: 'x', bevel: 0.002 }), CARBON),
      piece(cylinder(foot, head, 0.005, { sides: 6 }), ALUMINIUM),
      ...fine([
        piece(cylinder(alongStay(0.35), alongStay(0.62), 0.008, { sides: 6, bevel: 0.002 }), ALUMINIUM),
        piece(roundedBox([0.022, 0.026, 0.034], 0.007, alongStay(0.04), 1), ALUMINIUM),
      ]),
      ...atEach(rivet(0.007, ALUMINIUM), fixings, UP),
    ]),
  ];
}

export function sumpGuard(): Model {
  const plate = rounded(
    [
      [2.115, 0.27],
      [2.128, 0.267],
      [2.1, 0.165],
      [1.92, 0.125],
      [1.1, 0.125],
      [1.1, 0.16],
      [1.92, 0.14],
      [2.088, 0.176],
    ],
    0.03,
  );
  const rib = rounded(
    [
      [2.125, 0.25],
      [2.135, 0.247],
      [2.108, 0.157],
      [1.92, 0.115],
      [1.2, 0.115],
      [1.2, 0.13],
      [1.92, 0.13],
      [2.095, 0.17],
    ],
    0.03,
  );
  return [
    piece(extrusion(plate, [-0.36, 0.36], { axis: 'x', bevel: 0.003 }), ALUMINIUM),
    ...repeat([piece(extrusion(rib, [-0.285, -0.255], { axis: 'x', bevel: 0.003 }), ALUMINIUM)], 5, [0.135, 0, 0]),
    ...bothSides([piece(cylinder([0.325, 0.245, 2.0], [0.325, 0.245, 2.13], 0.011, { sides: 6 }), PLASTIC)]),
  ];
}

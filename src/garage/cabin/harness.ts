// A harness is modelled lying buckled on its seat. A seated driver covers it, so it neither floats nor cuts through the
// driver.
import { CatmullRomCurve3, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, loft, move, rotate, roundedBox } from '../../modelling/shapes.ts';
import { DRIVING_POSITION } from './driving-position.ts';
import { backrestZ, BELT_SLOT, cushionY, RECLINE_DEGREES } from './seats.ts';
import { span } from './sheet.ts';
import { TRIM } from './trim.ts';

/** The straps lie this far above the upholstery. */
const LIFT = 0.007;
const BUCKLE: Vector = [0, cushionY(0.1) + LIFT + 0.003, 0.1];

/** Webbing along a curve, with its width toward `across`. */
function strap(points: Vector[], width: number, across: Vector, surface: Surface, thickness = 0.003): Model {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const sections = span(0, 1, 4 * (points.length - 1)).map((share) => {
    const side = new Vector3(...across).projectOnPlane(curve.getTangent(share)).setLength(width / 2);
    const up = curve
      .getTangent(share)
      .cross(side)
      .setLength(thickness / 2);
    const corner = (u: number, v: number) =>
      curve.getPoint(share).addScaledVector(side, u).addScaledVector(up, v).toArray();
    return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
  });
  return [piece(loft(sections, { crease: 60 }), surface)];
}

function onBackrest(x: number, y: number, lift = LIFT): Vector {
  return [x, y, backrestZ(y) + lift];
}

function onCushion(x: number, z: number, lift = LIFT): Vector {
  return [x, cushionY(z) + lift, z];
}

function shoulderStrap(width: number, webbing: Surface): Model {
  const { x, y, z } = BELT_SLOT;
  const [, barY, barZ] = DRIVING_POSITION.harnessBar;
  const roundBar = span(0, 1.25 * Math.PI, 3).map((angle): Vector => [
    x,
    barY + 0.024 * Math.cos(angle),
    barZ - 0.024 * Math.sin(angle),
  ]);
  const path: Vector[] = [
    onCushion(0.018, 0.08),
    onCushion(0.04, -0.02),
    [0.048, 0.142, -0.085],
    onBackrest(0.056, 0.27),
    onBackrest(x, 0.45),
    onBackrest(x, y - 0.04, 0.014),
    [x, y, z + 0.008],
    [x, y - 0.004, z - 0.05],
    ...roundBar,
  ];
  const adjuster = [
    piece(roundedBox([width + 0.01, 0.036, 0.009], 0.003, [0, 0, 0], 1), TRIM.alloy),
    piece(roundedBox([width - 0.008, 0.012, 0.012], 0.002, [0, 0, 0], 1), webbing),
    piece(roundedBox([0.02, 0.05, 0.004], 0.001, [0, -0.04, 0.003], 1), TRIM.yellow),
  ];
  return [
    ...strap(path, width, [1, 0, 0], webbing),
    ...move(rotate(adjuster, [-RECLINE_DEGREES, 0, 0]), onBackrest(x, 0.38)),
  ];
}

/** Shoulder and lap straps; a six-point harness adds shoulder pads and two straps between the legs. */
export function harness(points: 4 | 6, width: number, colour: string): Model {
  const webbing: Surface = { material: 'matte', colour };
  const lap: Vector[] = [
    onCushion(0.02, 0.1),
    onCushion(0.1, 0.07),
    onCushion(0.158, 0.045, 0.008),
    [0.186, 0.17, 0.02],
    [0.215, 0.19, 0],
  ];
  const pad = [0.47, 0.62].map((y) => onBackrest(BELT_SLOT.x, y));
  const sixPoint = [
    ...strap(
      [onCushion(0.008, 0.11), onCushion(0.03, 0.19), onCushion(0.036, 0.22, -0.012)],
      0.036,
      [1, 0, 0],
      webbing,
    ),
    ...strap(pad, width + 0.016, [1, 0, 0], TRIM.suede, 0.018),
  ];
  const buckle = [
    piece(cylinder([0, -0.006, 0], [0, 0.008, 0], 0.038, { sides: 20, bevel: 0.003 }), TRIM.alloy),
    piece(cylinder([0, 0, 0], [0, 0.013, 0], 0.027, { sides: 20, bevel: 0.003 }), TRIM.plastic),
    piece(roundedBox([0.012, 0.008, 0.06], 0.003, [0, 0.014, 0.008], 1), TRIM.red),
  ];
  return [
    ...bothSides([
      ...shoulderStrap(width, webbing),
      ...strap(lap, width, [0, 0, 1], webbing),
      ...(points === 6 ? sixPoint : []),
    ]),
    ...move(rotate(buckle, [-10, 0, 0]), BUCKLE),
  ];
}

// A harness is modelled twice: pulled tight over a driver, and lying buckled on an empty seat.
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, inNode, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, move, rotate, roundedBox } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import type { Field } from '../body/field.ts';
import { ANY_SUIT } from '../driver/figure.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { backrestZ, BELT_SLOT, cushionY } from './seats.ts';
import { span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';
import { strap } from './webbing.ts';

const IS_WORN = "parent.slot.driven and at('/driver').name";
export const HARNESS_NODES = { Worn: IS_WORN, Empty: `not (${IS_WORN})` };

/** The left side's straps, each from the buckle outward. */
interface Fit {
  buckle: { at: Vector; tiltDegrees: number };
  shoulder: Vector[];
  lap: Vector[];
  leg: Vector[];
  /** Where the adjuster and the pad are, as shares of the shoulder strap. */
  adjuster: number;
  pad: Point;
  over?: Field;
}

/** The straps lie this far above the upholstery. */
const LIFT = 0.007;

function onBackrest(x: number, y: number, lift = LIFT): Vector {
  return [x, y, backrestZ(y) + lift];
}

function onCushion(x: number, z: number, lift = LIFT): Vector {
  return [x, cushionY(z) + lift, z];
}

/** From the seat's slot to the cage, and round its bar. */
function tail(): Vector[] {
  const { x, y, z } = BELT_SLOT;
  const [, barY, barZ] = DRIVING_POSITION.harnessBar;
  const roundBar = span(0, 1.25 * Math.PI, 3).map((angle): Vector => [
    x,
    barY + 0.024 * Math.cos(angle),
    barZ - 0.024 * Math.sin(angle),
  ]);
  return [[x, y, z + 0.008], [x, y - 0.004, z - 0.05], ...roundBar];
}

const EMPTY: Fit = {
  buckle: { at: onCushion(0, 0.1, LIFT + 0.003), tiltDegrees: -100 },
  shoulder: [
    onCushion(0.018, 0.08),
    onCushion(0.04, -0.02),
    [0.048, 0.142, -0.085],
    onBackrest(0.056, 0.27),
    onBackrest(BELT_SLOT.x, 0.45),
    onBackrest(BELT_SLOT.x, BELT_SLOT.y - 0.04, 0.014),
    ...tail(),
  ],
  lap: [
    onCushion(0.02, 0.1),
    onCushion(0.1, 0.07),
    onCushion(0.158, 0.045, 0.008),
    [0.186, 0.17, 0.02],
    [0.215, 0.19, 0],
  ],
  leg: [onCushion(0.036, 0.22, -0.012), onCushion(0.03, 0.19), onCushion(0.008, 0.11)],
  adjuster: 0.42,
  pad: [0.5, 0.65],
};

const WORN: Fit = {
  buckle: { at: [0, 0.338, 0.06], tiltDegrees: -18 },
  shoulder: [
    [0.012, 0.35, 0.053],
    [0.05, 0.45, 0.016],
    [0.085, 0.57, 0.005],
    [0.104, 0.68, -0.085],
    [0.112, 0.715, -0.18],
    [0.09, 0.7, -0.255],
    ...tail(),
  ],
  lap: [
    [0.016, 0.336, 0.057],
    [0.1, 0.32, 0.06],
    [0.17, 0.27, 0.01],
    [0.215, 0.18, -0.04],
  ],
  leg: [
    [0.018, 0.14, 0.2],
    [0.018, 0.29, 0.17],
    [0.012, 0.325, 0.066],
  ],
  adjuster: 0.2,
  pad: [0.3, 0.58],
  over: ANY_SUIT,
};

function adjuster(width: number, webbing: Surface): Model {
  return [
    piece(roundedBox([width + 0.01, 0.036, 0.006], 0.003, [0, 0, 0.005], 1), TRIM.alloy),
    piece(roundedBox([width - 0.008, 0.012, 0.006], 0.002, [0, 0, 0.008], 1), webbing),
    piece(roundedBox([0.02, 0.05, 0.003], 0.001, [0, -0.04, 0.006], 1), TRIM.yellow),
  ];
}

function rotaryBuckle(): Model {
  const disc = (radius: number, front: number, surface: Surface) =>
    atBothLevels((density) =>
      piece(cylinder([0, 0, -0.004], [0, 0, front], radius, { sides: 16 * density, bevel: 0.003 }), surface),
    );
  return [
    ...disc(0.038, 0.01, TRIM.alloy),
    ...disc(0.027, 0.015, TRIM.plastic),
    piece(roundedBox([0.012, 0.06, 0.008], 0.003, [0, -0.008, 0.016], 1), TRIM.red),
  ];
}

function straps(fit: Fit, points: 4 | 6, width: number, webbing: Surface): Model {
  const { buckle, over } = fit;
  const shoulder = strap({ points: fit.shoulder, across: [1, 0, 0], over });
  const lap = strap({ points: fit.lap, across: over ? [0, -0.8, 0.6] : [0, 0, 1], over });
  const tongue = fine(piece(roundedBox([width + 0.006, 0.022, 0.004], 0.002, [0, 0, 0.004], 1), TRIM.darkAlloy));
  const sixPoint = () => [
    ...strap({ points: fit.leg, across: [1, 0, 0], over }).webbing(0.03, webbing),
    ...shoulder.webbing(width + 0.012, TRIM.suede, fit.pad, 0.011),
  ];
  return [
    ...bothSides([
      ...shoulder.webbing(width, webbing),
      ...shoulder.carry(adjuster(width, webbing), fit.adjuster),
      ...lap.webbing(width, webbing),
      ...lap.carry(tongue, 0.16),
      ...(points === 6 ? sixPoint() : []),
    ]),
    ...move(rotate(rotaryBuckle(), [buckle.tiltDegrees, 0, 0]), buckle.at),
  ];
}

/** Shoulder and lap straps; a six-point harness adds shoulder pads and two straps between the legs. */
export function harness(points: 4 | 6, width: number, colour: string): Model {
  const webbing: Surface = { material: 'matte', colour, grain: 'cloth' };
  return [
    ...inNode('Worn', straps(WORN, points, width, webbing)),
    ...inNode('Empty', straps(EMPTY, points, width, webbing)),
  ];
}

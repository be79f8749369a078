// The pedals and the lever of each kind of gearbox.
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, coarse, fine, inNode, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  circle,
  cylinder,
  extrusion,
  lathe,
  loft,
  move,
  rotate,
  roundedBox,
  roundedRectangle,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { SHIFTS } from './gear-nodes.ts';
import { rectangle } from './pad.ts';
import { facing, label, line, patch } from './printing.ts';
import { interpolatePoints, span } from '../kit/sheet.ts';
import { knob } from './switchgear.ts';
import { INK, TRIM } from '../kit/trim.ts';

const [FOOT_X, , HEEL_Z] = DRIVING_POSITION.heel;
const PEDAL = { y: 0.17, z: HEEL_Z + 0.105, leanDegrees: 32 };

/** A plate of alloy with rubber ribs. */
function tread(width: number, height: number): Model {
  const ribs = span(-height / 2, height / 2, Math.round(height / 0.016)).slice(1, -1);
  return [
    ...atBothLevels(
      (density) => piece(extrusion(roundedRectangle(width, height, 0.012, density), [0, 0.008]), TRIM.alloy),
      3,
    ),
    ...fine(ribs.map((y) => piece(extrusion(rectangle(width - 0.014, 0.006, [0, y]), [-0.002, 0]), TRIM.plastic))),
  ];
}

function pedal(x: number, width: number, height: number): Model {
  const arm = piece(cylinder([0, 0, 0.016], [0, 0.4, -0.15], 0.008, { sides: 5 }), TRIM.plastic);
  return move(rotate([...tread(width, height), arm], [PEDAL.leanDegrees, 0, 0]), [x, PEDAL.y, PEDAL.z]);
}

/** Without a clutch the brake is wider, and the footrest moves in. They are in seat space. */
function pedals(hasClutch: boolean): Model {
  const footrest = move(rotate(tread(0.07, 0.2), [PEDAL.leanDegrees + 8, 0, 0]), [
    hasClutch ? 0.2 : 0.135,
    0.085,
    PEDAL.z - 0.02,
  ]);
  const left = hasClutch ? [...pedal(FOOT_X, 0.06, 0.07), ...pedal(0, 0.065, 0.07)] : pedal(0, 0.115, 0.07);
  return [...left, ...pedal(-FOOT_X, 0.048, 0.13), ...fine(footrest)];
}

function turned(profile: Point[], surface: Surface): Model {
  return atBothLevels((density) => {
    const smooth = span(0, profile.length - 1, density * (profile.length - 1)).map((at) =>
      interpolatePoints(profile, at),
    );
    return piece(lathe(smooth, { axis: 'y', segments: 9 * density, crease: 80 }), surface);
  }, 3);
}

/** Lays marks on a level surface, so that the driver can read them. */
function onDeck(model: Model, at: Vector): Model {
  return facing(model, at, 90);
}

/** The positions of a selector, from front to back. The first is the chosen one. */
function positions(letters: string, x: number, pitch: number): Model {
  const marks = [...letters].flatMap((letter, index) =>
    label(letter, [0, pitch * ((letters.length - 1) / 2 - index)], 0.009, index ? INK.white : INK.amber),
  );
  return onDeck(marks, [x, 0, 0]);
}

function gaiter(): Model {
  const profile: Point[] = [
    [0.043, 0],
    [0.038, 0.014],
    [0.027, 0.022],
    [0.022, 0.038],
    [0.011, 0.056],
  ];
  return [
    ...turned(
      [
        [0.05, 0],
        [0.048, 0.005],
        [0.042, 0.004],
      ],
      TRIM.alloy,
    ),
    ...turned(profile, TRIM.leather),
  ];
}

function manualLever(): Model {
  const top = 0.124;
  const grip: Point[] = [
    [0.012, 0.072],
    [0.022, 0.092],
    [0.024, 0.109],
    [0.016, top],
  ];
  const gates = [-0.007, 0, 0.007].flatMap((x) =>
    line(
      [
        [x, -0.006],
        [x, 0.006],
      ],
      0.001,
      2,
      INK.white,
    ),
  );
  const pattern = fine([
    ...gates,
    ...line(
      [
        [-0.007, 0],
        [0.007, 0],
      ],
      0.001,
      2,
      INK.white,
    ),
  ]);
  return [
    ...gaiter(),
    ...turned(
      [
        [0.011, 0.052],
        [0.012, 0.073],
      ],
      TRIM.alloy,
    ),
    ...turned(grip, TRIM.leather),
    ...onDeck([...patch(circle(0.0165, 18), 0, TRIM.darkAlloy), ...pattern], [0, top, 0]),
  ];
}

function sequentialLever(): Model {
  return [
    piece(roundedBox([0.044, 0.05, 0.1], 0.008, [0, 0.02, 0], 1), TRIM.darkAlloy),
    piece(cylinder([0, 0.03, 0], [0, 0.16, -0.03], 0.007, { sides: 8 }), TRIM.alloy),
    ...atBothLevels(
      (density) =>
        piece(
          cylinder([0, 0.15, -0.028], [0, 0.24, -0.047], 0.016, { bevel: 0.004, sides: 8 * density }),
          TRIM.plastic,
        ),
      3,
    ),
    ...fine(piece(cylinder([0, 0.142, -0.026], [0, 0.152, -0.028], 0.019, { sides: 20, bevel: 0.002 }), TRIM.red)),
  ];
}

/** A grip that is lofted through level sections, each of which is [y, width, length, z]. */
function grip(sections: [number, number, number, number][], surface: Surface): Model {
  return atBothLevels((density) => {
    const rings = sections.map(([y, width, length, z]) =>
      roundedRectangle(width, length, 0.012, density).map(([u, v]): Vector => [u, y, z + v]),
    );
    return piece(loft(rings, { crease: 70 }), surface);
  }, 4);
}

/** A short toggle that springs back to its middle. */
function dualClutchSelector(): Model {
  return [
    ...onDeck(patch(roundedRectangle(0.044, 0.07, 0.01), 1, TRIM.hollow), [0, 0, 0]),
    ...grip(
      [
        [0, 0.026, 0.018, 0],
        [0.018, 0.03, 0.018, 0],
        [0.036, 0.046, 0.034, -0.004],
        [0.046, 0.046, 0.036, -0.006],
        [0.05, 0.038, 0.028, -0.006],
      ],
      TRIM.alloy,
    ),
    ...positions('PRNDM', 0.04, 0.016),
  ];
}

/** A tall grip in a straight gate, at Park. */
function automaticLever(): Model {
  const z = 0.035;
  return [
    piece(
      extrusion(roundedRectangle(0.04, 0.14, 0.012), [0, 0.004], {
        axis: 'y',
        holes: [roundedRectangle(0.022, 0.122, 0.008)],
      }),
      TRIM.alloy,
    ),
    piece(cylinder([0, 0, z], [0, 0.07, z], 0.008, { sides: 8 }), TRIM.alloy),
    ...grip(
      [
        [0.06, 0.026, 0.028, z],
        [0.095, 0.036, 0.036, z],
        [0.112, 0.072, 0.052, z - 0.004],
        [0.132, 0.074, 0.054, z - 0.006],
        [0.141, 0.058, 0.04, z - 0.006],
      ],
      TRIM.leather,
    ),
    ...fine(piece(roundedBox([0.012, 0.014, 0.026], 0.005, [0.036, 0.122, z - 0.005]), TRIM.alloy)),
    ...positions('PRND', 0.04, 0.026),
  ];
}

/** A motor has no gears, so it needs only a dial for the direction. */
function driveDial(): Model {
  return [
    ...onDeck([...fine(patch(circle(0.039, 36), 1, INK.blue)), ...knob(0.034, TRIM.plastic, 'P')], [0, 0, -0.01]),
    ...onDeck(label('R  N  D', [0, 0], 0.01), [0, 0, 0.048]),
  ];
}

const LEVERS = {
  Manual: manualLever,
  Sequential: sequentialLever,
  DualClutch: dualClutchSelector,
  Automatic: automaticLever,
  Electric: driveDial,
};

/** From afar a node has one material, and so costs one draw call. */
function plainFromAfar(model: Model): Model {
  return [...fine(model), ...coarse(model).map((each) => ({ ...each, material: TRIM.plastic.material }))];
}

/** The pedals in front of a seat and the lever at a point of the console, in a node for each kind of gearbox. */
export function controls(seat: Vector, lever: Vector): Model {
  return SHIFTS.flatMap(({ node, hasClutch }) =>
    inNode(node, plainFromAfar([...move(pedals(hasClutch), seat), ...move(LEVERS[node](), lever)])),
  );
}

/** A hydraulic handbrake, which stands on the console. */
export function handbrake(): Model {
  return [
    piece(roundedBox([0.034, 0.05, 0.11], 0.008, [0, 0.02, 0], 1), TRIM.darkAlloy),
    piece(cylinder([0, 0.03, 0], [0, 0.19, -0.03], 0.007), TRIM.alloy),
    piece(cylinder([0, 0.19, -0.03], [0, 0.28, -0.045], 0.015, { bevel: 0.004, sides: 14 }), {
      ...TRIM.alloy,
      colour: '#c8281e',
    }),
  ];
}

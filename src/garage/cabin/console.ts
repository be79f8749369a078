import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model } from '../../modelling/model.ts';
import {
  bothSides,
  cylinder,
  extrusion,
  lathe,
  loft,
  move,
  rotate,
  rounded,
  roundedBox,
} from '../../modelling/shapes.ts';
import { roundedRectangle, tube } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { knob } from './instruments.ts';
import { DRIVING_POSITION } from './driving-position.ts';
import { span } from './sheet.ts';
import { TRIM } from './trim.ts';

/** How far the console's deck stands over the tunnel. */
const DECK_HEIGHT = 0.035;
/** How far the centre stack's foot is behind the fascia. */
const STACK_RUN = 0.11;

/** Clutch, brake, throttle and footrest, in seat space. */
export function pedals(): Model {
  const [x, , heelZ] = DRIVING_POSITION.heel;
  const pedal = (at: number, width: number, height: number) => {
    const pad = piece(extrusion(roundedRectangle(width, height, 0.012, 1), [0, 0.008]), TRIM.darkAlloy);
    const arm = piece(cylinder([0, 0, 0.012], [0, 0.4, -0.15], 0.009, { sides: 5 }), TRIM.plastic);
    return move(rotate([pad, arm], [32, 0, 0]), [at, 0.17, heelZ + 0.105]);
  };
  return [...pedal(x, 0.06, 0.07), ...pedal(0, 0.065, 0.07), ...pedal(-x, 0.048, 0.13)];
}

function gearLever(): Model {
  const gaiter: Point[] = [
    [0.043, 0],
    [0.036, 0.016],
    [0.024, 0.024],
    [0.021, 0.038],
    [0.01, 0.055],
  ];
  const grip: Point[] = [
    [0.009, 0.05],
    [0.012, 0.075],
    [0.023, 0.095],
    [0.024, 0.11],
    [0.015, 0.123],
    [0, 0.126],
  ];
  return [
    piece(cylinder([0, -0.004, 0], [0, 0.005, 0], 0.049, { sides: 16, bevel: 0.002 }), TRIM.alloy),
    piece(lathe(gaiter, { axis: 'y', segments: 12, crease: 80 }), TRIM.leather),
    piece(lathe(grip, { axis: 'y', segments: 12, crease: 80 }), TRIM.alloy),
  ];
}

/** A sequential shifter and a hydraulic handbrake. */
function raceLevers(): Model {
  const lever = (x: number, z: number, height: number, colour: string) => [
    piece(roundedBox([0.04, 0.05, 0.1], 0.008, [x, 0.02, z], 1), TRIM.darkAlloy),
    piece(cylinder([x, 0.03, z], [x, height, z - 0.03], 0.007), TRIM.alloy),
    piece(cylinder([x, height, z - 0.03], [x, height + 0.09, z - 0.045], 0.016, { bevel: 0.004 }), {
      material: 'metal',
      colour,
    }),
  ];
  return [...lever(0.035, 0.02, 0.15, '#30333a'), ...lever(-0.03, -0.1, 0.19, '#c8281e')];
}

function stackControls(race: boolean): Model {
  const key = (x: number, y: number) =>
    piece(extrusion(roundedRectangle(0.026, 0.012, 0.003, 1), [0, 0.006]).translate(x, y, 0), TRIM.greyPlastic);
  const toggle = (x: number) => piece(cylinder([x, -0.028, 0], [x, -0.018, 0.026], 0.003, { sides: 6 }), TRIM.alloy);
  const faces = race ? [TRIM.red, TRIM.yellow, TRIM.plastic] : [TRIM.glass, TRIM.glass, TRIM.glass];
  return [
    piece(extrusion(roundedRectangle(0.19, 0.115, 0.014, 2), [-0.02, 0.002], { bevel: 0.002 }), TRIM.carbon),
    ...faces.flatMap((face, index) => move(knob(0.018, face), [0.058 * (index - 1), 0.018, 0.002])),
    ...span(-0.062, 0.062, 4).flatMap((x) => [key(x, -0.028), ...(race ? [toggle(x)] : [])]),
  ];
}

/** The centre stack, which drops from a point (z, y) of the fascia, and the console that continues it. */
export function centreConsole({ seat, tunnel, style }: DashboardLayout, [faceZ, faceY]: Point): Model {
  const deck = tunnel.top + DECK_HEIGHT;
  const stackFoot = Math.max(deck, faceY - 0.2);
  const [stackZ, leverZ] = [faceZ - 0.025 - STACK_RUN, seat[2] + 0.43];
  const lean = MathUtils.radToDeg(Math.atan2(STACK_RUN, faceY - stackFoot));
  const race = style === 'race';
  const endZ = race ? seat[2] + 0.2 : tunnel.endZ;
  const spine: Point[] = [
    [endZ, deck - 0.03],
    [endZ + 0.025, deck],
    [seat[2] + 0.24, deck],
    [stackZ - 0.04, deck],
    [stackZ - 0.012, deck + 0.004],
    [stackZ, stackFoot + 0.02],
    [faceZ - 0.025, faceY],
    [faceZ + 0.2, faceY],
  ];
  // The console narrows between the seats, and its skirts spread to straddle the tunnel ahead of them.
  const half = (z: number) => MathUtils.lerp(0.098, 0.118, MathUtils.smoothstep(z, seat[2] + 0.25, stackZ));
  const sections = spine.map(([z, y]) => {
    const skirt = Math.max(half(z), Math.min(tunnel.halfWidth + 0.006, seat[0] - 0.275));
    const outline: Point[] = [
      [skirt, seat[1]],
      [half(z), y],
      [-half(z), y],
      [-skirt, seat[1]],
    ];
    return rounded(outline, 0.02).map(([x, height]): Vector => [x, height, z]);
  });
  const edge = spine.slice(1, -1).map(([z, y]): Vector => [half(z) - 0.012, y, z]);
  const armrestLength = seat[2] + 0.16 - endZ;
  const cupHolder = (x: number) => [
    piece(cylinder([x, deck, seat[2] + 0.25], [x, deck + 0.004, seat[2] + 0.25], 0.038, { sides: 16 }), TRIM.alloy),
    piece(cylinder([x, deck, seat[2] + 0.25], [x, deck + 0.005, seat[2] + 0.25], 0.034, { sides: 16 }), TRIM.hollow),
  ];
  const comforts = [
    piece(
      roundedBox([0.18, 0.06, armrestLength], 0.026, [0, deck + 0.012, endZ + 0.02 + armrestLength / 2], 3),
      TRIM.hide,
    ),
    ...bothSides(cupHolder(0.04)),
  ];
  return [
    piece(loft(sections, { crease: 50 }), race ? TRIM.carbon : TRIM.leather),
    ...bothSides([piece(tube(edge, 0.005, { sides: 4, segments: 18 }), TRIM.alloy)]),
    ...move(rotate(stackControls(race), [lean, 180, 0]), [
      0,
      (faceY + stackFoot) / 2 + 0.02,
      stackZ + 0.55 * STACK_RUN - 0.006,
    ]),
    ...move(race ? raceLevers() : gearLever(), [0, deck, leverZ]),
    ...(race ? [] : comforts),
  ];
}

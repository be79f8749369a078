/** Winches, snorkels and towing gear. */
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, lathe, move, rotate, roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, HOLLOW, POWDER_COAT, RECOVERY_RED } from './finishes.ts';
import { RAIL_X } from './frame.ts';
import { shackle, SHELF } from './front-bumpers.ts';

export const BALL_Z = -2.92;
const SHANK_Z = BALL_Z + 0.12;
const RECEIVER_Y = 0.52;

function winch(half: number, line: Surface, end: Model): Model {
  const turns = times(25, (step): Point => [0.05 + 0.006 * (step % 2), 0.12 * (step / 12 - 1)]);
  const drum = [
    piece(lathe(turns, { segments: 12, crease: 80 }), line),
    ...bothSides([
      block([0.04, 0.135, 0.14], [0.14, -0.004, 0], CLADDING, 0.02),
      pin([0.16, 0, 0], [half, 0, 0], 0.056, GUNMETAL, 14),
    ]),
    block([0.3, 0.016, 0.03], [0, 0.056, 0.045], RECOVERY_RED),
  ];
  return [...move(drum, [0, SHELF.y + 0.07, SHELF.z - 0.015]), ...move(end, [0, 0.685, 2.8])];
}

export function ropeWinch(): Model {
  const hawse = plate(roundedRectangle(0.26, 0.07, 0.03), [0, 0.018], 'z', ALLOY, [
    roundedRectangle(0.17, 0.022, 0.01),
  ]);
  const thimble = [
    pin([0, 0, 0], [0, 0, 0.06], 0.026, RECOVERY_RED),
    block([0.02, 0.055, 0.06], [0, 0, 0.075], RECOVERY_RED, 0.018),
  ];
  return winch(0.28, { material: 'satin', colour: '#2c68c8' }, [hawse, ...thimble]);
}

export function cableWinch(): Model {
  const rollers = [-0.022, 0.022].map((y) => pin([-0.1, y, 0.025], [0.1, y, 0.025], 0.016, ALLOY));
  const hook = pipe(
    [
      [0, 0, 0.03],
      [0, 0, 0.08],
      [0.08, 0.03, 0.085],
      [0.1, -0.025, 0.085],
      [0.05, -0.03, 0.085],
    ],
    0.011,
    { material: 'satin', colour: '#e3b40f' },
    0.03,
  );
  const posts = bothSides([pin([0.105, -0.045, 0.045], [0.105, 0.045, 0.045], 0.017, ALLOY)]);
  return winch(0.35, ALLOY, [block([0.28, 0.095, 0.02], [0, 0, 0.005], CLADDING), ...rollers, ...posts, hook]);
}

const SNORKEL_TOP: Vector = [-0.755, 1.88, 0.59];

/** A snorkel that starts at the right fender and runs up the windscreen's pillar. */
function snorkel(head: Model): Model {
  const route: Vector[] = [
    [-0.88, 1.2, 1.6],
    [-0.915, 1.205, 1.48],
    [-0.915, 1.225, 1.2],
    [-0.875, 1.37, 1.055],
    [-0.815, 1.6, 0.835],
    [-0.76, 1.77, 0.61],
    SNORKEL_TOP,
  ];
  const clamp = block([0.1, 0.03, 0.05], [-0.77, 1.62, 0.79], CLADDING);
  return [beam(route, [0.07, 0.085], CLADDING, 0.09), clamp, ...move(head, SNORKEL_TOP)];
}

export function ramSnorkel(): Model {
  const vanes = times(4, (vane) => block([0.11, 0.006, 0.01], [0, 0.03 + 0.022 * vane, 0.118], POWDER_COAT, 0.002));
  return snorkel([
    block([0.125, 0.125, 0.18], [0, 0.06, 0.025], CLADDING, 0.035),
    block([0.1, 0.095, 0.02], [0, 0.062, 0.107], HOLLOW),
    ...vanes,
  ]);
}

export function cycloneSnorkel(): Model {
  const bowl: Point[] = [
    [0.045, -0.01],
    [0.05, 0.03],
    [0.095, 0.045],
    [0.1, 0.11],
    [0.108, 0.112],
    [0.105, 0.13],
    [0.03, 0.155],
    [0, 0.155],
  ];
  const band = pin([0, 0.06, 0], [0, 0.105, 0], 0.102, { material: 'satin', colour: '#b9b29a' }, 20);
  return snorkel([piece(lathe(bowl, { axis: 'y', segments: 20 }), CLADDING), band]);
}

function receiver(): Model {
  return [
    beam(
      across([
        [RAIL_X, 0.62, -2.3],
        [RAIL_X, RECEIVER_Y + 0.02, -2.52],
      ]),
      [0.07, 0.07],
      POWDER_COAT,
      0.08,
    ),
    block([0.075, 0.075, 0.24], [0, RECEIVER_Y, -2.6], POWDER_COAT),
    block([0.09, 0.09, 0.02], [0, RECEIVER_Y, -2.715], POWDER_COAT),
  ];
}

/** The ball slides on a drilled shank, which reaches low enough for the tallest lift. */
export function dropHitch(): Model {
  const holes = times(7, (hole) => circle(0.009, 8, [SHANK_Z, 0.28 + 0.038 * hole]));
  const shank: Point[] = [
    [-2.7, RECEIVER_Y + 0.025],
    [SHANK_Z - 0.028, RECEIVER_Y + 0.025],
    [SHANK_Z - 0.028, 0.25],
    [SHANK_Z + 0.028, 0.25],
    [SHANK_Z + 0.028, RECEIVER_Y - 0.07],
    [-2.7, RECEIVER_Y - 0.025],
  ];
  return [...receiver(), plate(shank, [-0.025, 0.025], 'x', POWDER_COAT, holes)];
}

/** The tow ball has its origin at the ball's centre. */
export function towBall(): Model {
  const ball: Point[] = [
    [0.028, -0.055],
    [0.014, -0.042],
    [0.014, -0.022],
    [0.023, -0.01],
    [0.025, 0.002],
    [0.02, 0.016],
    [0.009, 0.023],
    [0, 0.023],
  ];
  return [
    piece(lathe(ball, { axis: 'y', segments: 14, crease: 70 }), ALLOY),
    block([0.07, 0.03, 0.14], [0, -0.068, 0.03], ALLOY),
    block([0.076, 0.1, 0.075], [0, -0.045, SHANK_Z - BALL_Z], ALLOY),
  ];
}

export function recoveryHitch(): Model {
  return [...receiver(), ...rotate(shackle([0, RECEIVER_Y, 2.75]), [0, 180, 0])];
}

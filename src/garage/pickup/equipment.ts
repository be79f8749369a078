/** Winches, snorkels and towing gear. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { around, bothSides, circle, extrusion, lathe, move, repeat, rotate } from '../../modelling/shapes.ts';
import { roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { bolt, facing, rivet } from '../body/hardware.ts';
import { AHEAD, DOWN, OUT } from '../kit/directions.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, HOLLOW, POWDER_COAT, RECOVERY_RED } from './finishes.ts';
import { boltRow, IN, PLATED, rivetRow } from './fixings.ts';
import { RAIL_X } from './frame.ts';
import { shackle, SHELF } from './front-bumpers.ts';

export const BALL_Z = -2.92;
const SHANK_Z = BALL_Z + 0.12;
const RECEIVER_Y = 0.52;

function winch(half: number, line: Surface, end: Model): Model {
  const turns = times(25, (step): Point => [0.05 + 0.006 * (step % 2), 0.12 * (step / 12 - 1)]);
  const coils = times(67, (step): Point => [step % 3 ? 0.056 : 0.051, 0.12 * (step / 33 - 1)]);
  const fin = pin([0.185, 0, 0], [0.19, 0, 0], 0.061, GUNMETAL, 20);
  const endBolts = around(facing(rivet(0.006, PLATED), [half, 0.036, 0], OUT), 6);
  const lever = [
    pin([0.22, 0.05, 0], [0.22, 0.078, 0], 0.009, CLADDING),
    block([0.022, 0.014, 0.06], [0.22, 0.082, 0.012], CLADDING, 0.007),
  ];
  const drum = [
    {
      ...piece(lathe(turns, { segments: 12, crease: 80 }), line),
      fineGeometry: lathe(coils, { segments: 20, crease: 60 }),
    },
    ...bothSides([
      block([0.04, 0.135, 0.14], [0.14, -0.004, 0], CLADDING, 0.02),
      pin([0.16, 0, 0], [half, 0, 0], 0.056, GUNMETAL, 14),
      ...fine([...repeat([fin], 4, [0.016, 0, 0]), ...endBolts]),
      ...boltRow([0.14, -0.035, 0.07], [0.14, 0.025, 0.07], 2, AHEAD, 0.006),
    ]),
    ...fine(lever),
    block([0.3, 0.016, 0.03], [0, 0.056, 0.045], RECOVERY_RED),
  ];
  return [...move(drum, [0, SHELF.y + 0.07, SHELF.z - 0.015]), ...move(end, [0, 0.685, 2.8])];
}

export function ropeWinch(): Model {
  const hawse = piece(
    extrusion(roundedRectangle(0.26, 0.07, 0.03, 5), [0, 0.018], {
      bevel: 0.004,
      holes: [roundedRectangle(0.17, 0.022, 0.01)],
    }),
    ALLOY,
  );
  const thimble = [
    pin([0, 0, 0], [0, 0, 0.06], 0.026, RECOVERY_RED),
    piece(
      extrusion(circle(0.028, 16, [0.078, 0]), [-0.011, 0.011], {
        axis: 'x',
        bevel: 0.003,
        holes: [circle(0.012, 12, [0.083, 0])],
      }),
      RECOVERY_RED,
    ),
  ];
  return winch(0.28, { material: 'satin', colour: '#2c68c8' }, [
    hawse,
    ...thimble,
    ...boltRow([-0.108, 0, 0.018], [0.108, 0, 0.018], 2, AHEAD, 0.007, GUNMETAL),
  ]);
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
  const band = [
    pin([0, -0.035, 0], [0, -0.02, 0], 0.051, PLATED, 20),
    block([0.014, 0.016, 0.03], [-0.054, -0.028, 0], PLATED, 0.004),
  ];
  return [
    beam(route, [0.07, 0.085], CLADDING, 0.09, 0.42),
    clamp,
    ...rivetRow([-0.95, 1.207, 1.43], [-0.95, 1.22, 1.28], 3, IN, 0.006),
    ...move([...head, ...fine(band)], SNORKEL_TOP),
  ];
}

export function ramSnorkel(): Model {
  const vanes = times(4, (vane) => block([0.11, 0.006, 0.01], [0, 0.03 + 0.022 * vane, 0.118], POWDER_COAT, 0.002));
  return snorkel([
    block([0.125, 0.125, 0.18], [0, 0.06, 0.025], CLADDING, 0.035),
    block([0.1, 0.095, 0.02], [0, 0.062, 0.107], HOLLOW),
    ...vanes,
    ...fine(repeat([block([0.004, 0.09, 0.008], [-0.03, 0.062, 0.118], POWDER_COAT, 0.001)], 3, [0.03, 0, 0])),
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
  const turn = (segments: number) => lathe(bowl, { axis: 'y', segments });
  const wingNut = [
    pin([0, 0.15, 0], [0, 0.168, 0], 0.008, PLATED),
    block([0.044, 0.014, 0.004], [0, 0.17, 0], PLATED, 0.002),
  ];
  const ribs = around([block([0.006, 0.06, 0.005], [0.102, 0.08, 0], CLADDING, 0.002)], 8, 'y');
  return snorkel([{ ...piece(turn(20), CLADDING), fineGeometry: turn(40) }, band, ...fine([...wingNut, ...ribs])]);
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
    ...fine([
      pin([-0.055, RECEIVER_Y, -2.67], [0.055, RECEIVER_Y, -2.67], 0.008, PLATED),
      pipe(
        [
          [0.05, RECEIVER_Y, -2.67],
          [0.065, RECEIVER_Y, -2.67],
          [0.085, RECEIVER_Y - 0.03, -2.67],
        ],
        0.0075,
        PLATED,
      ),
      ...bothSides([
        plate(
          roundedRectangle(0.07, 0.08, 0.025).map(([x, z]) => [x + 0.068, z - 2.59]),
          [RECEIVER_Y - 0.034, RECEIVER_Y - 0.026],
          'y',
          POWDER_COAT,
          [circle(0.017, 12, [0.072, -2.598])],
        ),
      ]),
      pin([0.17, RECEIVER_Y + 0.02, -2.55], [0.17, RECEIVER_Y + 0.02, -2.6], 0.028, CLADDING),
    ]),
  ];
}

/** The ball slides on a drilled shank, which reaches low enough for the tallest lift. */
export function dropHitch(): Model {
  const holes = times(7, (hole) => circle(0.009, 12, [SHANK_Z, 0.28 + 0.038 * hole]));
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
  const sphere = times(10, (step): Point => {
    const angle = -0.97 + 0.24 * step;
    return [0.025 * Math.cos(angle), 0.025 * Math.sin(angle)];
  });
  const round: Point[] = [...ball.slice(0, 2), ...sphere, [0, 0.0232]];
  return [
    {
      ...piece(lathe(ball, { axis: 'y', segments: 14, crease: 70 }), ALLOY),
      fineGeometry: lathe(round, { axis: 'y', segments: 28, crease: 50 }),
    },
    ...bothSides(boltRow([0.038, -0.07, SHANK_Z - BALL_Z], [0.038, -0.02, SHANK_Z - BALL_Z], 2, OUT, 0.009, GUNMETAL)),
    ...facing(bolt(0.017, GUNMETAL), [0, -0.083, 0], DOWN),
    block([0.07, 0.03, 0.14], [0, -0.068, 0.03], ALLOY),
    block([0.076, 0.1, 0.075], [0, -0.045, SHANK_Z - BALL_Z], ALLOY),
  ];
}

export function recoveryHitch(): Model {
  return [...receiver(), ...rotate(shackle([0, RECEIVER_Y, 2.75]), [0, 180, 0])];
}

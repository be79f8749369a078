import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, move, rotate, rounded, roundedBox, tube } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { upholstered } from './upholstery.ts';
import type { Upholstery, Station } from './upholstery.ts';
import { span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';

type Cut = Pick<Station, 'width' | 'insert' | 'rise'>;
type Cover = Omit<Upholstery, 'stations'>;

const RAIL_X = 0.17;
/** Every backrest follows the driver's back, which leans this far. */
export const RECLINE_DEGREES = 18;
const RECLINE = Math.tan((RECLINE_DEGREES * Math.PI) / 180);

export function cushionY(z: number): number {
  return 0.118 + 0.17 * z;
}

export function backrestZ(y: number): number {
  return -0.135 - RECLINE * (y - 0.19);
}

function back(y: number, cut: Cut, depth = 0.085): Station {
  return { at: [backrestZ(y), y], facing: RECLINE_DEGREES, depth, ...cut };
}

function cushion(z: number, cut: Cut, depth = 0.085): Station {
  return { at: [z, cushionY(z)], facing: 98, depth, ...cut };
}

/** An upright cross-section of the headrest. */
function head(y: number, cut: Cut, depth = 0.07): Station {
  return { at: [-0.325 - 0.12 * (y - 0.75), y], facing: 6, depth, ...cut };
}

function rails(): Model {
  return bothSides([
    piece(cylinder([RAIL_X, 0.014, -0.2], [RAIL_X, 0.014, 0.32], 0.017, { sides: 6 }), TRIM.greyPlastic),
    piece(cylinder([RAIL_X, 0.02, 0.27], [RAIL_X, 0.1, 0.22], 0.014, { sides: 6 }), TRIM.plastic),
  ]);
}

/** The moulding round the cushion's frame, with the recliner's hinge and the slide bar. */
function plinth(x: number): Model {
  const valance: Point[] = [
    [-0.22, 0.03],
    [0.25, 0.04],
    [0.3, 0.115],
    [-0.06, 0.1],
    [-0.13, 0.2],
    [-0.24, 0.17],
  ];
  const bar = tube(
    [
      [0, 0.06, 0.36],
      [0.11, 0.06, 0.355],
      [0.14, 0.05, 0.28],
    ],
    0.007,
    { sides: 5, segments: 5 },
  );
  return [
    ...rails(),
    ...bothSides([
      ...atBothLevels(
        (density) =>
          piece(
            extrusion(rounded(valance, 0.04, 2 * density), [x - 0.04, x], { axis: 'x', bevel: 0.01 }),
            TRIM.plastic,
          ),
        3,
      ),
      ...atBothLevels((density) =>
        piece(cylinder([x, 0.135, -0.17], [x + 0.008, 0.135, -0.17], 0.027, { sides: 12 * density }), TRIM.darkAlloy),
      ),
      piece(roundedBox([0.014, 0.016, 0.075], 0.006, [x, 0.078, 0.13], 1), TRIM.alloy),
      piece(bar, TRIM.greyPlastic),
    ]),
  ];
}

/** The bezel of a belt slot, through both faces of a backrest. */
function beltSlot(x: number, y: number, width: number, depth: number, bezel: Surface): Model {
  const corners: Point[] = [
    [-0.4 * width, -0.022],
    [0.4 * width, -0.022],
    [width / 2, 0.022],
    [-width / 2, 0.022],
  ];
  const rim = rounded(corners, 0.016, 3);
  const hole = rim.map(([u, v]): Point => [u * (1 - 0.016 / width), v * 0.62]);
  const slot = [
    piece(extrusion(rim, [-depth - 0.012, 0.007], { holes: [hole] }), bezel),
    piece(extrusion(hole, [-depth - 0.007, 0.003]), TRIM.hollow),
  ];
  return move(rotate(slot, [-RECLINE_DEGREES, 0, 0]), [x, y, backrestZ(y)]);
}

function headrest(from: number, to: number, width: number, cover: Cover): Model {
  const stations = [
    head(from, { width: 0.94 * width, insert: 0.55 * width, rise: 0.004 }),
    head((from + to) / 2, { width, insert: 0.6 * width, rise: 0.008 }, 0.08),
    head(to, { width: 0.86 * width, insert: 0.52 * width, rise: 0.002 }, 0.065),
  ];
  const foot: Vector = [0.055, 0.56, backrestZ(0.56) - 0.05];
  const post = tube([foot, [0.055, from, -0.365]], 0.006, { segments: 5 });
  return [...upholstered({ ...cover, stations, back: cover.side }), ...bothSides([piece(post, TRIM.alloy)])];
}

export function sportSeat(): Model {
  const cover: Cover = {
    insert: (pleat) => (pleat < 5 ? TRIM.perforatedHide : TRIM.shadedHide),
    bolster: TRIM.hide,
    side: TRIM.leather,
    back: TRIM.plastic,
    piping: TRIM.darkHide,
    thread: TRIM.thread,
  };
  const base = [
    cushion(0.33, { width: 0.225, insert: 0.145, rise: 0.012 }),
    cushion(0.21, { width: 0.255, insert: 0.14, rise: 0.06 }),
    cushion(0.02, { width: 0.25, insert: 0.135, rise: 0.062 }),
    cushion(-0.15, { width: 0.22, insert: 0.13, rise: 0.02 }, 0.06),
  ];
  const backrest = [
    back(0.12, { width: 0.22, insert: 0.13, rise: 0.025 }),
    back(0.27, { width: 0.262, insert: 0.13, rise: 0.095 }),
    back(0.43, { width: 0.245, insert: 0.135, rise: 0.06 }),
    back(0.58, { width: 0.25, insert: 0.125, rise: 0.045 }, 0.08),
    back(0.69, { width: 0.15, insert: 0.095, rise: 0.014 }, 0.075),
    head(0.79, { width: 0.13, insert: 0.08, rise: 0.012 }),
    head(0.885, { width: 0.105, insert: 0.065, rise: 0.002 }, 0.06),
  ];
  return [
    ...upholstered({ ...cover, stations: base, seams: [0.8, 1.3, 1.8] }),
    ...upholstered({ ...cover, stations: backrest, seams: [1, 1.5, 2, 2.5, 3, 4.35] }),
    ...beltSlot(0, 0.665, 0.13, 0.077, TRIM.alloy),
    ...plinth(0.252),
  ];
}

export function comfortSeat(): Model {
  const cover: Cover = {
    insert: () => TRIM.quiltedHide,
    bolster: TRIM.hide,
    side: TRIM.shadedHide,
    back: TRIM.darkHide,
    piping: TRIM.darkHide,
    thread: TRIM.thread,
    detail: 3,
  };
  const base = [
    cushion(0.34, { width: 0.235, insert: 0.155, rise: 0.008 }, 0.1),
    cushion(0.21, { width: 0.258, insert: 0.155, rise: 0.034 }, 0.1),
    cushion(0.02, { width: 0.255, insert: 0.15, rise: 0.036 }),
    cushion(-0.15, { width: 0.23, insert: 0.145, rise: 0.015 }, 0.06),
  ];
  const backrest = [
    back(0.12, { width: 0.23, insert: 0.145, rise: 0.02 }, 0.1),
    back(0.28, { width: 0.262, insert: 0.15, rise: 0.06 }, 0.11),
    back(0.45, { width: 0.255, insert: 0.15, rise: 0.045 }, 0.11),
    back(0.58, { width: 0.235, insert: 0.14, rise: 0.02 }, 0.1),
    back(0.655, { width: 0.19, insert: 0.12, rise: 0.004 }, 0.09),
  ];
  return [
    ...upholstered({ ...cover, stations: base, seams: [0.7] }),
    ...upholstered({ ...cover, stations: backrest, seams: [0.9, 2.9] }),
    ...headrest(0.755, 0.875, 0.135, { ...cover, insert: () => TRIM.hide }),
    ...plinth(0.256),
  ];
}

export function classicSeat(): Model {
  const cover: Cover = {
    insert: () => TRIM.hide,
    bolster: TRIM.shadedHide,
    side: TRIM.shadedHide,
    back: TRIM.shadedHide,
    piping: TRIM.thread,
    thread: TRIM.darkHide,
    detail: 3,
  };
  const base = [
    cushion(0.32, { width: 0.215, insert: 0.15, rise: 0.01 }),
    cushion(0.14, { width: 0.25, insert: 0.155, rise: 0.045 }),
    cushion(-0.15, { width: 0.23, insert: 0.15, rise: 0.04 }, 0.06),
  ];
  const backrest = [
    back(0.12, { width: 0.235, insert: 0.15, rise: 0.07 }, 0.06),
    back(0.3, { width: 0.255, insert: 0.155, rise: 0.085 }, 0.07),
    back(0.48, { width: 0.23, insert: 0.145, rise: 0.04 }, 0.07),
    back(0.585, { width: 0.16, insert: 0.11, rise: 0.004 }, 0.07),
  ];
  return [
    ...upholstered({ ...cover, stations: base, flutes: 6 }),
    ...upholstered({ ...cover, stations: backrest, flutes: 6 }),
    ...headrest(0.73, 0.79, 0.125, cover),
    ...plinth(0.245),
  ];
}

export function truckSeat(): Model {
  const canvas = TRIM.cloth;
  const cover: Cover = {
    insert: () => TRIM.hide,
    bolster: canvas,
    side: canvas,
    back: canvas,
    piping: TRIM.hide,
    thread: TRIM.thread,
  };
  const square = { width: 0.26, insert: 0.17 };
  const base = [
    cushion(0.35, { ...square, rise: 0.014 }, 0.11),
    cushion(0.12, { ...square, rise: 0.035 }, 0.1),
    cushion(-0.15, { ...square, rise: 0.02 }, 0.06),
  ];
  const backrest = [
    back(0.12, { ...square, rise: 0.03 }, 0.1),
    back(0.33, { ...square, rise: 0.055 }, 0.1),
    back(0.53, { ...square, rise: 0.035 }, 0.1),
    back(0.66, { width: 0.24, insert: 0.165, rise: 0.012 }, 0.095),
  ];
  const webbing = span(0.3, 0.58, 4).flatMap((y) =>
    span(-0.105, 0.105, 3).map((x) =>
      piece(roundedBox([0.066, 0.028, 0.016], 0.004, [x, y, backrestZ(y) - 0.107], 1), TRIM.darkHide),
    ),
  );
  return [
    ...upholstered({ ...cover, stations: base, seams: [0.5, 1.2], flutes: 2 }),
    ...upholstered({ ...cover, stations: backrest, seams: [0.8, 1.5, 2.2], flutes: 2 }),
    ...headrest(0.76, 0.88, 0.145, cover),
    ...webbing,
    ...plinth(0.26),
  ];
}

const SHELL_DEPTH = 0.04;
/** Where the shoulder straps pass through a bucket. */
export const BELT_SLOT = { x: 0.062, y: 0.685, z: backrestZ(0.685) };

/** One moulding from the knees to the shoulders, on side mounts; `top` continues it behind the head. */
function bucket(top: Station[], cover: Cover): Model {
  const stations: Station[] = [
    cushion(0.34, { width: 0.235, insert: 0.17, rise: 0.02 }, SHELL_DEPTH),
    cushion(0.23, { width: 0.255, insert: 0.17, rise: 0.1 }, SHELL_DEPTH),
    { ...cushion(0.04, { width: 0.252, insert: 0.165, rise: 0.135 }, SHELL_DEPTH), facing: 84 },
    { at: [-0.095, 0.125], facing: 55, width: 0.25, insert: 0.16, rise: 0.185, depth: SHELL_DEPTH },
    { ...back(0.27, { width: 0.25, insert: 0.155, rise: 0.135 }, SHELL_DEPTH), facing: 28 },
    back(0.44, { width: 0.24, insert: 0.15, rise: 0.07 }, SHELL_DEPTH),
    back(0.59, { width: 0.268, insert: 0.15, rise: 0.085 }, SHELL_DEPTH),
    ...top,
  ];
  const mount = rounded(
    [
      [-0.14, 0.02],
      [0.28, 0.02],
      [0.25, 0.17],
      [0.18, 0.16],
      [0.12, 0.07],
      [0.02, 0.07],
      [-0.03, 0.15],
      [-0.1, 0.15],
    ],
    0.02,
  );
  const bolt = (z: number, y: number) => piece(cylinder([0.22, y, z], [0.254, y, z], 0.009, { sides: 6 }), TRIM.alloy);
  return [
    ...upholstered({ ...cover, stations, seams: [1.3, 3, 4.6, 6.4, 7.4], detail: 3 }),
    ...bothSides([
      ...beltSlot(BELT_SLOT.x, BELT_SLOT.y, 0.088, SHELL_DEPTH, TRIM.greyPlastic),
      piece(extrusion(mount, [0.243, 0.249], { axis: 'x', bevel: 0.001 }), TRIM.alloy),
      piece(roundedBox([0.08, 0.024, 0.44], 0.004, [0.209, 0.012, 0.07], 1), TRIM.darkAlloy),
      bolt(0.22, 0.145),
      bolt(-0.065, 0.13),
    ]),
  ];
}

export function bucketSeat(): Model {
  const top = [
    back(0.71, { width: 0.17, insert: 0.115, rise: 0.025 }, SHELL_DEPTH),
    head(0.8, { width: 0.145, insert: 0.095, rise: 0.02 }, SHELL_DEPTH),
    head(0.885, { width: 0.12, insert: 0.08, rise: 0.004 }, SHELL_DEPTH),
  ];
  const insert = (pleat: number) => (pleat === 4 ? TRIM.suede : TRIM.dyedSuede);
  return bucket(top, {
    insert,
    bolster: TRIM.suede,
    side: TRIM.carbon,
    back: TRIM.carbon,
    piping: TRIM.hide,
    thread: TRIM.thread,
  });
}

export function wingedSeat(): Model {
  const top = [
    back(0.7, { width: 0.19, insert: 0.12, rise: 0.04 }, SHELL_DEPTH),
    head(0.775, { width: 0.205, insert: 0.125, rise: 0.17 }, SHELL_DEPTH),
    head(0.855, { width: 0.205, insert: 0.125, rise: 0.18 }, SHELL_DEPTH),
    head(0.885, { width: 0.18, insert: 0.115, rise: 0.06 }, SHELL_DEPTH),
  ];
  const insert = () => TRIM.cloth;
  return bucket(top, {
    insert,
    bolster: TRIM.dyedCloth,
    side: TRIM.carbon,
    back: TRIM.carbon,
    piping: TRIM.suede,
    thread: TRIM.thread,
  });
}

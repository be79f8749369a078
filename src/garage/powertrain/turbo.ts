import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { bothSides, lathe, move, type Point, scale, times, tube } from '../../modelling/shapes.ts';
import { bolt, box, casting, rod, turned } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { BLACK, CAST, EXHAUST, GOLD, IRON, MACHINED, POLISHED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { bentPipe, coupler, flange } from '../kit/pipes.ts';
import { belt, DRIVE_PULLEY_DROP, pulley } from './accessories.ts';
import { INDUCTION } from './connections.ts';
import { THROTTLE_DROP } from './dimensions.ts';

/** The left compressor's mouth, in mm from the mount. It faces -X. */
export const TURBO_INLET: Vector = INDUCTION.compressor.at;
/** The middle of the blower's top plate. */
export const BLOWER_INLET: Vector = [0, 110, -230];

const SCROLL_RADIUS = 44;
const [COMPRESSOR_X, TURBINE_X] = [62, 146];

/** A spiral housing round the shaft. It widens toward its outlet, which points straight up on the +Z side. */
function scroll(x: number, surface: Surface) {
  const spiral = times(13, (step): Vector => {
    const [angle, radius] = [(step * Math.PI) / 6, SCROLL_RADIUS - 8 + (8 * step) / 12];
    return [x, radius * Math.sin(angle), radius * Math.cos(angle)];
  });
  const shell = tube([...spiral, [x, 56, SCROLL_RADIUS - 2]], (share) => 15 + 11 * share, { sides: 12, segments: 32 });
  return piece(shell, surface);
}

/** A turbocharger on a shaft along X, with the compressor's mouth at the origin. */
function cartridge(compressor: Surface): Model {
  const round = (profile: Point[], surface: Surface) => piece(lathe(profile, { segments: 18 }), surface);
  return [
    round(
      [
        [0, 14],
        [32, 20],
        [33, 0],
        [38, 0],
        [37, 36],
        [46, 52],
        [56, 76],
        [56, 84],
        [24, 86],
      ],
      compressor,
    ),
    round(
      [
        [26, 84],
        [28, 104],
        [24, 112],
        [48, 120],
        [48, 128],
      ],
      CAST,
    ),
    round(
      [
        [44, 126],
        [42, 170],
        [46, 172],
        [46, 182],
        [30, 182],
      ],
      IRON,
    ),
    scroll(COMPRESSOR_X, compressor),
    ...scale([scroll(TURBINE_X, IRON)], [1, -1, -1]),
    rod([30, 62, -22], [62, 62, -22], 21, GOLD),
    rod([62, 62, -22], [160, 52, -22], 3.5, MACHINED),
  ];
}

function turbo(size: number, compressor: Surface, hose: Surface): Model {
  const at = (x: number, y: number, z: number): Vector => [
    TURBO_INLET[0] + x,
    TURBO_INLET[1] + y * size,
    TURBO_INLET[2] + z * size,
  ];
  const { turbineInlet, turbineOutlet } = INDUCTION;
  const elbow = at(turbineOutlet.at[0] - TURBO_INLET[0], 0, 0);
  const outlet = (y: number) => at(COMPRESSOR_X, y, SCROLL_RADIUS - 2);
  const charge: Vector[] = [
    outlet(60),
    outlet(84),
    [136, -THROTTLE_DROP, 116],
    [40, -THROTTLE_DROP, 104],
    [2, -THROTTLE_DROP, 50],
  ];
  return [
    ...move(scale(cartridge(compressor), [1, size, size]), TURBO_INLET),
    ...coupler(outlet(58), UP, 27 * size, hose, 40),
    piece(
      tube(charge, (share) => 26 + 8 * share, { sides: 14, segments: 60, bend: 9 }),
      POLISHED,
    ),
    bentPipe([at(176, 0, 0), elbow, turbineOutlet.at], turbineOutlet.radius, EXHAUST),
    bentPipe([at(TURBINE_X, -40, 2 - SCROLL_RADIUS), turbineInlet.at], turbineInlet.radius, IRON),
    ...flange(turbineOutlet, EXHAUST),
  ];
}

/** The hose that covers the throttle's gauze. */
function throttleHose(hose: Surface): Model {
  const centre: Vector = [0, -THROTTLE_DROP, 0];
  return [
    turned(
      [
        [0, 0],
        [44, 0],
        [44, 36],
        [40, 66],
        [20, 74],
      ],
      centre,
      hose,
    ),
    turned(
      [
        [44, 8],
        [45.5, 9],
        [45.5, 19],
        [44, 20],
      ],
      centre,
      POLISHED,
    ),
  ];
}

export function singleTurboModel(size: number, compressor: Surface, hose: Surface): Model {
  return machine([...turbo(size, compressor, hose), ...throttleHose(hose)]);
}

export function twinTurboModel(hose: Surface): Model {
  return machine([...bothSides(turbo(1, MACHINED, hose)), ...throttleHose(hose)]);
}

/** A ribbed Roots case that sits down over the plenum. */
export function blowerModel(): Model {
  const [, top, middle] = BLOWER_INLET;
  const [rear, front, roof] = [middle - 190, middle + 170, top - 22];
  const drive: [number, number, number][] = [
    [0, -DRIVE_PULLEY_DROP, 58],
    [86, -130, 26],
    [0, 26, 56],
  ];
  const rib = (z: number) =>
    casting(
      [
        [z - 4, 262, -66, roof + 6, 70],
        [z + 4, 262, -66, roof + 6, 70],
      ],
      MACHINED,
    );
  return machine([
    casting(
      [
        [rear - 34, 170, -40, roof - 26, 50],
        [rear - 22, 226, -56, roof - 8, 62],
        [rear, 244, -60, roof, 66],
        [front, 244, -60, roof, 66],
        [front + 26, 220, -40, roof - 8, 58],
        [front + 40, 130, -14, roof - 20, 40],
      ],
      POLISHED,
    ),
    ...times(10, (index) => rib(rear + (index * (front - rear)) / 9)),
    box([280, 26, front - rear + 20], [0, -66, (front + rear) / 2], 8, CAST),
    box([156, 30, 290], [0, top - 15, middle], 8, BLACK),
    ...times(5, (index) => bothSides(bolt([134, -54, rear + 20 + index * 80]))).flat(),
    turned(
      [
        [44, front + 30],
        [34, 10],
        [30, 46],
      ],
      [0, 26, 0],
      POLISHED,
    ),
    rod([86, -130, -20], [86, -130, 46], 12, CAST),
    ...drive.flatMap((each) => pulley(each, [46, 106])),
    belt(drive, [50, 102]),
  ]);
}

import { fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import { around, bothSides, extrusion, move, repeat, rotate, times } from '../../modelling/shapes.ts';
import { bolt, box, casting, pairs, rod, type Section, slab, turned } from '../kit/castings.ts';
import { BACK, UP } from '../kit/directions.ts';
import { BLACK, CAST, DARK_CAST, GOLD, MACHINED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { raisedLetters } from '../kit/raised-letters.ts';
import { OUTPUT_REACH } from './dimensions.ts';

interface Case {
  length: number;
  surface: Surface;
  ribs: number;
  /** `lever` adds a shift tower on top. `hydraulic` adds an oil pan below and a control unit on top. */
  control: 'lever' | 'hydraulic';
}

const BELL_LENGTH = 150;

function starter(): Model {
  const [x, y] = [-128, 78];
  return fine([
    turned(pairs(0, -176, 28, -176, 36, -166, 36, -76), [x, y, 0], BLACK),
    turned(pairs(36, -78, 39, -76, 39, -14), [x, y, 0], CAST),
    rod([x + 18, y + 46, -130], [x + 18, y + 46, -40], 19, GOLD),
  ]);
}

/** The joint between a case's halves, with its bolts, and a plug and the maker's name on each side. */
function caseFittings(front: number, rear: number, surface: Surface): Model {
  const letters = raisedLetters('Coachwork', 16, surface === DARK_CAST ? MACHINED : DARK_CAST);
  const name = rotate(rotate(letters, [90, 0, 0]), [0, 90, 0]);
  const plate = move([slab([22, 34, 170], [0, 0, 0], surface), ...move(name, [11, 0, 0])], [100, 0, 0]);
  const bolts = times(Math.floor((front - rear) / 60), (at) => bolt([108, -41, rear + 30 + 60 * at], UP, 5)).flat();
  return fine([
    slab([236, 14, front - rear], [0, -48, (front + rear) / 2], surface),
    ...move([...plate, ...rotate(plate, [0, 180, 0])], [0, 18, (front + rear) / 2]),
    ...bothSides([...bolts, ...bolt([86, -20, rear - 14], [1, 0, -0.6], 10)]),
  ]);
}

/** The flange at the end of the tail, and the sliding yoke that reaches the propeller shaft. */
function output(length: number): Model {
  const end = -OUTPUT_REACH;
  const yoke = pairs(0, end, 44, end, 44, end + 12, 24, end + 22, 24, 30 - length);
  return [turned(yoke, [0, 0, 0], MACHINED), rod([0, 0, 22 - length], [0, 0, 52 - length], 46, DARK_CAST)];
}

function bell(surface: Surface): Model {
  const web = extrusion(
    [
      [-14, 140],
      [-14, 157],
      [-BELL_LENGTH, 112],
      [-BELL_LENGTH, 90],
    ],
    [-4, 4],
    { axis: 'x' },
  );
  return [
    turned(
      [
        [96, -BELL_LENGTH],
        [130, -84],
        [146, -14],
        [160, -14],
        [160, 0],
        [140, 0],
        [120, -50],
      ],
      [0, 0, 0],
      surface,
    ),
    turned(
      [
        [120, -50],
        [0, -50],
      ],
      [0, 0, 0],
      DARK_CAST,
    ),
    rod([0, 0, -52], [0, 0, 0], 14, MACHINED),
    ...around([piece(web, surface), ...rotate(bolt([0, 153, -14], BACK, 5), [0, 0, 22.5])], 8, 'z'),
    ...starter(),
  ];
}

function inlineCase({ length, surface, ribs, control }: Case): Model {
  const [front, rear] = [20 - BELL_LENGTH, -length * 0.72];
  const rib = (z: number) =>
    casting(
      [
        [z - 4, 216, -128, 112, 64],
        [z + 4, 216, -128, 112, 64],
      ],
      surface,
    );
  const ribAt = (index: number) => rear + ((front - rear - 30) * index) / ribs;
  const middle = (front + rear) / 2;
  return [
    casting(
      [
        [30 - length, 76, -38, 38, 34],
        [rear - 50, 116, -66, 58, 46],
        [rear, 196, -118, 102, 60],
        ...times(ribs, (index): Section => [ribAt(index + 0.5), 200, -120, 104, 60]),
        [front, 200, -120, 104, 60],
      ],
      surface,
    ),
    ...times(ribs, (index) => rib(ribAt(index))),
    ...caseFittings(front - 24, rear, surface),
    ...output(length),
    ...(control === 'lever'
      ? [
          box([70, 50, 220], [0, 92, rear - 20], 10, DARK_CAST),
          rod([0, 110, rear - 90], [0, 136, rear - 90], 22, MACHINED),
        ]
      : [
          box([230, 44, front - rear - 30], [0, -126, middle], 12, BLACK),
          box([120, 36, 170], [0, 116, middle], 10, BLACK),
        ]),
  ];
}

/** The final drive lies on +X, beside and below the gears. */
function transaxleCase({ length, surface, ribs, control }: Case): Model {
  const rib = casting(
    [
      [-4, 236, -126, 118, 80],
      [4, 236, -126, 118, 80],
    ],
    surface,
  );
  rib.geometry.translate(0, 0, 40 - length);
  return [
    casting(
      [
        [-length, 150, -84, 76, 56],
        [24 - length, 216, -116, 108, 76],
        [-110, 222, -118, 110, 76],
      ],
      surface,
    ),
    ...repeat([rib], ribs, [0, 0, 160 / ribs]),
    ...move(around(bolt([0, 62, 0], BACK), 8, 'z'), [0, -4, -length]),
    ...fine(turned(pairs(0, -12, 34, -12, 40, 0), [0, -4, -length], DARK_CAST)),
    turned(
      [
        [0, -210],
        [34, -210],
        [36, -170],
        [84, -130],
        [98, -60],
        [98, -20],
        [40, 0],
        [0, 0],
      ],
      [150, -70, 0],
      surface,
    ),
    control === 'lever'
      ? rod([0, 90, -230], [0, 150, -230], 32, BLACK)
      : box([150, 50, 170], [0, 128, -230], 10, BLACK),
  ];
}

interface Gearbox extends Pick<GaragePart, 'identity' | 'guid' | 'name' | 'price' | 'massKg'> {
  layout: 'longitudinal' | 'transverse';
  /** Decides the cabin's pedals and lever. */
  shift: 'manual' | 'sequential' | 'dual-clutch' | 'automatic';
  bellhousings: string[];
  ratedTorqueNm: number;
  ratios: number[];
  shiftS: number;
  housing: Case;
}

function gearbox({
  layout,
  shift,
  bellhousings,
  ratedTorqueNm,
  ratios,
  shiftS,
  housing,
  ...part
}: Gearbox): GaragePart {
  const body = layout === 'transverse' ? transaxleCase : inlineCase;
  return {
    ...part,
    summary: `Rated ${ratedTorqueNm} Nm · ${bellhousings.join(', ')}`,
    fits: ['gearbox'],
    tags: [layout],
    specs: { bellhousings, ratedTorqueNm, shift },
    sections: { gearbox: { ratios, shiftS } },
    shape: () => machine([...bell(housing.surface), ...body(housing)]),
    pictureFrom: [1, 0.55, -0.5],
  };
}

// prettier-ignore
export const gearboxes: GaragePart[] = [
  gearbox({
    identity: 'parts.Manual6', guid: 'rqps', name: '6-speed manual', price: 3200, massKg: 52, layout: 'longitudinal', shift: 'manual',
    bellhousings: ['V-series', 'I-series'], ratedTorqueNm: 620, ratios: [3.63, 2.19, 1.52, 1.19, 1, 0.79], shiftS: 0.3,
    housing: { length: 680, surface: CAST, ribs: 4, control: 'lever' },
  }),
  gearbox({
    identity: 'parts.DualClutch7', guid: '48oa', name: '7-speed dual-clutch', price: 8900, massKg: 78, layout: 'longitudinal', shift: 'dual-clutch',
    bellhousings: ['V-series', 'I-series', 'GT'], ratedTorqueNm: 900, ratios: [3.91, 2.44, 1.71, 1.3, 1.04, 0.85, 0.68], shiftS: 0.06,
    housing: { length: 720, surface: MACHINED, ribs: 8, control: 'hydraulic' },
  }),
  gearbox({
    identity: 'parts.Sequential6', guid: '6dvl', name: '6-speed sequential', price: 14500, massKg: 41, layout: 'longitudinal', shift: 'sequential',
    bellhousings: ['V-series', 'I-series', 'GT', 'Compact'], ratedTorqueNm: 1300, ratios: [2.92, 2.05, 1.56, 1.24, 1, 0.8], shiftS: 0.04,
    housing: { length: 600, surface: GOLD, ribs: 9, control: 'lever' },
  }),
  gearbox({
    identity: 'parts.TruckAuto', guid: 'aj3b', name: '8-speed automatic', price: 4800, massKg: 92, layout: 'longitudinal', shift: 'automatic',
    bellhousings: ['Truck', 'V-series'], ratedTorqueNm: 800, ratios: [4.71, 3.14, 2.11, 1.67, 1.29, 1, 0.84, 0.67], shiftS: 0.25,
    housing: { length: 750, surface: CAST, ribs: 4, control: 'hydraulic' },
  }),
  gearbox({
    identity: 'parts.TruckManual', guid: '0kbl', name: 'Heavy-duty manual', price: 4200, massKg: 84, layout: 'longitudinal', shift: 'manual',
    bellhousings: ['Truck', 'V-series', 'I-series'], ratedTorqueNm: 1100, ratios: [5.1, 2.9, 1.8, 1.27, 1, 0.72], shiftS: 0.45,
    housing: { length: 740, surface: DARK_CAST, ribs: 6, control: 'lever' },
  }),
  gearbox({
    identity: 'parts.Transaxle6', guid: 'qalh', name: '6-speed transaxle', price: 2400, massKg: 46, layout: 'transverse', shift: 'manual',
    bellhousings: ['Compact'], ratedTorqueNm: 420, ratios: [3.36, 2.09, 1.47, 1.1, 0.88, 0.73], shiftS: 0.3,
    housing: { length: 360, surface: CAST, ribs: 3, control: 'lever' },
  }),
  gearbox({
    identity: 'parts.Transaxle7', guid: 'knkt', name: 'Dual-clutch transaxle', price: 5600, massKg: 68, layout: 'transverse', shift: 'dual-clutch',
    bellhousings: ['Compact'], ratedTorqueNm: 580, ratios: [3.4, 2.3, 1.65, 1.24, 0.98, 0.8, 0.66], shiftS: 0.06,
    housing: { length: 360, surface: MACHINED, ribs: 6, control: 'hydraulic' },
  }),
];

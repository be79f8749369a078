import { type Model, piece, type Surface } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import {
  circle,
  cylinder,
  lathe,
  lift,
  loft,
  move,
  type Point,
  repeat,
  rotate,
  roundedRectangle,
  times,
  bothSides,
} from '../../modelling/shapes.ts';
import { bolt, box, casting, rod, turned } from '../kit/castings.ts';
import { BLACK, CARBON, MACHINED, POLISHED, RED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { TURBO_INLET } from './turbo.ts';

/** The length of a turbo's intake. It runs along -X and is long enough to reach the second turbo of a pair. */
const SPAN = 2 * TURBO_INLET[0];

function collar(x: number): Model {
  return [rod([x - 22, 0, 0], [x + 22, 0, 0], 47, BLACK), rod([x - 5, 0, 0], [x + 5, 0, 0], 49, MACHINED)];
}

function pleats([fromX, fromRadius]: Point, [toX, toRadius]: Point, surface: Surface) {
  const ring = (x: number, radius: number) =>
    circle(1, 64).map(([u, v], fold) => lift([u * (radius - 6 * (fold % 2)), v * (radius - 6 * (fold % 2))], x, 'x'));
  return piece(loft([ring(fromX, fromRadius), ring(toX, toRadius)], { caps: false, crease: 20 }), surface);
}

function airbox(): Model {
  const shell = casting(
    [
      [20, 84, -42, 42, 38],
      [44, 116, -66, 56, 30],
      [SPAN - 44, 116, -66, 56, 30],
      [SPAN - 20, 84, -42, 42, 38],
    ],
    BLACK,
  );
  const lid = [
    box([124, 9, SPAN - 84], [0, 14, SPAN / 2], 3, BLACK),
    ...repeat([box([70, 8, 8], [0, 56, 75], 3, MACHINED)], 5, [0, 0, 25]),
  ];
  return [...rotate([shell, ...lid], [0, -90, 0]), ...collar(-6), ...collar(6 - SPAN)];
}

function coneFilter(): Model {
  return [
    ...collar(-6),
    rod([-28, 0, 0], [-46, 0, 0], 64, BLACK),
    pleats([-44, 62], [-206, 46], RED),
    piece(cylinder([-204, 0, 0], [-220, 0, 0], 49, { sides: 20, bevel: 5 }), POLISHED),
  ];
}

function carbonDrum(): Model {
  const drum: Point[] = [
    [42, 20 - SPAN],
    [58, 44 - SPAN],
    [62, 64 - SPAN],
    [62, -64],
    [58, -44],
    [42, -20],
  ];
  return [
    piece(lathe(drum, { segments: 24 }), CARBON),
    ...[-76, 76 - SPAN].map((x) => piece(cylinder([x - 5, 0, 0], [x + 5, 0, 0], 64, { sides: 24 }), RED)),
    ...collar(-6),
    ...collar(6 - SPAN),
  ];
}

function flatFilter(): Model {
  return [
    box([190, 24, 320], [0, -9, 0], 10, RED),
    box([198, 8, 328], [0, 3, 0], 4, BLACK),
    ...repeat([box([8, 6, 280], [-72, 7, 0], 2, MACHINED)], 7, [24, 0, 0]),
  ];
}

function stacks(): Model {
  const trumpet = lathe(
    [
      [27, 10],
      [26, 60],
      [30, 88],
      [38, 104],
      [37, 110],
      [29, 104],
      [24, 84],
    ],
    { axis: 'y', segments: 20, crease: 70 },
  );
  const one = [piece(trumpet, POLISHED), rod([0, 12, 0], [0, 86, 0], 25, BLACK)];
  return [box([164, 16, 310], [0, 8, 0], 5, RED), ...bothSides(repeat(move(one, [40, 0, -117]), 4, [0, 0, 78]))];
}

function scoop(): Model {
  const ring = (z: number, width: number, bottom: number, top: number) =>
    roundedRectangle(width, top - bottom, 62, 5).map(([x, y]) => lift([x, y + (top + bottom) / 2], z, 'z'));
  const shell = [
    ring(-190, 70, 70, 104),
    ring(-170, 140, 56, 134),
    ring(-90, 200, 52, 170),
    ring(30, 250, 62, 192),
    ring(150, 290, 86, 200),
    ring(196, 296, 92, 200),
    ring(200, 286, 97, 195),
  ];
  const butterfly = (x: number) => [
    turned(
      [
        [45, 0],
        [45, 14],
        [40, 14],
        [39, 2],
      ],
      [x, 146, 198],
      POLISHED,
    ),
    turned(
      [
        [40, 4],
        [0, 5],
      ],
      [x, 146, 198],
      RED,
    ),
  ];
  return [
    piece(loft(shell, { crease: 50 }), POLISHED),
    box([140, 84, 250], [0, 40, -10], 16, BLACK),
    box([166, 10, 296], [0, 5, 0], 4, MACHINED),
    ...times(4, (index) => bothSides(bolt([76, 9, index * 84 - 126]))).flat(),
    ...[-92, 0, 92].flatMap(butterfly),
    rod([-140, 146, 206], [140, 146, 206], 3, MACHINED),
  ];
}

function intake(build: () => Model, topMm: number, part: Omit<GaragePart, 'fits'>): GaragePart {
  return {
    ...part,
    fits: ['intake'],
    specs: { topMm },
    shape: () => machine(build()),
    pictureFrom: [-0.7, 0.6, 1],
  };
}

const ANY_TURBO = ['single-turbo-intake', 'twin-turbo-intake'];
const BLOWER = ['blower-intake'];

function gain(factor: number) {
  return { engine: { '$*torqueScale': factor } };
}

export const intakes: GaragePart[] = [
  intake(airbox, 0, {
    identity: 'parts.Airbox',
    guid: '5b1y',
    name: 'Airbox',
    summary: 'Sealed and quiet',
    tags: ANY_TURBO,
    price: 120,
    massKg: 2.2,
  }),
  intake(coneFilter, 0, {
    identity: 'parts.ConeFilter',
    guid: '6h7w',
    name: 'Cone filter',
    summary: 'Open element · 1% more torque',
    tags: ['single-turbo-intake'],
    price: 190,
    massKg: 0.9,
    sections: gain(1.01),
  }),
  intake(carbonDrum, 0, {
    identity: 'parts.CarbonIntake',
    guid: '8hz3',
    name: 'Carbon intake',
    summary: 'Cold air · 2% more torque',
    tags: ANY_TURBO,
    price: 780,
    massKg: 1.2,
    sections: gain(1.02),
  }),
  intake(flatFilter, 10, {
    identity: 'parts.FlatFilter',
    guid: 'h99z',
    name: 'Low filter',
    summary: 'Finned lid · 10 mm tall',
    tags: BLOWER,
    price: 160,
    massKg: 1.6,
  }),
  intake(stacks, 110, {
    identity: 'parts.VelocityStacks',
    guid: 'mny9',
    name: 'Velocity stacks',
    summary: '110 mm tall · 2% more torque',
    tags: BLOWER,
    price: 940,
    massKg: 3.4,
    sections: gain(1.02),
  }),
  intake(scoop, 200, {
    identity: 'parts.BlowerScoop',
    guid: 'un71',
    name: 'Butterfly scoop',
    summary: '200 mm tall · 3% more torque',
    tags: BLOWER,
    price: 720,
    massKg: 4.5,
    sections: gain(1.03),
  }),
];

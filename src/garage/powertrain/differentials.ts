import type { RangeVariable } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import { around, bothSides, circle, lathe, times } from '../../modelling/shapes.ts';
import { bolt, box, casting, pairs, rod, turned } from '../kit/castings.ts';
import { BLUE, CAST, DARK_CAST, GOLD, MACHINED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';

function housing(surface: Surface): Model {
  const half = lathe(
    [
      [96, 0],
      [94, 34],
      [84, 50],
      [66, 62],
      [60, 74],
      [42, 84],
      [38, 118],
      [22, 120],
    ],
    { segments: 20 },
  );
  const flange = lathe(
    [
      [22, 118],
      [22, 136],
      [50, 136],
      [50, 146],
      [0, 146],
    ],
    { segments: 18 },
  );
  return [
    ...bothSides([
      piece(half, surface),
      piece(flange, MACHINED),
      ...around([rod([140, 36, 0], [150, 36, 0], 6, DARK_CAST)], 4),
    ]),
    turned(
      [
        [72, 40],
        [52, 104],
        [40, 132],
        [24, 134],
        [24, 140],
        [46, 140],
        [46, 150],
        [0, 150],
      ],
      [0, -16, 0],
      surface,
    ),
  ];
}

function cover(surface: Surface, depth: number): Model {
  const bolts = pairs(68, -50, 72, 0, 68, 50, 34, 89, 34, -89).flatMap(([x, y]) => bolt([x, y, -66], [0, 0, -1], 4));
  const lid = casting(
    [
      [-depth, 100, -62, 62, 30],
      [16 - depth, 132, -82, 82, 36],
      [-66, 136, -86, 86, 36],
      [-66, 156, -96, 96, 40],
      [-54, 156, -96, 96, 40],
    ],
    surface,
  );
  return [lid, ...bothSides(bolts), ...bolt([0, -24, -depth], [0, 0, -1], 10)];
}

function fins(): Model {
  return times(7, (fin) => box([5, 130, 44], [(fin - 3) * 16, 0, -116], 2, MACHINED));
}

function coverNuts(): Model {
  return circle(46, 8).map(([x, y]) => rod([x * 0.85, y * 1.1, -150], [x * 0.85, y * 1.1, -130], 7, MACHINED));
}

function geared(range: Pick<RangeVariable, 'min' | 'max'>): Pick<GaragePart, 'variables' | 'sections'> {
  return {
    variables: [{ name: 'finalDrive', label: 'Final drive', unit: ':1', step: 0.05, default: 3.7, ...range }],
    sections: { drivetrain: { finalDrive: '$finalDrive' } },
  };
}

function differential(build: () => Model, part: Omit<GaragePart, 'fits'>): GaragePart {
  return { ...part, fits: ['differential'], shape: () => machine(build()), pictureFrom: [0.8, 0.5, -1] };
}

export const differentials: GaragePart[] = [
  differential(() => [...housing(DARK_CAST), ...cover(CAST, 112)], {
    identity: 'parts.OpenDiff',
    guid: 'pfv9',
    name: 'Open differential',
    summary: 'Standard final drive',
    price: 650,
    massKg: 28,
  }),
  differential(() => [...housing(CAST), ...cover(BLUE, 116), ...fins()], {
    identity: 'parts.LimitedSlipDiff',
    guid: 'q0a6',
    name: 'Limited-slip differential',
    summary: 'Final drive 3.15 to 4.30',
    price: 1750,
    massKg: 32,
    ...geared({ min: 3.15, max: 4.3 }),
  }),
  differential(() => [...housing(MACHINED), ...cover(GOLD, 140), ...coverNuts()], {
    identity: 'parts.QuickChangeDiff',
    guid: 'yhyn',
    name: 'Quick-change differential',
    summary: 'Final drive 2.50 to 5.50',
    price: 3900,
    massKg: 36,
    ...geared({ min: 2.5, max: 5.5 }),
  }),
];

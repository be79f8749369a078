import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, loft, move, repeat, rotate, rounded, roundedRectangle } from '../../modelling/shapes.ts';
import { tube, type Point } from '../../modelling/shapes.ts';
import { dish } from '../body/dish.ts';
import { ease, ledge, smoothMax, type Field } from '../body/field.ts';
import { numberPlate, onSurface } from '../body/fittings.ts';
import { grille, slats } from '../body/grille.ts';
import { parkingSensor } from '../body/hardware.ts';
import { AHEAD, OUT } from '../kit/directions.ts';
import { probe } from '../body/probe.ts';
import { FRONT, type Region } from '../body/region.ts';
import { PAINT } from '../body/surfaces.ts';
import { drapeEvenly, stripSection, sweep } from '../body/sweep.ts';
import { flank, fromArch, nose } from './blueprint.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, BUMPER, CLADDING, GUNMETAL, HOLLOW, inlaid, POWDER_COAT, RECOVERY_RED } from './finishes.ts';
import { boltRow, flange, PLATED, weld } from './fixings.ts';
import { bumperMoulding } from './flares.ts';
import { RAIL_X } from './frame.ts';
import { BUMPER_Y, meshed } from './seams.ts';

const TOP_Y = BUMPER_Y - 0.005;
/** The shelf of the steel bumper, which its winch and lamps stand on. */
export const SHELF = { y: TOP_Y, z: 2.72 };

const [MOUTH, POCKET] = [
  dish(
    [
      [-0.42, 0.69],
      [-0.49, 0.555],
      [0.49, 0.555],
      [0.42, 0.69],
    ],
    0.03,
  ),
  dish(
    [
      [0.6, 0.585],
      [0.81, 0.6],
      [0.81, 0.7],
      [0.56, 0.69],
    ],
    0.03,
  ),
];
const jaw = (x: number, y: number) => 0.9 * (0.47 + 0.5 * (0.72 - y) - x);

const moulded: Field = (x, y, z) => {
  const chin = 1.6 * Math.max(0.56 - y, 0) ** 1.6;
  const relief = 0.025 * ledge(jaw(x, y), 0.04) - 0.045 * MOUTH.depth(x, y) - 0.03 * POCKET.depth(x, y);
  const face = nose(x, y) + 0.045 * ease(x, 1.15, 0.6) + relief - chin;
  const outer = smoothMax(0.85 * (z - face), 0.92 * (x - flank(y, z)), 0.095);
  const slab = smoothMax(
    smoothMax(outer, y - TOP_Y, 0.03 + 0.02 * ease(z, 2.4, 2.6)),
    0.4 + 0.09 * ease(x, 0.3, 0.9) - y,
    0.035,
  );
  return smoothMax(slab, Math.max(-fromArch(y, z), 2.1 - z), 0.012);
};

/** An eye that faces forward, with a shackle hanging from it. */
export function shackle(at: Vector): Model {
  // prettier-ignore
  const side: Vector[] = [[0.025, 0, 0.03], [0.025, -0.025, 0.034], [0.038, -0.058, 0.04], [0.022, -0.087, 0.045]];
  const bow = (sides: number, segments: number) => tube(across(side), 0.01, { sides, segments });
  const eye = pin([0.015, 0, 0.03], [0.035, 0, 0.03], 0.019, RECOVERY_RED);
  const model = [
    { ...piece(bow(6, 12), RECOVERY_RED), fineGeometry: bow(12, 32) },
    block([0.026, 0.055, 0.09], [0, 0, 0.012], POWDER_COAT, 0.014),
    pin([-0.04, 0, 0.03], [0.042, 0, 0.03], 0.011, PLATED),
    ...fine([...bothSides([eye]), block([0.02, 0.022, 0.008], [0.05, 0, 0.03], PLATED, 0.004)]),
  ];
  return move(model, at);
}

export function standardBumper(): Model {
  const ahead =
    (region: (x: number, y: number) => number): Region =>
    (x, y, z) =>
      Math.max(region(x, y), 2.42 - z);
  const creases = [MOUTH.rim, POCKET.rim, jaw].map((line) => ({ line, where: ahead(() => -1) }));
  const skin = meshed({ field: moulded, creases }, [
    [0, 0.36, 2.06],
    [1, 0.8, 2.74],
  ]);
  const silver: Surface = { material: 'satin', colour: '#9a9ea4' };
  const areas: [Region, Surface][] = [
    [ahead((x, y) => -0.008 - Math.max(MOUTH.rim(x, y), POCKET.rim(x, y))), HOLLOW],
    [ahead((x, y) => Math.max(y - 0.535, x - 0.3 - 1.2 * (y - 0.4))), silver],
    [(x, y, z) => Math.min(-jaw(x, y), y - 0.565, fromArch(y, z) - 0.05), CLADDING],
  ];
  const bars = grille(moulded, FRONT, {
    opening: (x, y) => 0.012 - Math.max(MOUTH.rim(x, y), POCKET.rim(x, y)),
    pattern: slats(
      [
        [0, 0.6],
        [0.84, 0.68],
      ],
      0.036,
    ),
    setBack: -0.022,
    bar: [0.014, 0.022],
    surface: POWDER_COAT,
  });
  const onBumper = (x: number, y: number) => probe(moulded, FRONT, x, y);
  const sensors = [
    ...onSurface(parkingSensor(CLADDING), onBumper(0.36, 0.722)),
    ...onSurface(parkingSensor(), onBumper(0.74, 0.725)),
  ];
  const skidRibs = [0.07, 0.21].map((x) => {
    const line = drapeEvenly(
      moulded,
      FRONT,
      [
        [1.25 * x, 0.52],
        [x, 0.42],
      ],
      0.02,
    );
    return piece(sweep(line, stripSection(0.055, [-0.004, 0.009], 0.008), { solid: true }), silver);
  });
  const gasket = plate(
    [
      [0, 2.2],
      [0.9, 2.2],
      [0.84, 2.41],
      [0.7, 2.52],
      [0, 2.58],
    ],
    [TOP_Y - 0.005, BUMPER_Y + 0.005],
    'y',
    HOLLOW,
  );
  return [
    ...bothSides([
      gasket,
      ...inlaid(skin, areas, PAINT, BUMPER),
      ...bars,
      ...bumperMoulding(0.5),
      ...sensors,
      ...fine(skidRibs),
    ]),
    ...move(numberPlate(0.05, 'satin'), [0, 0.63, 2.685]),
  ];
}

/** A folded plate between the wheel openings. Each station is x, the z of its back and face, and its lower edge. */
function steelShell(): Model {
  const stations = [
    [0.955, 2.19, 2.36, 0.69],
    [0.86, 2.22, 2.58, 0.63],
    [0.5, 2.3, 2.72, 0.53],
    [0.4, 2.3, 2.8, 0.5],
  ] as const;
  const shell = (isFine: boolean) => {
    const rings = stations.map(([x, back, face, foot]) => {
      const section: Point[] = [
        [back, TOP_Y],
        [face - 0.04, TOP_Y],
        [face, TOP_Y - 0.035],
        [face, (TOP_Y + foot) / 2 - 0.03],
        [face - 0.08, foot],
        [back + 0.03, foot],
      ];
      return (isFine ? rounded(section, 0.006, 2) : section).map(([z, y]) => new Vector3(x, y, z));
    });
    // A ring close to each side of a fold keeps the faces flat and gives the fold a highlight.
    const folded = rings.flatMap((ring, index) =>
      [rings[index - 1], rings[index + 1] ?? ring.map((point) => point.clone().setX(0))].map((other = ring) =>
        ring.map((point, corner) => point.clone().lerp(other[corner] ?? point, 0.03)),
      ),
    );
    const left = (isFine ? folded : rings).map((ring) => ring.map((point) => point.toArray()));
    const right = left.toReversed().map((ring) => ring.map(([x, y, z]): Vector => [-x, y, z]));
    return loft([...left, ...right], { crease: isFine ? 50 : 12 });
  };
  return [{ ...piece(shell(false), POWDER_COAT), fineGeometry: shell(true) }];
}

/** A slotted cover on the wing of the steel bumper, which stands at an angle. */
function wingVent(): Model {
  const slot = plate(roundedRectangle(0.022, 0.06, 0.01), [0, 0.0065], 'z', HOLLOW);
  const cover = [...flange([0.24, 0.09], [0, 0, 0], AHEAD), ...repeat(move([slot], [-0.072, 0, 0]), 5, [0.036, 0, 0])];
  return fine(move(rotate(cover, [0, 21.25, 0]), [0.66, 0.68, 2.658]));
}

function skidPlate(topZ: number, topY: number): Model {
  const holes = [-0.24, -0.12, 0, 0.12, 0.24].map((x) => circle(0.028, 16, [x, -0.14]));
  const bolts = boltRow([-0.34, -0.04, 0], [0.34, -0.04, 0], 4, AHEAD, 0.009, GUNMETAL);
  const swage = block([0.036, 0.24, 0.016], [-0.18, -0.33, 0], ALLOY, 0.007);
  const sheet = plate(
    rounded(
      [
        [-0.42, 0],
        [-0.33, -0.5],
        [0.33, -0.5],
        [0.42, 0],
      ],
      0.03,
    ),
    [-0.008, 0],
    'z',
    ALLOY,
    holes,
  );
  return move(rotate([sheet, ...bolts, ...fine(repeat([swage], 4, [0.12, 0, 0]))], [62, 0, 0]), [0, topY, topZ]);
}

export function steelBumper(): Model {
  const hoop = pipe(
    across([
      [0.47, TOP_Y - 0.02, 2.68],
      [0.42, 1.17, 2.7],
    ]),
    0.027,
    POWDER_COAT,
    0.1,
  );
  const wing = pipe(
    [
      [0, 0.925, 2.72],
      [0.45, 0.925, 2.7],
      [0.8, 0.925, 2.62],
      [0.85, TOP_Y - 0.02, 2.5],
    ],
    0.021,
    POWDER_COAT,
    0.1,
  );
  return [
    ...steelShell(),
    hoop,
    ...bothSides([
      wing,
      ...shackle([0.34, 0.66, 2.8]),
      ...flange([0.085, 0.11], [0.34, 0.665, 2.8], AHEAD),
      ...weld([0.4675, TOP_Y, 2.681], [0.42, 1.17, 2.7], 0.027),
      ...weld([0.845, TOP_Y, 2.512], [0.8, 0.925, 2.62], 0.021),
      ...weld([0.47, 0.925, 2.693], [0.8, 0.925, 2.62], 0.021),
      ...weld([0.428, 0.925, 2.699], [0, 0.925, 2.72], 0.021),
      ...wingVent(),
    ]),
    ...skidPlate(2.73, 0.51),
    ...move(rotate(numberPlate(0.02, 'satin'), [18, 0, 0]), [0, 0.56, 2.79]),
  ];
}

export function tubeBumper(): Model {
  const tubes: Vector[][] = [
    across([
      [0.93, 0.725, 2.24],
      [0.86, 0.725, 2.54],
      [0.45, 0.725, 2.72],
    ]),
    across([
      [0.82, 0.72, 2.55],
      [0.42, 0.56, 2.72],
    ]),
    across([
      [0.4, 0.725, 2.72],
      [0.33, 0.86, 2.76],
    ]),
  ];
  const stays = [
    pipe(
      [
        [0.4, 0.725, 2.72],
        [0.4, 0.56, 2.72],
      ],
      0.022,
      POWDER_COAT,
    ),
    beam(
      [
        [RAIL_X, 0.6, 2.44],
        [0.4, 0.64, 2.72],
      ],
      [0.03, 0.12],
      POWDER_COAT,
    ),
  ];
  return [
    ...tubes.map((corners) => pipe(corners, 0.028, POWDER_COAT)),
    ...bothSides([
      ...stays,
      ...weld([0.4, 0.703, 2.72], [0.4, 0.56, 2.72], 0.022),
      ...weld([0.4, 0.587, 2.72], [0.4, 0.725, 2.72], 0.022),
      ...weld([0.389, 0.746, 2.726], [0.33, 0.86, 2.76], 0.028),
      ...boltRow([0.432, 0.58, 2.5], [0.429, 0.64, 2.54], 2, OUT, 0.009),
    ]),
    ...skidPlate(2.74, 0.55),
    ...move(numberPlate(0.03, 'satin'), [0, 0.642, 2.755]),
  ];
}

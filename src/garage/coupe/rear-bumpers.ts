import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, lift, loft, move, rotate, times, type Point } from '../../modelling/shapes.ts';
import { dish, type Dish } from '../body/dish.ts';
import { numberPlate } from '../body/fittings.ts';
import { grille, honeycomb, slats } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { prisms } from '../body/lamp.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { CARBON, PIANO_BLACK, PLASTIC } from '../body/surfaces.ts';
import { parkingSensors } from './badges.ts';
import { BODY, floorHeight, sculpted } from './blueprint.ts';
import { plate } from './plates.ts';
import { ARCH_LIPS, cutPanel, STRIPES } from './seams.ts';
import { DARK_ALLOY, DARK_MESH, RUBY, TRIM_DETAIL } from './trim.ts';

const PLATE_Y = 0.565;
const REFLECTOR: Surface = { material: 'gloss', colour: '#4a0306' };
const REFLECTOR_HEIGHT = 0.02;
const REFLECTOR_PRISMS = {
  width: [REFLECTOR_HEIGHT, REFLECTOR_HEIGHT] satisfies Point,
  depth: 0.001,
  pitch: 0.007,
  surface: { ...RUBY, material: 'metal' } satisfies Surface,
};
/** Where the tailpipes leave the valance. */
export const TAILPIPE = { x: 0.55, y: 0.335 };

interface Fittings {
  vents: Intake[];
  /** The two ends of the reflector's centre line. */
  reflector: [Point, Point];
  sensors: Point[];
}

function bumper(plateRecess: Dish, { vents, reflector, sensors }: Fittings): Model {
  const body = sculpted({
    tail: (x, y) => -0.028 * plateRecess.depth(x, y),
    creases: [{ line: plateRecess.rim, where: (_x, _y, z) => z + 2 }],
  });
  const finish = { stripes: STRIPES, flanged: ARCH_LIPS };
  const plateZ = probe(body.field, REAR, 0, PLATE_Y + 0.03).position.z - 0.006;
  return [
    ...bothSides([
      ...piercedPanel(cutPanel('rearBumper', body), [...vents, reflectorPocket(...reflector)], finish),
      ...fine(prisms(body.field, REAR, { ...REFLECTOR_PRISMS, path: reflector })),
      ...parkingSensors(body.field, REAR, sensors),
    ]),
    ...move(rotate(numberPlate(0.035), [0, 180, 0]), [0, PLATE_Y, plateZ]),
  ];
}

function reflectorPocket([fromX, fromY]: Point, [toX, toY]: Point): Intake {
  const [half, margin] = [REFLECTOR_HEIGHT / 2 + 0.002, 0.003];
  const opening = outline(
    [fromX - margin, fromY - half, 0.005],
    [toX + margin, toY - half, 0.005],
    [toX + margin, toY + half, 0.005],
    [fromX - margin, fromY + half, 0.005],
  );
  return { view: REAR, opening, depth: 0.003, floor: REFLECTOR };
}

export function touringRearBumper(): Model {
  return bumper(
    dish(
      [
        [-0.3, 0.47],
        [0.33, 0.47],
        [0.44, 0.668],
        [-0.3, 0.668],
      ],
      0.06,
    ),
    {
      vents: [],
      reflector: [
        [0.57, 0.511],
        [0.785, 0.499],
      ],
      sensors: [
        [0.47, 0.54],
        [0.83, 0.54],
      ],
    },
  );
}

export function ventedRearBumper(): Model {
  const vent = outline(
    [0.5, 0.6, 0.01],
    [0.7, 0.52, 0.06],
    [0.825, 0.36, 0.01],
    [0.84, 0.635, 0.03],
    [0.52, 0.645, 0.01],
  );
  const mesh = honeycomb(
    [
      [0.48, 0.34],
      [0.86, 0.66],
    ],
    0.046,
    0.028,
  );
  return bumper(
    dish(
      [
        [-0.3, 0.47],
        [0.47, 0.47],
        [0.35, 0.668],
        [-0.3, 0.668],
      ],
      0.06,
    ),
    {
      vents: [
        {
          view: REAR,
          opening: vent,
          depth: 0.05,
          insert: PIANO_BLACK,
          bars: [{ pattern: mesh, setBack: 0.018, bar: [0.009, 0.01], surface: DARK_MESH }],
        },
      ],
      reflector: [
        [0.51, 0.487],
        [0.65, 0.487],
      ],
      sensors: [[0.47, 0.56]],
    },
  );
}

const PIPE_POCKET: Intake = {
  view: REAR,
  opening: boxOutline([TAILPIPE.x, TAILPIPE.y + 0.004], [0.27, 0.125], 0.05),
  depth: 0.06,
  insert: DARK_ALLOY,
};

/** The mesh behind the tips, which fills the pocket when the pipes leave elsewhere. */
function pocketMesh(): Model {
  const pattern = honeycomb(
    [
      [TAILPIPE.x - 0.16, TAILPIPE.y - 0.07],
      [TAILPIPE.x + 0.14, TAILPIPE.y + 0.07],
    ],
    0.04,
    0.026,
  );
  const mesh = { pattern, setBack: 0.045, bar: [0.007, 0.008] satisfies Point, surface: DARK_MESH };
  return fine(grille(BODY.field, REAR, { ...mesh, opening: PIPE_POCKET.opening }));
}

function valance(surface: Surface, intakes: Intake[], fins: Model): Model {
  return bothSides([
    ...piercedPanel(cutPanel('valance'), [PIPE_POCKET, ...intakes], {
      surface,
      detail: TRIM_DETAIL,
      flanged: ARCH_LIPS,
    }),
    ...pocketMesh(),
    ...fins,
  ]);
}

/** A strake that starts under the floor and ends `reach` behind the valance. */
function fin(x: number, [bottom, top]: Point, reach: number, surface: Surface): Model {
  const back = probe(BODY.field, REAR, x, top).position.z;
  const side: Point[] = [
    [-1.72, floorHeight(-1.72) + 0.01],
    [back + 0.2, bottom],
    [back - reach + 0.02, bottom + 0.012],
    [back - reach, top - 0.03],
    [back + 0.01, top],
  ];
  return plate(side, x, { thickness: 0.01, radius: 0.02, surface });
}

export function standardDiffuser(): Model {
  const slot: Intake = {
    view: REAR,
    opening: boxOutline([0, 0.385], [0.72, 0.055], 0.02),
    depth: 0.03,
    insert: DARK_ALLOY,
    bars: [
      {
        pattern: slats(
          [
            [0, 0.376],
            [0.38, 0.4],
          ],
          0.018,
        ),
        setBack: 0.004,
        bar: [0.008, 0.015],
        surface: DARK_MESH,
      },
    ],
  };
  return valance(
    PIANO_BLACK,
    [slot],
    [0.11, 0.33].flatMap((x) => fin(x, [0.205, 0.33], 0.012, PIANO_BLACK)),
  );
}

const CENTRE_POCKET = outline([-0.3, 0.275, 0], [0.13, 0.275, 0.03], [0.18, 0.415, 0.02], [-0.3, 0.415, 0]);

function centreVent(): Intake {
  const pattern = honeycomb(
    [
      [0, 0.26],
      [0.2, 0.43],
    ],
    0.04,
    0.026,
  );
  return {
    view: REAR,
    opening: CENTRE_POCKET,
    insert: DARK_ALLOY,
    depth: 0.06,
    bars: [{ pattern, setBack: 0.03, bar: [0.008, 0.01], surface: DARK_MESH }],
  };
}

export function finnedDiffuser(): Model {
  return valance(
    CARBON,
    [centreVent()],
    [0.22, 0.36, 0.72].flatMap((x) => fin(x, [0.175, 0.38], 0.04, CARBON)),
  );
}

export function raceDiffuser(): Model {
  const halfWidth = 0.74;
  const backZ = (x: number) => -2.24 + 0.3 * x * x;
  const ramp = times(13, (step) => {
    const x = halfWidth * (step / 6 - 1);
    const side: Point[] = [
      [-1.75, 0.15],
      [-1.98, 0.2],
      [backZ(x), 0.258],
      [backZ(x), 0.268],
      [-1.98, 0.214],
      [-1.75, 0.165],
    ];
    return side.map((point) => lift(point, x, 'x'));
  });
  const strakes = [0.11, 0.32, 0.53, halfWidth].flatMap((x) => {
    const side: Point[] = [
      [-1.75, 0.155],
      [-1.85, 0.13],
      [backZ(x) + 0.05, 0.14],
      [backZ(x) - 0.008, 0.27],
      [-1.98, 0.21],
    ];
    return plate(side, x);
  });
  return [...valance(CARBON, [centreVent()], strakes), piece(loft(ramp), PLASTIC)];
}

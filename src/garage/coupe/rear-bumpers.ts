import { dish, type Dish } from '../body/dish.ts';
import { numberPlate } from '../body/fittings.ts';
import { honeycomb, slats } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { boxOutline, outline, type Outline } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { CARBON, PIANO_BLACK, PLASTIC } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, lift, loft, move, rotate, rounded, times, type Point } from '../../modelling/shapes.ts';
import { BODY, floorHeight, sculpted } from './blueprint.ts';
import { cutPanel, STRIPES } from './seams.ts';
import { DARK_MESH, TRIM_DETAIL } from './trim.ts';

const PLATE_Y = 0.565;
const REFLECTOR: Surface = { material: 'gloss', colour: '#4a0306' };
/** Where the tailpipes leave the valance. */
export const TAILPIPE = { x: 0.55, y: 0.335 };

function bumper(plateRecess: Dish, intakes: Intake[]): Model {
  const body = sculpted({
    tail: (x, y) => -0.028 * plateRecess.depth(x, y),
    creases: [{ line: plateRecess.rim, where: (_x, _y, z) => z + 2 }],
  });
  const plateZ = probe(body.field, REAR, 0, PLATE_Y + 0.03).position.z - 0.006;
  return [
    ...bothSides(piercedPanel(cutPanel('rearBumper', body), intakes, { stripes: STRIPES })),
    ...move(rotate(numberPlate(0.035), [0, 180, 0]), [0, PLATE_Y, plateZ]),
  ];
}

function reflector(opening: Outline): Intake {
  return { view: REAR, opening, depth: 0.001, floor: REFLECTOR };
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
    [reflector(outline([0.56, 0.5, 0.005], [0.78, 0.485, 0.008], [0.79, 0.512, 0.005], [0.58, 0.522, 0.008]))],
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
    [
      {
        view: REAR,
        opening: vent,
        depth: 0.05,
        bars: [{ pattern: mesh, setBack: 0.018, bar: [0.009, 0.01], surface: DARK_MESH }],
      },
      reflector(boxOutline([0.58, 0.487], [0.15, 0.02], 0.008)),
    ],
  );
}

const PIPE_POCKET: Intake = {
  view: REAR,
  opening: boxOutline([TAILPIPE.x, TAILPIPE.y + 0.004], [0.27, 0.125], 0.05),
  depth: 0.06,
};

function valance(surface: Surface, intakes: Intake[], fins: Model): Model {
  return bothSides([
    ...piercedPanel(cutPanel('valance'), [PIPE_POCKET, ...intakes], { surface, detail: TRIM_DETAIL }),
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
  return [piece(extrusion(rounded(side, 0.02), [x - 0.005, x + 0.005], { axis: 'x', bevel: 0.003 }), surface)];
}

export function standardDiffuser(): Model {
  const slot: Intake = {
    view: REAR,
    opening: boxOutline([0, 0.385], [0.72, 0.055], 0.02),
    depth: 0.03,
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
  const strakes = [0.11, 0.32, 0.53, halfWidth].map((x) => {
    const side: Point[] = [
      [-1.75, 0.155],
      [-1.85, 0.13],
      [backZ(x) + 0.05, 0.14],
      [backZ(x) - 0.008, 0.27],
      [-1.98, 0.21],
    ];
    return piece(extrusion(rounded(side, 0.015), [x - 0.004, x + 0.004], { axis: 'x', bevel: 0.002 }), CARBON);
  });
  return [...valance(CARBON, [centreVent()], strakes), piece(loft(ramp), PLASTIC)];
}

import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece, type Model } from '../../modelling/model.ts';
import { anticlockwise, bothSides, extrusion, inset, move, rounded, type Point } from '../../modelling/shapes.ts';
import { split } from '../body/cut.ts';
import { dish, type Dish } from '../body/dish.ts';
import { ease, ledge } from '../body/field.ts';
import { numberPlate } from '../body/fittings.ts';
import { honeycomb, slats, uprights, type Extent } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { outline, type Outline } from '../body/outline.ts';
import { bead, panel } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import type { Body } from '../body/skin.ts';
import { CARBON, PIANO_BLACK } from '../body/surfaces.ts';
import { noseEmblem, parkingSensors } from './badges.ts';
import { sculpted } from './blueprint.ts';
import { ARCH_LIPS, cutPanel, STRIPES } from './seams.ts';
import { DARK_MESH, SATIN_ALLOY, TRIM_DETAIL } from './trim.ts';

interface Fascia {
  /** The grille's opening. The nose bulges forward round it. */
  grille: Outline;
  /** A dished area round the corner intake, with a sharp rim. */
  cheek: Dish;
  /** Returns the height of the black chin's top edge at x. */
  chin: (x: number) => number;
  chinReach: number;
  plateY: number;
  intakes: Intake[];
}

const TOW_STRAP: Vector = [-0.43, 0.33, 2.19];
const MOUTH: Extent = [
  [0, 0.19],
  [0.62, 0.56],
];
const CORNER: Extent = [
  [0.5, 0.215],
  [0.86, 0.54],
];

function fasciaBody({ grille, cheek, chin, chinReach }: Fascia): Body {
  const nose = (x: number, y: number) => {
    if (y > 0.6) return 0;
    const snout = 0.022 * ease(grille(x, y), 0.16, -0.06) * ease(y, 0.6, 0.45);
    const lip = chinReach * ledge(chin(x) - y, 0.1) * ease(x, 0.95, 0.7);
    return snout + lip - 0.04 * cheek.depth(x, y);
  };
  return sculpted({
    nose,
    creases: [
      { line: (x, y) => chin(x) - y, where: (_x, _y, z) => 1.7 - z },
      { line: cheek.rim, where: (x, _, z) => Math.max(1.8 - z, 0.4 - x) },
    ],
  });
}

function sensors({ field }: Body): Model {
  return parkingSensors(field, FRONT, [
    [0.44, 0.535],
    [0.72, 0.553],
  ]);
}

function bumper(fascia: Fascia, extras = sensors): Model {
  const body = fasciaBody(fascia);
  const [chin, painted] = split(cutPanel('frontBumper', body), (x, y) => y - fascia.chin(x) - 0.004);
  const plateZ = probe(body.field, FRONT, 0, fascia.plateY + 0.05).position.z - 0.003;
  return [
    ...bothSides([
      ...piercedPanel(painted, fascia.intakes, { stripes: STRIPES, flanged: ARCH_LIPS }),
      ...panel(chin, { surface: PIANO_BLACK, detail: TRIM_DETAIL, flanged: ARCH_LIPS }),
      ...extras(body),
    ]),
    ...noseEmblem(body.field),
    ...move(numberPlate(0.035), [0, fascia.plateY, plateZ]),
  ];
}

export function touringBumper(): Model {
  const grille = outline(
    [-0.3, 0.228, 0],
    [0.47, 0.228, 0.04],
    [0.545, 0.31, 0.04],
    [0.42, 0.51, 0.07],
    [0.2, 0.528],
    [-0.3, 0.528, 0.3],
  );
  const duct = outline([0.655, 0.25, 0.02], [0.805, 0.24, 0.02], [0.818, 0.485, 0.015], [0.585, 0.44, 0.015]);
  return bumper({
    grille,
    cheek: dish(
      [
        [0.585, 0.215],
        [0.83, 0.205],
        [0.845, 0.53],
        [0.49, 0.475],
      ],
      0.08,
    ),
    chin: () => 0.19,
    chinReach: 0.035,
    plateY: 0.3,
    intakes: [
      {
        view: FRONT,
        opening: grille,
        depth: 0.09,
        bars: [{ pattern: honeycomb(MOUTH, 0.078, 0.04), setBack: 0.022, bar: [0.011, 0.012], surface: DARK_MESH }],
        frame: { section: bead(-0.007, 0.004, 0.004), surface: SATIN_ALLOY },
      },
      {
        view: FRONT,
        opening: duct,
        insert: PIANO_BLACK,
        depth: 0.06,
        bars: [{ pattern: slats(CORNER, 0.052, 0.08), setBack: 0.004, bar: [0.016, 0.035], surface: DARK_MESH }],
      },
    ],
  });
}

export function sportBumper(): Model {
  const grille = outline(
    [-0.3, 0.22, 0],
    [0.5, 0.22, 0.03],
    [0.47, 0.42],
    [0.37, 0.525, 0.06],
    [0.2, 0.535],
    [-0.3, 0.535, 0.3],
  );
  const duct = outline([0.585, 0.235, 0.015], [0.8, 0.235, 0.02], [0.805, 0.49, 0.02], [0.55, 0.455, 0.02]);
  return bumper({
    grille,
    cheek: dish(
      [
        [0.55, 0.205],
        [0.835, 0.205],
        [0.845, 0.54],
        [0.47, 0.5],
      ],
      0.08,
    ),
    chin: (x) => 0.185 + 0.02 * ease(x, 0.45, 0.65),
    chinReach: 0.05,
    plateY: 0.29,
    intakes: [
      {
        view: FRONT,
        opening: grille,
        depth: 0.09,
        bars: [
          {
            pattern: uprights([[0.028, 0.2], MOUTH[1]], 0.056),
            setBack: 0.008,
            bar: [0.011, 0.012],
            surface: SATIN_ALLOY,
          },
        ],
        frame: { section: bead(-0.012, 0.005, 0.006), surface: PIANO_BLACK },
      },
      {
        view: FRONT,
        opening: duct,
        insert: PIANO_BLACK,
        depth: 0.06,
        bars: [
          { pattern: honeycomb(CORNER, 0.05, 0.028), setBack: 0.025, bar: [0.009, 0.01], surface: DARK_MESH },
          {
            pattern: slats(
              [
                [0.5, 0.33],
                [0.86, 0.33],
              ],
              1,
              0.1,
            ),
            setBack: -0.012,
            bar: [0.026, 0.05],
            surface: SATIN_ALLOY,
          },
        ],
      },
    ],
  });
}

export function raceBumper(): Model {
  const grille = outline(
    [-0.3, 0.215, 0],
    [0.56, 0.215, 0.03],
    [0.6, 0.33, 0.04],
    [0.44, 0.475, 0.05],
    [-0.3, 0.485, 0.3],
  );
  const nostril = outline([0.03, 0.522, 0.006], [0.36, 0.515, 0.01], [0.32, 0.552, 0.015], [0.03, 0.558, 0.006]);
  const duct = outline(
    [0.68, 0.235, 0.015],
    [0.79, 0.235, 0.015],
    [0.8, 0.5, 0.015],
    [0.63, 0.47, 0.015],
    [0.69, 0.35, 0.04],
  );
  const mesh = { setBack: 0.035, bar: [0.007, 0.008] satisfies Point, surface: DARK_MESH };
  const raced = bumper(
    {
      grille,
      cheek: dish(
        [
          [0.65, 0.215],
          [0.83, 0.21],
          [0.845, 0.545],
          [0.52, 0.51],
        ],
        0.08,
      ),
      chin: () => 0.205,
      chinReach: 0.06,
      plateY: 0.28,
      intakes: [
        {
          view: FRONT,
          opening: grille,
          depth: 0.1,
          bars: [{ ...mesh, pattern: honeycomb(MOUTH, 0.054, 0.046) }],
          frame: { section: bead(-0.014, 0.014, 0.008), surface: CARBON },
        },
        { view: FRONT, opening: nostril, insert: CARBON, depth: 0.04 },
        {
          view: FRONT,
          opening: duct,
          insert: PIANO_BLACK,
          depth: 0.06,
          bars: [{ ...mesh, pattern: honeycomb(CORNER, 0.046, 0.04) }],
        },
      ],
    },
    (body) => [0.3, 0.41].flatMap((y) => canard(body, y)),
  );
  return [...raced, ...towStrap()];
}

/** A loop of webbing that hangs out of the mouth, on the right. */
function towStrap(): Model {
  const [x, y, z] = TOW_STRAP;
  const loop: Point[] = [
    [z - 0.09, y + 0.002],
    [z + 0.03, y + 0.004],
    [z + 0.085, y - 0.04],
    [z + 0.06, y - 0.075],
    [z + 0.02, y - 0.006],
    [z - 0.09, y - 0.006],
  ];
  const outer = anticlockwise(rounded(loop, 0.03, 4));
  const webbing = extrusion(outer, [x - 0.022, x + 0.022], { axis: 'x', holes: [inset(outer, 0.0025)] });
  return fine(piece(webbing, { material: 'matte', colour: '#c4161c' }));
}

/** A dive plane round the bumper's corner, rising toward the wheel. */
function canard({ field }: Body, y: number): Model {
  const at = (x: number) => probe(field, FRONT, x, y).position.z;
  const [front, back] = [at(0.8), at(0.87)];
  const plan: Point[] = [
    [0.78, front],
    [0.86, front + 0.015],
    [0.925, front - 0.05],
    [0.95, back - 0.06],
    [0.86, back - 0.06],
  ];
  return atBothLevels((density) => {
    const edge = density > 1 ? rounded(plan, 0.05, 5) : plan;
    const blade = extrusion(edge, [-0.003, 0.003], { axis: 'y', bevel: 0.0015 }).translate(0, 0, -front);
    return piece(blade.rotateX(0.3).translate(0, y, front), CARBON);
  });
}

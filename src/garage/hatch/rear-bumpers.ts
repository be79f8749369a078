import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, rounded, type Point } from '../../modelling/shapes.ts';
import type { Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { grille, honeycomb, slats } from '../body/grille.ts';
import { atEach, parkingSensor, rivet, spaced } from '../body/hardware.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { prisms } from '../body/lamp.ts';
import { boxOutline, outline, type Corner } from '../body/outline.ts';
import { panel } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { CARBON, PLASTIC } from '../body/surfaces.ts';
import { bellyHeight, BODY, facet, facetCreases, sculpted } from './blueprint.ts';
import { ALUMINIUM, FACETED, MESH, MOULDED } from './finishes.ts';
import { cutPanel, OUTLINES } from './seams.ts';

const REFLECTOR: Surface = { material: 'matte', colour: '#b0090d' };

function reflector(centre: Point, size: Point): Intake {
  return { view: REAR, opening: boxOutline(centre, size, 0.01), depth: 0.004, floor: REFLECTOR };
}

/** The prisms that fill a reflector's pocket in a close-up. */
function reflexPrisms(field: Field, [[x, y], [width, height]]: [Point, Point]): Model {
  const path: Corner[] = [
    [x - width / 2 + 0.003, y],
    [x + width / 2 - 0.003, y],
  ];
  const surface: Surface = { material: 'chrome', colour: '#d0121a' };
  return fine(prisms(field, REAR, { path, width: [height, height], depth: 0.0015, pitch: 0.007, surface }));
}

/** A chamfer leads from the bumper's face down to the valance. */
function bumper(vents: Intake[], reflex: [centre: Point, size: Point]): Model {
  const nearValance: Field = (x, y) => 0.05 - OUTLINES.valance(x, y);
  const body = sculpted({
    tail: (x, y) => 0.016 * (facet(nearValance(x, y, 0) + 0.05, 0.05) - facet(nearValance(x, y, 0), 0.04)),
    creases: facetCreases(nearValance, 0.04, (_x, _y, z) => z + 1.72),
  });
  return bothSides([
    ...piercedPanel(cutPanel('rearBumper', body), [...vents, reflector(...reflex)], { detail: FACETED }),
    ...reflexPrisms(body.field, reflex),
    ...[0.22, 0.56].flatMap((x) => onSurface(parkingSensor(), probe(body.field, REAR, x, 0.581))),
  ]);
}

export function roadRearBumper(): Model {
  const vent = outline([0.7, 0.555, 0.015], [0.805, 0.56, 0.015], [0.815, 0.39, 0.015]);
  const louvres = grille(BODY.field, REAR, {
    opening: vent,
    pattern: slats(
      [
        [0.69, 0.42],
        [0.83, 0.55],
      ],
      0.028,
    ),
    setBack: 0.004,
    bar: [0.014, 0.016],
    surface: { material: 'matte', colour: '#34363a' },
  });
  return [
    ...bumper(
      [{ view: REAR, opening: vent, depth: 0.025 }],
      [
        [0.52, 0.535],
        [0.22, 0.024],
      ],
    ),
    ...fine(bothSides(louvres)),
  ];
}

export function ventedRearBumper(): Model {
  const mesh = { setBack: 0.008, bar: [0.007, 0.008] satisfies Point, surface: MESH };
  return bumper(
    [
      {
        view: REAR,
        opening: boxOutline([0, 0.53], [1.1, 0.075], 0.03),
        depth: 0.03,
        bars: [
          {
            ...mesh,
            pattern: honeycomb(
              [
                [0, 0.48],
                [0.58, 0.58],
              ],
              0.046,
              0.03,
            ),
          },
        ],
      },
      {
        view: REAR,
        opening: outline([0.6, 0.57, 0.02], [0.82, 0.575, 0.02], [0.83, 0.36, 0.02], [0.72, 0.49, 0.03]),
        depth: 0.03,
        bars: [
          {
            ...mesh,
            bar: [0.016, 0.02],
            pattern: slats(
              [
                [0.6, 0.38],
                [0.84, 0.58],
              ],
              0.04,
            ),
          },
        ],
      },
    ],
    [
      [0.68, 0.71],
      [0.14, 0.022],
    ],
  );
}

function valance(surface: Surface): Model {
  return panel(cutPanel('valance'), {
    surface,
    detail: MOULDED,
    edge: [
      [0, 0],
      [0.007, -0.012, 0],
    ],
  });
}

const tailZ = (x: number, y: number) => probe(BODY.field, REAR, x, y).position.z;

/** An upright fin that hangs to `bottomY` and stands `reach` behind the valance. */
function strake(x: number, reach: number, bottomY: number, surface: Surface) {
  const back = tailZ(x, 0.36) - reach;
  const profile = rounded(
    [
      [back + reach + 0.03, 0.39],
      [back, 0.33],
      [back + 0.01, bottomY],
      [-1.55, bellyHeight(-1.55) - 0.005],
      [-1.6, 0.26],
    ],
    0.02,
  );
  const fin = (bevel: number) => piece(extrusion(profile, [x - 0.006, x + 0.006], { axis: 'x', bevel }), surface);
  return [...coarse(fin(0)), ...fine(fin(0.004))];
}

export function roadDiffuser(): Model {
  return bothSides([...valance(PLASTIC), ...[0.17, 0.36].flatMap((x) => strake(x, 0.012, 0.225, PLASTIC))]);
}

export function cupDiffuser(): Model {
  const shelf = rounded(
    [
      [-0.7, -1.84],
      [-0.68, -1.99],
      [-0.3, -2.05],
      [0.3, -2.05],
      [0.68, -1.99],
      [0.7, -1.84],
    ],
    0.06,
  );
  return [
    ...bothSides([...valance(CARBON), ...[0.15, 0.29, 0.43, 0.68].flatMap((x) => strake(x, 0.07, 0.165, CARBON))]),
    piece(extrusion(shelf, [0.388, 0.402], { axis: 'y', bevel: 0.004 }), CARBON),
  ];
}

export function tankGuard(): Model {
  const plate = rounded(
    [
      [-2, 0.27],
      [-1.99, 0.275],
      [-1.92, 0.205],
      [-1.4, 0.16],
      [-1.4, 0.112],
      [-1.93, 0.185],
    ],
    0.02,
  );
  const stay = cylinder([0.36, 0.258, -1.9], [0.36, 0.258, -2.002], 0.011, { sides: 6 });
  return [
    ...bothSides([...valance(PLASTIC), piece(stay, PLASTIC)]),
    ...atEach(rivet(0.009, ALUMINIUM), spaced([-0.36, 0.235, -1.971], [0.36, 0.235, -1.971], 7), [0, -0.64, -0.77]),
    piece(extrusion(plate, [-0.42, 0.42], { axis: 'x', bevel: 0.003 }), ALUMINIUM),
  ];
}

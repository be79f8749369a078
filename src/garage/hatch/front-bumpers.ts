import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, circle, loft, move, times, tube, type Point } from '../../modelling/shapes.ts';
import { split } from '../body/cut.ts';
import { ease, type Field } from '../body/field.ts';
import { numberPlate, onSurface } from '../body/fittings.ts';
import { honeycomb, slats, uprights, type Extent, type Pattern } from '../body/grille.ts';
import { parkingSensor } from '../body/hardware.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { boxOutline, circleOutline, outline, type Outline } from '../body/outline.ts';
import { bead, panel } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { CARBON, PIANO_BLACK } from '../body/surfaces.ts';
import { BODY, facet, facetCreases, sculpted } from './blueprint.ts';
import { FACETED, MESH, MOULDED, TOW_RED } from './finishes.ts';
import { cutPanel } from './seams.ts';

/** An opening at the bottom of a chamfered pocket. */
interface Pocket {
  rim: Outline;
  bars?: Pattern;
  bar?: [width: number, depth: number];
}

const CHAMFER = { width: 0.024, depth: 0.02 };
const CHIN = { y: 0.225, reach: 0.03 };
const PLATE_Y = 0.545;
const SENSORS: Point[] = [
  [0.36, 0.53],
  [0.66, 0.535],
];
const [MIDDLE, CORNER]: [Extent, Extent] = [
  [
    [0, 0.22],
    [0.66, 0.5],
  ],
  [
    [0.54, 0.24],
    [0.84, 0.54],
  ],
];

function bumper(pockets: Pocket[], holes: Intake[] = [], sensors: Point[] = []): Model {
  const inPocket: Field = (x, y) => -Math.min(...pockets.map(({ rim }) => rim(x, y)));
  const underChin: Field = (_, y) => CHIN.y - y;
  const onNose: Field = (_x, _y, z) => 1.68 - z;
  const body = sculpted({
    nose: (x, y) =>
      CHIN.reach * facet(underChin(x, y, 0), 0.03) * ease(x, 0.92, 0.7) -
      CHAMFER.depth * facet(inPocket(x, y, 0), CHAMFER.width),
    creases: [...facetCreases(inPocket, CHAMFER.width, onNose), ...facetCreases(underChin, 0.03, onNose)],
  });
  const intakes = pockets.map(({ rim, bars, bar = [0.009, 0.012] }): Intake => ({
    view: FRONT,
    opening: (x, y) => rim(x, y) + CHAMFER.width - 0.006,
    depth: 0.06,
    bars: bars && [{ pattern: bars, setBack: 0.008, bar, surface: MESH }],
  }));
  const [chin, face] = split(cutPanel('frontBumper', body), (_, y) => y - CHIN.y - 0.004);
  return [
    ...bothSides([
      ...piercedPanel(face, [...intakes, ...holes], { detail: FACETED }),
      ...panel(chin, { surface: PIANO_BLACK, detail: MOULDED }),
      ...sensors.flatMap((at) => onSurface(parkingSensor(), probe(body.field, FRONT, ...at))),
    ]),
    ...move(numberPlate(0.045), [0, PLATE_Y, probe(BODY.field, FRONT, 0, PLATE_Y).position.z + 0.012]),
  ];
}

/** A bumper with a wide intake between two upright brake ducts. */
export function roadBumper(): Model {
  return bumper(
    [
      {
        rim: outline([-0.3, 0.238, 0], [0.44, 0.238, 0.07], [0.6, 0.485, 0.06], [0.3, 0.468], [-0.3, 0.468, 0.3]),
        bars: honeycomb(MIDDLE, 0.09, 0.042),
      },
      {
        rim: outline([0.53, 0.245, 0.05], [0.785, 0.245, 0.05], [0.8, 0.5, 0.04], [0.69, 0.49, 0.04]),
        bars: slats(CORNER, 0.055, 0.1),
        bar: [0.018, 0.03],
      },
    ],
    [],
    SENSORS,
  );
}

/** A dive plane that wraps the corner and climbs toward the wheel. */
function divePlane(y: number): Model {
  const sections = times(9, (station): Vector[] => {
    const share = station / 8;
    const { position, normal } = probe(
      BODY.field,
      FRONT,
      0.72 + 0.128 * Math.sin(share * 1.5),
      y + 0.075 * share * share,
    );
    const point = (out: number, up: number) =>
      position
        .clone()
        .addScaledVector(normal, out)
        .setY(position.y + up)
        .toArray();
    const reach = 0.008 + 0.062 * ease(share, -0.3, 0.7);
    return [point(-0.03, 0.004), point(reach, 0.003), point(reach, -0.003), point(-0.03, -0.004)];
  });
  return [piece(loft(sections), CARBON)];
}

function towEye(x: number, y: number): Model {
  const { z } = probe(BODY.field, FRONT, x, y).position;
  const ring = circle(0.032, 10).map(([u, v]): Vector => [x + u, y, z + 0.012 + v]);
  const eye = (sides: number, segments: number) => piece(tube(ring, 0.008, { closed: true, sides, segments }), TOW_RED);
  return [...coarse(eye(5, 12)), ...fine(eye(10, 32))];
}

export function cupBumper(): Model {
  const pockets: Pocket[] = [
    {
      rim: outline([-0.3, 0.236, 0], [0.6, 0.236, 0.06], [0.45, 0.482, 0.06], [-0.3, 0.482, 0]),
      bars: honeycomb(MIDDLE, 0.052, 0.046),
      bar: [0.006, 0.008],
    },
    {
      rim: outline([0.65, 0.245, 0.04], [0.77, 0.245, 0.04], [0.78, 0.53, 0.05], [0.49, 0.515, 0.06]),
      bars: honeycomb(CORNER, 0.052, 0.046),
      bar: [0.006, 0.008],
    },
  ];
  return [...bumper(pockets), ...bothSides([...divePlane(0.28), ...divePlane(0.39)]), ...towEye(-0.3, 0.5)];
}

export function rallyBumper(): Model {
  const duct = (opening: Outline): Intake => ({
    view: FRONT,
    opening,
    depth: 0.06,
    frame: { section: bead(-0.006, 0.012, 0.007), surface: PIANO_BLACK },
  });
  const mouth = {
    rim: boxOutline([0, 0.358], [1.06, 0.24], 0.06),
    bars: [...slats(MIDDLE, 0.035), ...uprights(MIDDLE, 0.035)],
    bar: [0.005, 0.006] satisfies Pocket['bar'],
  };
  const ducts = [duct(circleOutline([0.66, 0.33], 0.058)), duct(boxOutline([0.67, 0.475], [0.19, 0.04], 0.018))];
  return [...bumper([mouth], ducts), ...towEye(0.305, 0.5)];
}

export function aeroBumper(): Model {
  return bumper(
    [
      {
        rim: outline([-0.3, 0.24, 0], [0.6, 0.24, 0.05], [0.53, 0.365, 0.05], [-0.3, 0.365, 0]),
        bars: uprights(
          [
            [0.04, 0.24],
            [0.6, 0.38],
          ],
          0.08,
        ),
        bar: [0.05, 0.02],
      },
      { rim: boxOutline([0.745, 0.385], [0.078, 0.27], 0.035) },
    ],
    [],
    SENSORS,
  );
}

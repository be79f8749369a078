import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, times, type Point } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { fromAfar } from '../body/from-afar.ts';
import { arc, lampUnit, NOSE_CORNER, TAIL_CORNER, type Chamber } from '../body/lamp-unit.ts';
import { lightGuide, prisms, projector } from '../body/lamp.ts';
import { squircle, type Corner } from '../body/outline.ts';
import { FRONT, REAR } from '../body/region.ts';
import { mirrorFor } from '../body/round-lamp.ts';
import { AMBER_LAMP, CHROME, RED_LAMP } from '../body/surfaces.ts';
import { drapeEvenly, stripSection, sweep } from '../body/sweep.ts';
import { BED, CAB } from './blueprint.ts';
import { BOX, cabPanel, meshed, REGIONS } from './seams.ts';

const SMOKED: Surface = { material: 'gloss', colour: '#16181b' };
const RED_HOUSING: Surface = { material: 'gloss', colour: '#520508' };
const GRAPHITE: Surface = { material: 'chrome', colour: '#2c2f34' };
const SMOKED_CHROME: Surface = { material: 'chrome', colour: '#9a9fa8' };
const RUBY: Surface = { material: 'chrome', colour: '#b00a12' };
const AMBER_OPTICS: Surface = { material: 'chrome', colour: '#e8962a' };

function headlamps(chambers: Chamber[], ...insides: Model[]): Model {
  const unit = lampUnit(cabPanel('headlamp'), {
    view: FRONT,
    lean: 0.3,
    depths: [0.02, 0.095],
    housing: SMOKED,
    mask: GRAPHITE,
    chambers,
  });
  return fromAfar(bothSides([...unit, ...sideMarker(), ...insides.flat()]), { chrome: 'gloss' });
}

function signature(path: Corner[], radius: number): Model {
  return lightGuide(CAB.field, FRONT, { path, radius, depth: 0.001, seat: SMOKED_CHROME });
}

function headlampOptics(path: Corner[], width: number, surface: Surface, view = FRONT): Model {
  const between = surface === AMBER_LAMP ? SMOKED : undefined;
  return prisms(CAB.field, view, { path, width: [width, width], depth: 0.002, pitch: 0.009, surface, between });
}

/** An amber marker, and the ribs that lead to it round the corner. */
function sideMarker(): Model {
  const ribs = times(4, (row) => {
    const y = 1.035 + 0.027 * row;
    return headlampOptics(
      [
        [-1.095, y],
        [-1.052 + 0.009 * row, y],
      ],
      0.012,
      SMOKED_CHROME,
      NOSE_CORNER,
    );
  });
  return [
    ...headlampOptics(
      [
        [-0.995, 1.125],
        [-1.03, 1.035],
      ],
      0.02,
      AMBER_LAMP,
      NOSE_CORNER,
    ),
    ...fine(ribs.flat()),
  ];
}

/** A chamber with nearly square corners. */
function cell([u, v]: Point, size: Point, bowl: number, surface?: Surface): Chamber {
  return { mouth: squircle(size, 5, 20).map(([across, up]) => [u + across, v + up]), bowl, surface };
}

function beamUnit(at: Point, radius: number): Model {
  return projector(CAB.field, FRONT, { at, radius, depth: 0.016 + 0.3 * radius });
}

export function clampHeadlamps(): Model {
  const centres: Point[] = [
    [0.672, 1.06],
    [0.776, 1.065],
  ];
  return headlamps(
    centres.map((at) => cell(at, [0.096, 0.092], 0.055)),
    signature(
      [
        [0.565, 1.129],
        [0.846, 1.129, 0.03],
        [0.85, 1.008, 0.03],
        [0.63, 0.989],
      ],
      0.0075,
    ),
    ...centres.map((at) => beamUnit(at, 0.032)),
    fine(
      headlampOptics(
        [
          [0.588, 1.108],
          [0.612, 1.02],
        ],
        0.016,
        SMOKED_CHROME,
      ),
    ),
  );
}

export function pixelHeadlamps(): Model {
  const centres = times(8, (index): Point => [0.645 + 0.057 * (index % 4), index < 4 ? 1.085 : 1.033]);
  return headlamps(
    centres.map((at) => cell(at, [0.051, 0.046], 0.032)),
    signature(
      [
        [0.56, 1.129],
        [0.7, 1.129],
        [0.865, 1.129],
      ],
      0.008,
    ),
    ...centres.map((at) => beamUnit(at, 0.015)),
    fine(
      headlampOptics(
        [
          [0.63, 0.986],
          [0.84, 1.001],
        ],
        0.01,
        AMBER_OPTICS,
      ),
    ),
  );
}

export function ringHeadlamps(): Model {
  const centre: Point = [0.692, 1.061];
  return headlamps(
    [{ mouth: circle(0.061, 28, centre), bowl: 0.06 }],
    signature(arc(centre, 0.071, 95, 445), 0.0065),
    beamUnit(centre, 0.035),
    ...[1.03, 1.065, 1.1].map((y) =>
      headlampOptics(
        [
          [0.782, y],
          [0.855, y + 0.002],
        ],
        0.018,
        AMBER_LAMP,
      ),
    ),
  );
}

/** A housing reaches diagonally into the bed's corner. This flattens it where it would come through the wall. */
function behindBedWall(model: Model): Model {
  for (const { geometry } of model) {
    const positions = geometry.getAttribute('position');
    for (let vertex = 0; vertex < positions.count; vertex++)
      positions.setX(vertex, Math.max(positions.getX(vertex), BOX.halfWidth + 0.002));
  }
  return model;
}

/** The brake lamp and the two load lamps over the rear window. */
function highBrakeLamp(): Model {
  const strip = (from: number, to: number, surface: Surface) =>
    prisms(CAB.field, REAR, {
      path: [
        [from, 1.768],
        [to, 1.768],
      ],
      width: [0.016, 0.016],
      depth: -0.011,
      pitch: 0.014,
      surface,
    });
  const base = drapeEvenly(
    CAB.field,
    REAR,
    [
      [-0.21, 1.768],
      [0.21, 1.768],
    ],
    0.2,
  );
  return [
    piece(sweep(base, stripSection(0.034, [-0.01, 0.006], 0.004), { solid: true }), SMOKED),
    ...strip(-0.13, 0.13, RED_LAMP),
    ...fine(bothSides(strip(0.14, 0.2, CHROME))),
  ];
}

function taillamps(housing: Surface, chambers: Chamber[], ...insides: Model[]): Model {
  const skin = meshed(BED, [
    [0.7, 0.85, -2.66],
    [0.98, 1.36, -2.28],
  ]);
  const unit = lampUnit(within(skin, REGIONS.taillamp, 0.002), {
    view: TAIL_CORNER,
    lean: 0,
    depths: [0.016, 0.042],
    housing,
    mask: housing,
    chambers,
  });
  return fromAfar([...bothSides([...behindBedWall(unit), ...insides.flat()]), ...highBrakeLamp()], { chrome: 'gloss' });
}

/** The u of the taillamp's inner edge, which is about 0.22 from its outer one. The functions below measure from it. */
const INNER_U = -1.268;

const roundCorner = (path: Corner[]) => path.map(([u, ...rest]): Corner => [u + INNER_U, ...rest]);

function glow(path: Corner[], radius: number): Model {
  return lightGuide(BED.field, TAIL_CORNER, {
    path: roundCorner(path),
    radius,
    depth: 0.001,
    surface: RED_LAMP,
    seat: RUBY,
  });
}

function taillampOptics([from, to]: Point, y: number, height: number, surface: Surface): Model {
  const path = roundCorner([
    [from, y],
    [to, y],
  ]);
  return prisms(BED.field, TAIL_CORNER, { path, width: [height, height], depth: 0.005, pitch: 0.008, surface });
}

export function clampTaillamps(): Model {
  const chambers = [1.218, 1.142, 0.99].map((y, row) => ({
    ...cell([INNER_U + 0.104 - 0.005 * row, y], [0.1 - 0.01 * row, 0.066], 0.02, RUBY),
    bulb: RED_LAMP,
  }));
  return taillamps(
    RED_HOUSING,
    chambers,
    glow(
      [
        [0.2, 1.277],
        [0.03, 1.277, 0.03],
        [0.03, 0.932, 0.03],
        [0.135, 0.932],
      ],
      0.008,
    ),
    taillampOptics([0.055, 0.165], 1.085, 0.026, CHROME),
    taillampOptics([0.055, 0.16], 1.049, 0.026, AMBER_OPTICS),
    fine([1.24, 1.2, 1.16].flatMap((y, row) => taillampOptics([0.165, 0.205 - 0.007 * row], y, 0.028, RUBY))),
  );
}

export function ladderTaillamps(): Model {
  const rungs = times(6, (rung) => ({ y: 0.945 + 0.065 * rung, end: 0.145 + 0.011 * rung, reverses: rung === 2 }));
  return taillamps(
    SMOKED,
    rungs.map(({ y, end, reverses }) =>
      cell([INNER_U + 0.01 + end / 2, y], [end - 0.012, 0.046], 0.012, reverses ? CHROME : RUBY),
    ),
    ...rungs.map(({ y, end, reverses }) =>
      reverses
        ? taillampOptics([0.024, end - 0.004], y, 0.022, CHROME)
        : glow(
            [
              [0.024, y],
              [end - 0.004, y],
            ],
            0.008,
          ),
    ),
  );
}

export function roundTaillamps(): Model {
  const [u, radius] = [INNER_U + 0.068, 0.04];
  const lamps = [CHROME, AMBER_LAMP, RED_LAMP, RED_LAMP].map((light, row) => {
    const at: Point = [u, 0.96 + 0.096 * row];
    return { at, surface: mirrorFor(light), light };
  });
  return taillamps(
    SMOKED,
    lamps.map(({ at, surface }) => ({ mouth: circle(radius - 0.007, 20, at), bowl: 0.022, surface })),
    ...lamps.flatMap(({ at, surface, light }) => [
      lightGuide(BED.field, TAIL_CORNER, {
        path: arc(at, radius, 92, 448),
        radius: 0.0055,
        depth: 0.002,
        surface: light,
      }),
      projector(BED.field, TAIL_CORNER, { at, radius: 0.015, depth: 0.014, ring: surface, glass: light }),
    ]),
    fine(lamps.flatMap(({ at }, row) => taillampOptics([0.122, 0.142 + 0.017 * row], at[1], 0.05, RUBY))),
  );
}

import { Vector3 } from 'three';
import { within } from '../body/cut.ts';
import { lampHousing, lightGuide, projector } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { FRONT, REAR, type View } from '../body/region.ts';
import { AMBER_LAMP, RED_LAMP, WHITE_LAMP } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, times } from '../../modelling/shapes.ts';
import { BED, CAB } from './blueprint.ts';
import { block } from './fabrication.ts';
import { cabPanel, meshed, REGIONS } from './seams.ts';

const SMOKED: Surface = { material: 'gloss', colour: '#16181b' };
const RUBY: Surface = { material: 'gloss', colour: '#650609' };
const BEZEL: Surface = { material: 'gloss', colour: '#b8bcc2' };

/** The lamps wrap round their corners, so this view looks at 45°. `u` runs outward and then along the flank. */
function cornerView(end: 1 | -1): View {
  const half = Math.SQRT1_2;
  return { u: new Vector3(half, 0, -end * half), v: new Vector3(0, 1, 0), toward: new Vector3(half, 0, end * half) };
}
const [NOSE_CORNER, TAIL_CORNER] = [cornerView(1), cornerView(-1)];

function headlamps(...insides: Model[]): Model {
  const inward = { ...FRONT, toward: new Vector3(0.3, 0, 0.95) };
  return bothSides([...lampHousing(cabPanel('headlamp'), inward, 0.08, SMOKED), ...insides.flat()]);
}

function signature(path: Corner[], radius = 0.009, surface = WHITE_LAMP): Model {
  return lightGuide(CAB.field, FRONT, { path, radius, depth: -radius, surface });
}

function lens(x: number, y: number, radius: number, ring = BEZEL, glass = WHITE_LAMP): Model {
  return projector(CAB.field, FRONT, { at: [x, y], radius, depth: 0.012 + 0.3 * radius, ring, glass });
}

const sideMarker = () =>
  lightGuide(CAB.field, NOSE_CORNER, {
    path: [
      [-1.0, 1.12],
      [-1.035, 1.03],
    ],
    radius: 0.008,
    depth: -0.006,
    surface: AMBER_LAMP,
  });

export function clampHeadlamps(): Model {
  return headlamps(
    signature([
      [0.565, 1.128],
      [0.852, 1.128, 0.03],
      [0.858, 1.012, 0.03],
      [0.63, 0.99],
    ]),
    lens(0.665, 1.06, 0.04),
    lens(0.765, 1.064, 0.04),
    sideMarker(),
  );
}

export function pixelHeadlamps(): Model {
  const cells = times(8, (cell) => lens(0.645 + 0.055 * (cell % 4), cell < 4 ? 1.075 : 1.02, 0.022));
  return headlamps(
    signature(
      [
        [0.56, 1.128],
        [0.7, 1.128],
        [0.87, 1.128],
      ],
      0.011,
    ),
    ...cells,
    sideMarker(),
  );
}

export function ringHeadlamps(): Model {
  const amber = [1.03, 1.065, 1.1].map((y) =>
    signature(
      [
        [0.79, y],
        [0.86, y + 0.002],
      ],
      0.008,
      AMBER_LAMP,
    ),
  );
  return headlamps(lens(0.695, 1.06, 0.074, WHITE_LAMP, SMOKED), lens(0.695, 1.06, 0.036), ...amber);
}

function taillamps(housing: Surface, ...insides: Model[]): Model {
  const opening = within(
    meshed(BED, [
      [0.7, 0.85, -2.66],
      [0.98, 1.36, -2.28],
    ]),
    REGIONS.taillamp,
    0.002,
  );
  const highBrakeLamp = block([0.3, 0.024, 0.03], [0, 1.765, -0.655], RED_LAMP);
  return [...bothSides([...lampHousing(opening, TAIL_CORNER, 0.03, housing), ...insides.flat()]), highBrakeLamp];
}

/** `u` is measured round the corner from the lamp's inner edge, which is about 0.22 from its outer one. */
function glow(path: Corner[], radius = 0.01, surface = RED_LAMP): Model {
  const shifted = path.map(([u, ...rest]): Corner => [u - 1.268, ...rest]);
  return lightGuide(BED.field, TAIL_CORNER, { path: shifted, radius, depth: -0.5 * radius, surface });
}

export function clampTaillamps(): Model {
  return taillamps(
    RUBY,
    glow([
      [0.2, 1.275],
      [0.03, 1.275, 0.03],
      [0.03, 0.935, 0.03],
      [0.14, 0.935],
    ]),
    ...[1.12, 1.08].map((y) =>
      glow(
        [
          [0.07, y],
          [0.15, y],
        ],
        0.009,
        BEZEL,
      ),
    ),
  );
}

export function ladderTaillamps(): Model {
  return taillamps(
    SMOKED,
    ...times(6, (rung) =>
      glow(
        [
          [0.02, 0.945 + 0.065 * rung],
          [0.145 + 0.011 * rung, 0.945 + 0.065 * rung],
        ],
        0.011,
        rung === 2 ? BEZEL : RED_LAMP,
      ),
    ),
  );
}

export function roundTaillamps(): Model {
  const lamps = [BEZEL, AMBER_LAMP, RED_LAMP, RED_LAMP].map((glass, row) =>
    projector(BED.field, REAR, { at: [0.818, 0.96 + 0.096 * row], radius: 0.04, depth: -0.002, ring: glass, glass }),
  );
  return taillamps(SMOKED, ...lamps);
}

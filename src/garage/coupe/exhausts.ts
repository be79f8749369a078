import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, coarse, fine, inNode, piece, type Model, type Surface } from '../../modelling/model.ts';
import {
  bothSides,
  cylinder,
  fill,
  lift,
  meshOf,
  mirror,
  move,
  rotate,
  roundedBox,
  stitch,
  tube,
  type Point,
} from '../../modelling/shapes.ts';
import { AHEAD } from '../kit/directions.ts';
import { squircle } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { burntTip, pipeClamp, tailpipe } from '../body/tailpipe.ts';
import { exhaustPipe, frontPipe, HAS_TWO_BANKS } from '../powertrain/front-pipes.ts';
import { BODY } from './blueprint.ts';
import { CRANK } from './chassis.ts';
import { TAILPIPE } from './rear-bumpers.ts';

export const EXHAUST_NODES = { RightBank: HAS_TWO_BANKS, Crossover: `not ${HAS_TWO_BANKS}` };

const STEEL: Surface = { material: 'metal', colour: '#9a9c9f' };
const TITANIUM: Surface = { material: 'metal', colour: '#a79a84' };
const POLISHED: Surface = { material: 'chrome', colour: '#e2e4e7' };
const SOOT: Surface = { material: 'metal', colour: '#0b0b0b' };
const INNER_PIPE: Surface = { material: 'metal', colour: '#8a857d' };

/** The pipes lie half sunk in the floor, which leaves 0.1 m of ground clearance. */
const PIPE = { x: 0.07, y: 0.135, radius: 0.03 };
/** These two routes are in mm, and each ends inside a catalyst. */
// prettier-ignore
const TO_CATALYST: Vector[] = [[255, 188, 930], [280, 135, 800], [262, 135, 690], [238, 135, 633]];
// prettier-ignore
const CROSSOVER: Vector[] = [[278, 135, 810], [240, 135, 745], [-285, 135, 745], [-238, 135, 633]];
const SILENCER_Z = -1.85;
const SILENCER = { size: [0.76, 0.11, 0.2], centre: [0, 0.22, SILENCER_Z] } satisfies Record<string, Vector>;

const TIP_LENGTH = 0.11;
const OVAL: Point = [0.185, 0.088];

/** An oval finisher with a rolled lip, round two pipes. Like a `tailpipe`, its mouth faces +Z. */
function ovalTip(): Model {
  // Each point is a distance in from the oval, and one along the pipe.
  // prettier-ignore
  const profiles = {
    plain: [[0, -TIP_LENGTH], [0, -0.002], [0.008, 0]],
    plainBore: [[0.008, 0], [0.016, -0.03]],
    lip: [[0, -TIP_LENGTH], [0, -0.006], [0.001, -0.002], [0.0035, 0], [0.006, -0.002], [0.007, -0.006], [0.008, -0.016]],
    bore: [[0.008, -0.016], [0.009, -0.045]],
  } satisfies Record<string, Point[]>;
  const finisher = (outer: Point[], bore: Point[], sides: number) => {
    const rings = (profile: Point[]) =>
      profile.map(([by, z]) => squircle([OVAL[0] - 2 * by, OVAL[1] - 2 * by], 3, sides).map((at) => lift(at, z, 'z')));
    const inner = rings(bore);
    return [
      piece(meshOf(stitch(rings(outer)), 70), POLISHED),
      piece(meshOf([...stitch(inner), ...fill(inner.at(-1) ?? [])]), SOOT),
    ];
  };
  const pipes = [-0.039, 0.039].flatMap((x) => move(tailpipe(0.03, 0.04, INNER_PIPE), [x, 0, -0.008]));
  return [
    ...coarse(finisher(profiles.plain, profiles.plainBore, 24)),
    ...fine([...finisher(profiles.lip, profiles.bore, 48), ...pipes]),
  ];
}

function fitted(tip: Model, x: number, y = TAILPIPE.y): Model {
  return move(rotate(tip, [0, 180, 0]), [x, y, probe(BODY.field, REAR, x, y).position.z - 0.018]);
}

/** The silencer's pressed ribs, its welded seam, and the rubber mounts that it hangs from. */
function silencerFittings(metal: Surface): Model {
  const {
    size: [width, height, length],
    centre: [, y, z],
  } = SILENCER;
  const rib = (x: number) => piece(roundedBox([0.016, height + 0.006, length + 0.006], 0.04, [x, y, z]), metal);
  const hanger: Vector[] = [
    [width / 2 - 0.02, y, z + 0.05],
    [width / 2 + 0.04, y + 0.005, z + 0.05],
    [width / 2 + 0.045, y + 0.04, z + 0.05],
  ];
  const mount = roundedBox([0.03, 0.06, 0.045], 0.014, [width / 2 + 0.045, y + 0.035, z + 0.05]);
  return fine([
    piece(roundedBox([width + 0.016, 0.005, length + 0.016], 0.002, SILENCER.centre, 1), metal),
    ...bothSides([...[0.06, 0.18, 0.3].map(rib), piece(tube(hanger, 0.005), metal), piece(mount, SOOT)]),
  ]);
}

/** Each bank of a V engine has a pipe of its own. An inline engine's one pipe branches under the gearbox. */
function frontPipes(metal: Surface): Model {
  const left = frontPipe(CRANK, TO_CATALYST, metal);
  return [...left, ...inNode('RightBank', mirror(left)), ...inNode('Crossover', exhaustPipe(CROSSOVER, metal))];
}

function system(metal: Surface, exitX: number): Model {
  const { x, y, radius } = PIPE;
  const run: Vector[] = [
    [0.19, y, 0.52],
    [0.12, y, 0.35],
    [x, y, 0],
    [x, y, -0.6],
    [x, y, -1.1],
    [0.12, y + 0.005, -1.5],
    [0.2, 0.18, SILENCER_Z + 0.08],
  ];
  const tail: Vector[] = [
    [0.36, 0.21, SILENCER_Z],
    [exitX, 0.27, SILENCER_Z - 0.1],
    [exitX, TAILPIPE.y, -2.03],
  ];
  const pipes = atBothLevels((density) => {
    const can = { sides: 12 * density, bevel: 0.014 };
    return [
      tube(run, radius, { sides: 8 * density, segments: 20 * density }),
      tube(tail, radius, { sides: 8 * density }),
      cylinder([0.245, y, 0.65], [0.14, y, 0.4], 0.042, can),
      cylinder([x, y, -0.35], [x, y, -0.8], 0.042, can),
    ].map((geometry) => piece(geometry, metal));
  });
  const clamps = [-0.25, -0.9].flatMap((z) => pipeClamp([x, y, z], AHEAD, radius));
  return [
    ...frontPipes(metal),
    ...bothSides([...pipes, ...clamps]),
    piece(roundedBox(SILENCER.size, 0.04, SILENCER.centre), metal),
    ...silencerFittings(metal),
  ];
}

export function twinExhaust(): Model {
  return [...system(STEEL, TAILPIPE.x), ...bothSides(fitted(ovalTip(), TAILPIPE.x))];
}

export function quadExhaust(): Model {
  const pair = [-0.056, 0.056].flatMap((offset) => fitted(tailpipe(0.049, TIP_LENGTH, POLISHED), TAILPIPE.x + offset));
  return [...system(STEEL, TAILPIPE.x), ...bothSides(pair)];
}

export function centreExhaust(): Model {
  return [...system(TITANIUM, 0.06), ...bothSides(fitted(burntTip(0.054, TIP_LENGTH), 0.06, 0.345))];
}

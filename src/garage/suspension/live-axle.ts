/** A rigid axle on leaf springs. Its tubes run from the differential, which is a part of its own, to the hubs. */
import { MathUtils, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, onJoint, piece, type Surface } from '../../modelling/model.ts';
import { loft, type Point, roundedRectangle, times } from '../../modelling/shapes.ts';
import { bolt, box, offset, pairs, rod, slab, turnedAlong } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { BLACK, CAST, DARK_CAST, MACHINED } from '../kit/finishes.ts';
import { bentPipe } from '../kit/pipes.ts';
import { FLANGE_X } from './arms.ts';
import { type Corner, PIVOT_X } from './corner.ts';
import type { Look } from './looks.ts';
import { joined, type Rig } from './rig.ts';

const LEAF = { reach: 620, width: 62, thickness: 10, count: 4 };
const TUBE_RADIUS = 42;

/** One leaf of the half of a spring that curves from its `seat` to its `eye`. It runs for a share of the way. */
function leaf(seat: Vector, eye: Vector, share: number, depth: (along: number) => number, drop: number) {
  const sections = times(6, (step) => {
    const along = (share * step) / 5;
    const y = MathUtils.lerp(seat[1], eye[1], along ** 2) - drop - depth(along) / 2;
    return roundedRectangle(LEAF.width, depth(along), 0, 1).map(([u, v]): Vector => [
      seat[0] + u,
      y + v,
      along * eye[2],
    ]);
  });
  return piece(loft(sections), BLACK);
}

function halfSpring(seat: Vector, eye: Vector): Model {
  const { count, thickness } = LEAF;
  return [
    ...coarse(leaf(seat, eye, 1, (along) => thickness * MathUtils.lerp(count, 1, along), 0)),
    ...fine(times(count, (at) => leaf(seat, eye, 1 - at * 0.22, () => thickness - 1.5, at * thickness))),
  ];
}

function leafSpring({ hub, foot: [x], bodyY }: Corner): Rig {
  const seat: Vector = [x, hub[1] + TUBE_RADIUS + LEAF.count * LEAF.thickness, 0];
  const halves = ['LeafFront', 'LeafRear'].map((name, at): Rig => {
    const eye: Vector = [x, bodyY + 170, at ? -LEAF.reach : LEAF.reach];
    const pin = rod([PIVOT_X + 60, eye[1], eye[2]], offset(eye, [40, 0, 0]), 22, BLACK);
    return {
      joints: [{ name, position: eye, link: { stretchesTo: 'Seat' } }],
      model: () => [...onJoint(name, halfSpring(seat, eye)), pin, ...bolt(offset(eye, [40, 0, 0]), [1, 0, 0], 11)],
    };
  });
  const uBolt = (across: number) => {
    const corner = (y: number, z: number): Vector => [x + across, y, z];
    const [low, high, half] = [hub[1] - TUBE_RADIUS - 8, seat[1] + 22, TUBE_RADIUS + 7];
    return bentPipe([corner(high, -half), corner(low, -half), corner(low, half), corner(high, half)], 6, MACHINED);
  };
  const clamp = () => [box([100, 14, 130], offset(seat, UP, 4), 4, CAST), ...fine([-39, 39].map(uBolt))];
  return joined(
    { joints: [{ name: 'Seat', parent: 'Tube', position: seat }], model: () => onJoint('Tube', clamp()) },
    ...halves,
  );
}

function damper({ hub, foot: [x], top: [, topY] }: Corner, look: Look): Rig {
  const [foot, head]: [Vector, Vector] = [
    [x - 90, hub[1] - 40, 66],
    [x - 100, topY - 100, 200],
  ];
  const span = new Vector3(...head).sub(new Vector3(...foot));
  const part = (from: number, to: number, radius: number, surface: Surface) =>
    rod(offset(foot, span.toArray(), from), offset(foot, span.toArray(), to), radius, surface);
  const eye = (centre: Vector, inward: number) =>
    rod(offset(centre, [-inward, 0, 0]), offset(centre, [22, 0, 0]), 18, BLACK);
  return {
    joints: [
      { name: 'Damper', parent: 'Tube', position: foot, link: { aimsAt: 'Rod' } },
      { name: 'Rod', position: head, link: { aimsAt: 'Damper' } },
    ],
    model: () => [
      ...onJoint('Tube', fine([eye(foot, 22), slab([8, 70, 90], offset(foot, [26, 16, -24]), BLACK)])),
      ...onJoint('Damper', part(0.03, 0.6, 25, look.damper)),
      ...onJoint('Rod', part(0.42, 0.97, 30, look.spring)),
      ...fine(eye(head, 60)),
    ],
  };
}

/** The left half of the axle. It hangs from the joint `Differential`, which `propellerShaft` has. */
export function liveAxle(corner: Corner, look: Look): Rig {
  const [hubX, hubY] = corner.hub;
  const length = hubX - 90 - FLANGE_X;
  const housing = pairs(
    0,
    -50,
    66,
    -50,
    66,
    6,
    50,
    30,
    TUBE_RADIUS,
    70,
    TUBE_RADIUS,
    length - 30,
    56,
    length - 14,
    56,
    length,
  );
  const root: Vector = [FLANGE_X, hubY, 0];
  const tube: Rig = {
    joints: [{ name: 'Tube', parent: 'Differential', position: root, link: { stretchesTo: 'Hub' } }],
    model: () => onJoint('Tube', turnedAlong(housing, root, [1, 0, 0], BLACK)),
  };
  return joined(tube, leafSpring(corner), damper(corner, look));
}

/** A tube with a flange and a neck at each end. */
export function jointedShaft(from: Vector, to: Vector, radius: number): Model {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const end = pairs(0, 0, radius + 10, 0, radius + 10, 16, radius - 12, 26, radius - 12, 70, radius, 96);
  const otherEnd = end.map(([out, along]): Point => [out, span.length() - along]).toReversed();
  return turnedAlong([...end, ...otherEnd], from, span.toArray(), DARK_CAST);
}

/** The shaft from `output` to the differential, whose centre is at `centre`. It follows the differential's slot. */
export function propellerShaft(output: Vector, centre: Vector): Rig {
  const pinion = offset(centre, [0, -16, 150]);
  return {
    joints: [
      { name: 'Differential', position: centre, link: { follows: '/differential' } },
      { name: 'Pinion', parent: 'Differential', position: pinion },
      { name: 'PropellerShaft', position: output, link: { stretchesTo: 'Pinion' } },
    ],
    model: () => onJoint('PropellerShaft', jointedShaft(output, pinion, 34)),
  };
}

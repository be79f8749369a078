/** The links of an independent corner. Each starts on the body, and stretches to a joint on the hub carrier. */
import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, onJoint, piece, type Surface } from '../../modelling/model.ts';
import { extrusion, move, type Point, rotate, rounded } from '../../modelling/shapes.ts';
import { bolt, offset, pairs, rod, slab, turnedAlong } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { BLACK, CAST, DARK_CAST, DARK_STEEL, MACHINED, RUBBER } from '../kit/finishes.ts';
import { bellows, bentPipe } from '../kit/pipes.ts';
import { type Corner, PIVOT_X } from './corner.ts';
import type { Look } from './looks.ts';
import type { Rig } from './rig.ts';

/** From the hub's face to the ball joint under its carrier. */
const BALL: Vector = [-80, -128, 0];
const LEG_WIDTH = 44;
/** Where the drive shafts leave the differential. */
export const FLANGE_X = 146;

const between = (from: Vector, to: Vector, share: number) => offset(from, offset(to, from, -1), share);

/** A ball joint's socket with its rubber boot, whose stud points up. */
function ballJoint(centre: Vector, radius: number): Model {
  const scaled = (profile: Point[]) => profile.map(([out, up]): Point => [out * radius, up * radius]);
  return [
    ...turnedAlong(scaled(pairs(0, -0.7, 0.8, -0.7, 1, -0.4, 1, 0.5, 0, 0.5)), centre, UP, DARK_CAST),
    ...fine(turnedAlong(scaled(pairs(0.7, 0.5, 0.85, 0.8, 0.45, 1.3)), centre, UP, RUBBER)),
  ];
}

/** A flat, triangular arm with a window. It reaches along +X from the line through its bushes. */
function wishbone(length: number, [rear, front]: [number, number], surface: Surface): Model {
  const [half, middle] = [LEG_WIDTH / 2, (rear + front) / 2];
  const outline = pairs(0, rear - half, length + 14, -half, length + 14, half, 0, front + half);
  const notch = pairs(0, front - half, length * 0.5, middle * 0.5, 0, rear + half);
  const forging = extrusion(rounded([...outline, ...notch], 34), [-11, 11], { axis: 'y', bevel: 5 });
  const bushes = [rear, front].map((z) => rod([0, 0, z - half], [0, 0, z + half], 25, surface));
  return [piece(forging, surface), ...bushes];
}

/** The bracket on the body that holds a bush between its two ears. */
function clevis(centre: Vector): Model {
  const ears = [-1, 1].flatMap((side) => [
    slab([66, 56, 5], offset(centre, [-12, 0, side * 30]), BLACK),
    ...bolt(offset(centre, [0, 0, side * 32]), [0, 0, side], 9),
  ]);
  return fine([...ears, rod(offset(centre, [0, 0, -28]), offset(centre, [0, 0, 28]), 18, RUBBER)]);
}

/** The lower arm, and the anti-roll bar that is linked to it. */
export function lowerArm({ hub, bodyY, layout: { arm, antiRollBar } }: Corner, look: Look): Rig {
  const [pivot, ball]: [Vector, Vector] = [[PIVOT_X, bodyY - arm.drop, 0], offset(hub, BALL)];
  const [run, rise] = offset(ball, pivot, -1);
  const barEnd: Vector = [PIVOT_X + 50, bodyY - antiRollBar.drop, antiRollBar.z];
  const linkFoot = offset(between(pivot, ball, 0.42), [0, 0, antiRollBar.z > 0 ? arm.z[1] / 2 : arm.z[0] / 2]);
  const linkTop = offset(linkFoot, [0, 48, 0]);
  const model = () => {
    const flat = wishbone(Math.hypot(run, rise), arm.z, look.arm);
    const sloped = move(rotate(flat, [0, 0, MathUtils.radToDeg(Math.atan2(rise, run))]), pivot);
    const dropLink = [rod(linkFoot, linkTop, 6, MACHINED), ...ballJoint(linkTop, 14)];
    const saddle = rod(offset(barEnd, [-90, 0, 0]), offset(barEnd, [-50, 0, 0]), 21, BLACK);
    return [
      ...onJoint('Arm', [...sloped, ...ballJoint(ball, 25), ...fine(dropLink)]),
      ...arm.z.flatMap((z) => clevis(offset(pivot, [0, 0, z]))),
      bentPipe([[0, barEnd[1], barEnd[2]], barEnd], 11, look.spring),
      ...onJoint(
        'Lever',
        bentPipe([offset(barEnd, [-12, 0, 0]), offset(barEnd, [34, 0, 0]), linkTop], 11, look.spring),
      ),
      ...fine(saddle),
    ];
  };
  return {
    joints: [
      { name: 'Ball', parent: 'Hub', position: ball },
      { name: 'Arm', position: pivot, link: { stretchesTo: 'Ball' } },
      { name: 'DropLink', parent: 'Arm', position: linkTop },
      { name: 'Lever', position: barEnd, link: { stretchesTo: 'DropLink' } },
    ],
    model,
  };
}

/** The track rod with half of the steering rack, or a rear axle's toe link. */
export function trackRod({ hub, bodyY, isSteered, layout: { rack } }: Corner): Rig {
  const inner: Vector = [PIVOT_X - 40, bodyY - rack.drop, rack.z];
  const outer = offset(hub, [-112, -Math.min(rack.drop, 75), Math.sign(rack.z) * 108]);
  const model = () => {
    const steeringArm = bentPipe([offset(hub, [-86, -40, 0]), offset(outer, UP, 22)], 17, DARK_STEEL, 12);
    const adjuster = rod(between(inner, outer, 0.72), between(inner, outer, 0.9), 11, MACHINED);
    const gaiter = bellows(inner, between(inner, outer, 0.3), [23, 15], 5, RUBBER);
    const housing = rod([0, inner[1], inner[2]], offset(inner, [8, 0, 0]), 18, CAST);
    return [
      ...onJoint('Hub', fine([steeringArm, ...ballJoint(outer, 17)])),
      ...onJoint('TrackRod', [rod(inner, outer, 8, DARK_CAST), ...fine([adjuster, ...(isSteered ? gaiter : [])])]),
      ...(isSteered ? [housing] : clevis(inner)),
    ];
  };
  return {
    joints: [
      { name: 'SteeringArm', parent: 'Hub', position: outer },
      { name: 'TrackRod', position: inner, link: { stretchesTo: 'SteeringArm' } },
    ],
    model,
  };
}

export function driveShaft({ hub, bodyY }: Pick<Corner, 'hub' | 'bodyY'>): Rig {
  const [inner, outer]: [Vector, Vector] = [[FLANGE_X, bodyY, 0], offset(hub, [-122, 0, 0])];
  const boot = (from: Vector, to: Vector) => bellows(from, between(from, to, 0.15), [40, 18], 3, RUBBER);
  const model = () => [
    ...onJoint('Shaft', [rod(inner, outer, 14, DARK_STEEL), ...boot(inner, outer), ...boot(outer, inner)]),
    ...onJoint('Hub', rod(offset(outer, [-6, 0, 0]), offset(hub, [-90, 0, 0]), 38, DARK_CAST)),
  ];
  return {
    joints: [
      { name: 'ShaftEnd', parent: 'Hub', position: outer },
      { name: 'Shaft', position: inner, link: { stretchesTo: 'ShaftEnd' } },
    ],
    model,
  };
}

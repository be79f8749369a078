import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Pose } from '../kit/model.ts';
import { HAND, HAND_FRAME, JOINT } from './anatomy.ts';
import type { Side } from './bones.ts';

/** A pose of the left arm, in seat space. The right arm uses its mirror image. */
interface Reach {
  grip: Vector;
  /** The hand's frame in degrees: rolled about Z, then pitched about X, then turned about Y. */
  turn: Vector;
  /** Which way the elbow points. */
  elbow: Vector;
  /** This is 0 when the hand grips a rim, and 1 when it is flat. */
  open?: number;
  /** Where the thumb points, in the hand's frame. */
  thumb?: Vector;
}

/** The angle in degrees that straightens each finger joint. */
const FINGER_BENDS = [44, 58, 40];
const AT_WHEEL = new Quaternion().setFromRotationMatrix(HAND_FRAME);

function turned(degrees: Vector): Quaternion {
  const radians = new Vector3(...degrees).multiplyScalar(MathUtils.DEG2RAD);
  return new Quaternion().setFromEuler(new Euler().setFromVector3(radians, 'YXZ'));
}

function from(start: Vector, end: Vector): Vector3 {
  return new Vector3(...end).sub(new Vector3(...start));
}

function swing(start: Vector3, end: Vector3): Quaternion {
  return new Quaternion().setFromUnitVectors(start.clone().normalize(), end.clone().normalize());
}

/** The frame of a bone that bends about `hinge`. */
function boneFrame(bone: Vector3, hinge: Vector3): Quaternion {
  const [x, z] = [hinge.clone().normalize(), bone.clone().normalize()];
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
}

function armTurns({ grip, turn, elbow }: Reach): Pose {
  const hand = turned(turn).multiply(AT_WHEEL.clone().invert());
  const toWrist = from(JOINT.shoulder, grip).add(from(JOINT.grip, JOINT.wrist).applyQuaternion(hand));
  const [restUpper, restLower] = [from(JOINT.shoulder, JOINT.elbow), from(JOINT.elbow, JOINT.wrist)];
  const distance = toWrist.length();
  const ahead = (restUpper.lengthSq() - restLower.lengthSq() + distance ** 2) / (2 * distance);
  const aside = Math.sqrt(Math.max(restUpper.lengthSq() - ahead ** 2, 1e-6));
  const upper = new Vector3(...elbow)
    .projectOnPlane(toWrist)
    .setLength(aside)
    .addScaledVector(toWrist, ahead / distance);
  const lower = toWrist.clone().sub(upper);
  const [restHinge, hinge] = [restUpper.clone().cross(restLower), upper.clone().cross(lower)];
  const carry = (rest: Vector3, posed: Vector3) =>
    boneFrame(posed, hinge).multiply(boneFrame(rest, restHinge).invert());

  // The forearm takes half of the hand's twist, so that the skin does not collapse at the elbow or the wrist.
  const followingHand = swing(restLower.clone().applyQuaternion(hand), lower).multiply(hand);
  const [arm, forearm] = [carry(restUpper, upper), carry(restLower, lower).slerp(followingHand, 0.5)];
  return {
    Arm: arm,
    Forearm: arm.clone().invert().multiply(forearm),
    Wrist: forearm.clone().invert().multiply(hand),
  };
}

function handTurns({ open = 0, thumb }: Reach): Pose {
  const knuckles = new Vector3(0, 1, 0).applyQuaternion(AT_WHEEL);
  const fingers: Pose = Object.fromEntries(
    FINGER_BENDS.map((degrees, joint) => [
      `Fingers${joint + 1}`,
      new Quaternion().setFromAxisAngle(knuckles, MathUtils.degToRad(open * degrees)),
    ]),
  );
  if (!thumb) return fingers;
  const [root, joint, tip] = HAND.thumb;
  const [ball, end] = [from(root, joint).applyQuaternion(AT_WHEEL), from(joint, tip).applyQuaternion(AT_WHEEL)];
  const aim = new Vector3(...thumb).applyQuaternion(AT_WHEEL);
  const first = new Quaternion().slerp(swing(ball, aim), 0.75);
  return { ...fingers, Thumb1: first, Thumb2: swing(end, aim.applyQuaternion(first.clone().invert())) };
}

function reach(side: Side, target: Reach): Pose {
  const sign = side === 'Left' ? 1 : -1;
  return Object.fromEntries(
    Object.entries({ ...armTurns(target), ...handTurns(target) }).map(([bone, { x, y, z, w }]) => [
      side + bone,
      new Quaternion(x, sign * y, sign * z, w),
    ]),
  );
}

function look(leftDegrees: number, downDegrees: number): Pose {
  return {
    Neck: turned([0.5 * downDegrees, 0.35 * leftDegrees, 0]),
    Head: turned([0.5 * downDegrees, 0.65 * leftDegrees, 0]),
  };
}

const OVER_LAP: Reach = { grip: [0.11, 0.48, 0.28], turn: [0, -22, 0], elbow: [0.6, -1, -0.3] };

export const POSES: Record<string, Pose> = {
  Driving: {},
  'Thumbs up': {
    ...look(32, 0),
    ...reach('Right', {
      grip: [0.04, 0.7, 0.29],
      turn: [-24, -24, 0],
      elbow: [0.7, -1, 0],
      open: -0.22,
      thumb: [0.1, 1, 0.1],
    }),
  },
  Waving: {
    ...look(38, 0),
    ...reach('Right', OVER_LAP),
    ...reach('Left', {
      grip: [0.16, 0.8, 0.2],
      turn: [-64, 75, 22],
      elbow: [0.3, -1, 0.2],
      open: 1,
      thumb: [0, 1, 0.6],
    }),
  },
  'Taking a photo': {
    ...look(0, 5),
    ...reach('Right', { grip: [0, 0.745, 0.1], turn: [0, -8, 0], elbow: [0.6, -1, 0.1] }),
    ...reach('Left', { grip: [0.012, 0.69, 0.105], turn: [-25, -25, 0], elbow: [0.5, -1, 0.1], open: 0.25 }),
  },
  Relaxed: {
    ...look(-14, 3),
    ...reach('Right', OVER_LAP),
    ...reach('Left', { grip: [0.125, 0.355, 0.29], turn: [0, -10, 75], elbow: [0.5, -0.5, -0.6], open: 0.65 }),
  },
};

/** A hand that holds a part is closed and upright, and keeps it clear of the steering wheel. */
const GRIP = { open: 0, thumb: [-0.5, 0.6, 0.6] as Vector, elbow: [0.4, -1, -0.2] as Vector };
const SHOWING: Reach = { ...GRIP, grip: [0.17, 0.62, 0.19], turn: [0, -12, 0] };
const RESTING: Reach = { ...GRIP, grip: [0.14, 0.49, 0.16], turn: [0, -24, 0], elbow: [0.5, -1, -0.5] };
const ALOFT: Reach = { ...GRIP, grip: [0.14, 0.7, 0.21], turn: [-6, -8, 0] };

/** Where each arm goes in a pose while its hand holds a part. An arm that is left out can hold one as it is. */
export const HOLDING: Record<string, Pose> = {
  'Driving + righthand': reach('Right', SHOWING),
  'Driving + lefthand': reach('Left', SHOWING),
  'Thumbs up + righthand': reach('Right', ALOFT),
  'Thumbs up + lefthand': reach('Left', RESTING),
  'Waving + righthand': reach('Right', RESTING),
  'Waving + lefthand': reach('Left', ALOFT),
  'Taking a photo + lefthand': reach('Left', RESTING),
  'Relaxed + righthand': reach('Right', RESTING),
  'Relaxed + lefthand': reach('Left', RESTING),
};

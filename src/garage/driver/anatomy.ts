// The left half of a 1.80 m driver at the wheel, in seat space.
import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { smoothMax } from '../body/field.ts';
import type { Field } from '../body/field.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { blend, ellipsoid, limb, placed } from './solids.ts';

function tilted(degrees: number, at: Vector): Matrix4 {
  return new Matrix4().makeRotationX(MathUtils.degToRad(degrees)).setPosition(...at);
}

/** The origin is the middle of the grip. +Y points to the thumb, +Z away from the wrist, +X out of the hand's back. */
export const HAND_FRAME = tilted(DRIVING_POSITION.wheelTiltDegrees, DRIVING_POSITION.wheelCentre).multiply(
  new Matrix4().makeTranslation(DRIVING_POSITION.gripRadius, 0, 0),
);
/** The origin is the heel. +Z runs along the sole, and +Y up through the foot. */
export const FOOT_FRAME = tilted(-58, DRIVING_POSITION.heel);
/** The origin is the hip point. +Y runs up the spine, and +Z out of the chest. */
export const TORSO_FRAME = tilted(-17, DRIVING_POSITION.hip);

export function fromFrame(frame: Matrix4, point: Vector): Vector {
  return new Vector3(...point).applyMatrix4(frame).toArray();
}

/** These points are in the hand's frame. A finger's are (x, z), from its knuckle round the rim to its tip. */
export const HAND = {
  wrist: [0.024, -0.034, -0.084] as Vector,
  finger: [
    [0.04, 0.002],
    [0.016, 0.034],
    [-0.014, 0.028],
    [-0.028, 0.009],
  ] as const,
  thumb: [
    [0.014, 0.002, -0.058],
    [-0.004, 0.034, -0.04],
    [-0.023, 0.051, -0.013],
  ] as [Vector, Vector, Vector],
};

export const JOINT = {
  hips: DRIVING_POSITION.hip,
  spine: fromFrame(TORSO_FRAME, [0, 0.12, -0.02]),
  chest: fromFrame(TORSO_FRAME, [0, 0.28, -0.02]),
  neck: [0, 0.69, -0.19],
  /** The middle of the skull, which is the origin of all headgear. */
  head: [0, 0.855, -0.19],
  collar: [0.035, 0.655, -0.18],
  shoulder: [0.182, 0.618, -0.155],
  elbow: [0.232, 0.495, 0.125],
  wrist: fromFrame(HAND_FRAME, HAND.wrist),
  grip: fromFrame(HAND_FRAME, [0, 0, 0]),
  hip: [0.086, 0.197, 0.005],
  knee: [0.13, 0.305, 0.425],
  ankle: fromFrame(FOOT_FRAME, [0, 0.085, 0.06]),
} satisfies Record<string, Vector>;

const boot = blend(
  0.035,
  limb([0, 0.03, 0.04], [0.002, 0.012, 0.175], 0.037, 0.046),
  limb([0, 0.07, 0.07], [-0.006, 0.018, 0.235], 0.038, 0.028),
  limb([0, 0.04, 0.045], [0, 0.15, 0.055], 0.036, 0.043),
);

/** The skull, with its origin at the head's joint. */
export const SKULL = blend(
  0.03,
  ellipsoid([0, 0.022, -0.004], [0.076, 0.088, 0.096]),
  ellipsoid([0, -0.035, 0.024], [0.062, 0.078, 0.068]),
  ellipsoid([0, -0.088, 0.058], [0.028, 0.024, 0.026]),
  limb([0, 0.004, 0.08], [0, -0.026, 0.09], 0.005, 0.013),
);

export const FLESH = {
  pelvis: placed(ellipsoid([0, 0.02, -0.012], [0.165, 0.11, 0.112]), TORSO_FRAME),
  belly: placed(ellipsoid([0, 0.17, -0.012], [0.148, 0.17, 0.104]), TORSO_FRAME),
  chest: placed(
    blend(
      0.05,
      ellipsoid([0, 0.345, -0.014], [0.165, 0.175, 0.108]),
      ellipsoid([0.065, 0.37, 0.035], [0.085, 0.075, 0.06]),
    ),
    TORSO_FRAME,
  ),
  neck: limb(JOINT.neck, [0, 0.8, -0.195], 0.056, 0.051),
  head: placed(SKULL, new Matrix4().setPosition(...JOINT.head)),
  shoulder: limb(JOINT.collar, JOINT.shoulder, 0.055, 0.05),
  upperArm: limb(JOINT.shoulder, JOINT.elbow, 0.058, 0.046, 0.004),
  forearm: limb(JOINT.elbow, JOINT.wrist, 0.046, 0.028, 0.007),
  thigh: limb(JOINT.hip, JOINT.knee, 0.087, 0.06, 0.006),
  shin: limb(JOINT.knee, JOINT.ankle, 0.058, 0.038, 0.011),
  foot: placed((x, y, z) => smoothMax(boot(x, y, z), -y, 0.012), FOOT_FRAME),
} satisfies Record<string, Field>;

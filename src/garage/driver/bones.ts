import { Quaternion } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Field } from '../body/field.ts';
import type { Joint } from '../kit/model.ts';
import { FLESH, HAND, HAND_FRAME, JOINT, fromFrame } from './anatomy.ts';
import { fingerJoint, PALM, phalanges, THUMB, THUMB_BALL } from './glove.ts';

export type Side = 'Left' | 'Right';

/** How far skin blends from one bone to the next, in metres. */
const SOFTNESS = { trunk: 0.014, limb: 0.008, finger: 0.002 };

function weightsAround(flesh: Field, softness: number, side: Side | 'Both' = 'Both'): Joint['weightAt'] {
  return ([x, y, z]) => {
    const across = { Left: x, Right: -x, Both: Math.abs(x) }[side];
    return Math.exp(-Math.max(flesh(across, y, z), 0) / softness);
  };
}

function limbs(side: Side): Joint[] {
  const bone = (name: string, parent: string, [x, y, z]: Vector, flesh?: Field, softness = SOFTNESS.limb): Joint => ({
    name: side + name,
    parent: parent === 'Chest' || parent === 'Hips' ? parent : side + parent,
    position: [side === 'Left' ? x : -x, y, z],
    weightAt: flesh && weightsAround(flesh, softness, side),
  });
  return [
    bone('Shoulder', 'Chest', JOINT.collar, FLESH.shoulder),
    bone('Arm', 'Shoulder', JOINT.shoulder, FLESH.upperArm),
    bone('Forearm', 'Arm', JOINT.elbow, FLESH.forearm, 0.005),
    bone('Wrist', 'Forearm', JOINT.wrist, PALM, 0.003),
    // This joint moves no skin. A held part attaches to it, and its orientation is the same for both hands.
    { ...bone('Hand', 'Wrist', JOINT.grip), rotation: new Quaternion().setFromRotationMatrix(HAND_FRAME) },
    bone('Fingers1', 'Wrist', fingerJoint(0), phalanges(0, 1), SOFTNESS.finger),
    bone('Fingers2', 'Fingers1', fingerJoint(1), phalanges(1, 2), SOFTNESS.finger),
    bone('Fingers3', 'Fingers2', fingerJoint(2), phalanges(2, 3), SOFTNESS.finger),
    bone('Thumb1', 'Wrist', fromFrame(HAND_FRAME, HAND.thumb[0]), THUMB_BALL, SOFTNESS.finger),
    bone('Thumb2', 'Thumb1', fromFrame(HAND_FRAME, HAND.thumb[1]), THUMB, SOFTNESS.finger),
    bone('UpLeg', 'Hips', JOINT.hip, FLESH.thigh),
    bone('Leg', 'UpLeg', JOINT.knee, FLESH.shin),
    bone('Foot', 'Leg', JOINT.ankle, FLESH.foot),
  ];
}

/** Parents come first. Every joint but the hands is bound without rotation. */
export const BONES: Joint[] = [
  { name: 'Hips', position: JOINT.hips, weightAt: weightsAround(FLESH.pelvis, SOFTNESS.trunk) },
  { name: 'Spine', parent: 'Hips', position: JOINT.spine, weightAt: weightsAround(FLESH.belly, SOFTNESS.trunk) },
  { name: 'Chest', parent: 'Spine', position: JOINT.chest, weightAt: weightsAround(FLESH.chest, SOFTNESS.trunk) },
  { name: 'Neck', parent: 'Chest', position: JOINT.neck, weightAt: weightsAround(FLESH.neck, SOFTNESS.limb) },
  { name: 'Head', parent: 'Neck', position: JOINT.head, weightAt: weightsAround(FLESH.head, SOFTNESS.limb) },
  ...limbs('Left'),
  ...limbs('Right'),
];

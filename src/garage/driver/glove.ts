import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { smoothMax, smoothMin } from '../body/field.ts';
import type { Field } from '../body/field.ts';
import { allOf } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { transform, tube } from '../../modelling/shapes.ts';
import { HAND, HAND_FRAME, JOINT, fromFrame } from './anatomy.ts';
import { band, blend, limb, panelled, past, placed } from './solids.ts';

const FINGER_RADIUS = 0.0102;
/** Each finger's height along the grip, and its length relative to the middle finger. */
const FINGERS = [
  { y: 0.026, size: 0.97 },
  { y: 0.007, size: 1 },
  { y: -0.012, size: 0.97 },
  { y: -0.03, size: 0.88 },
];

function fingerPoint(joint: 0 | 1 | 2 | 3, { y, size } = { y: 0, size: 1 }): Vector {
  const [x, z] = HAND.finger[joint];
  return [x * size, y, z * size];
}

/** Where the four fingers bend together, in seat space. */
export function fingerJoint(joint: 0 | 1 | 2): Vector {
  return fromFrame(HAND_FRAME, fingerPoint(joint));
}

/** The bones of all four fingers between two joints. */
export function phalanges(from: 0 | 1 | 2, to: 1 | 2 | 3): Field {
  const bones = FINGERS.map((finger) => limb(fingerPoint(from, finger), fingerPoint(to, finger), FINGER_RADIUS));
  return placed(blend(0.001, ...bones), HAND_FRAME);
}

const [THUMB_ROOT, THUMB_JOINT, THUMB_TIP] = HAND.thumb;
export const THUMB = placed(limb(THUMB_JOINT, THUMB_TIP, 0.0125, 0.011), HAND_FRAME);
export const THUMB_BALL = placed(limb(THUMB_ROOT, THUMB_JOINT, 0.019, 0.0125), HAND_FRAME);
export const PALM = placed(
  blend(0.016, ...FINGERS.map((finger) => limb(HAND.wrist, fingerPoint(0, finger), 0.021, 0.0115))),
  HAND_FRAME,
);

function digit(points: Vector[], radius: number, surface: Surface): Model {
  const fingertip = [1, 1, 0.88, 0.3];
  const segments = 11;
  const width = (share: number) => radius * (fingertip[Math.round(share * segments) - segments + 3] ?? 1.04);
  return transform([piece(tube(points, width, { sides: 6, segments }), surface)], HAND_FRAME);
}

/** The left glove, with a gauntlet over the sleeve. */
export function glove(leather: Surface, back: Surface): Model {
  const upArm = new Vector3(...JOINT.elbow).sub(new Vector3(...JOINT.wrist)).setLength(0.08);
  const fromWrist = past(JOINT.wrist, upArm.toArray());
  const cuff = limb(JOINT.wrist, upArm.add(new Vector3(...JOINT.wrist)).toArray(), 0.03, 0.043);
  const hand = blend(0.012, PALM, THUMB_BALL, THUMB);
  const field: Field = (x, y, z) =>
    smoothMin(hand(x, y, z), smoothMax(cuff(x, y, z), fromWrist(x, y, z) - 0.075, 0.008), 0.02);
  const [x, y, z] = JOINT.wrist;
  const skin = meshSkin(
    { field },
    [
      [x - 0.09, y - 0.1, z - 0.11],
      [x + 0.08, y + 0.1, z + 0.14],
    ],
    0.004,
  );
  const knucklePad = placed(
    allOf(past([0.036, 0, 0], [-1, 0, 0]), limb([0.045, -0.018, -0.028], [0.045, 0.006, -0.022], 0.02)),
    HAND_FRAME,
  );
  return [
    ...panelled(
      skin,
      [
        [band(fromWrist, 0.035, 0.06), back],
        [knucklePad, back],
      ],
      leather,
      { error: 0.0012, normalWeight: 0.01 },
    ),
    ...FINGERS.flatMap((finger) => {
      const [tipX, , tipZ] = fingerPoint(3, finger);
      const bends = ([0, 1, 2] as const).map((joint) => fingerPoint(joint, finger));
      return digit([...bends, [tipX - 0.003, finger.y, tipZ - 0.006]], FINGER_RADIUS, leather);
    }),
  ];
}

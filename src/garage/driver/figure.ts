import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { bell, ease, smoothMax, smoothMin } from '../body/field.ts';
import type { Field } from '../body/field.ts';
import { allOf, anyOf, grown, outside } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, move, transform, tube } from '../../modelling/shapes.ts';
import { FLESH, FOOT_FRAME, JOINT, SKULL, TORSO_FRAME } from './anatomy.ts';
import { glove } from './glove.ts';
import { band, blend, ellipsoid, limb, panelled, past, placed } from './solids.ts';
import type { Panel } from './solids.ts';

const SUIT: Surface = { material: 'suit' };
const SHADED_SUIT: Surface = { material: 'suit', colour: '#9a9a9a' };
const WHITE: Surface = { material: 'matte', colour: '#e9e9e6' };
const CHARCOAL: Surface = { material: 'matte', colour: '#212328' };
const AMBER: Surface = { material: 'matte', colour: '#f2b01e' };
const BLACK_LEATHER: Surface = { material: 'satin', colour: '#18191c' };
const GREY_LEATHER: Surface = { material: 'satin', colour: '#40444c' };
const CLOTH = { error: 0.0019, normalWeight: 0.014 };

export interface Outfit {
  /** How far the cloth stands off the limbs. */
  ease: number;
  /** The pockets and pads, which stick out of the cloth. */
  padding?: Field;
  panels: Panel[];
  balaclava: Surface;
  leather: Surface;
  /** The accent on the gloves and boots. */
  flash: Surface;
}

function along(from: Vector, to: Vector): Field {
  return past(from, new Vector3(...to).sub(new Vector3(...from)).toArray());
}

const upSpine = placed((_x, y) => y, TORSO_FRAME);
const outOfChest = placed((_x, _y, z) => z, TORSO_FRAME);
const downUpperArm = along(JOINT.shoulder, JOINT.elbow);
const downForearm = along(JOINT.elbow, JOINT.wrist);
const downShin = along(JOINT.knee, JOINT.ankle);
const upNeck = past(JOINT.neck, [0, 1, 0.3]);
const torso = blend(0.06, FLESH.pelvis, FLESH.belly, FLESH.chest);
const arm = blend(0.012, FLESH.upperArm, FLESH.forearm);
const leg = blend(0.015, FLESH.thigh, FLESH.shin);
const onArm = grown(arm, 0.022);
const onLeg = grown(leg, 0.025);
const COLLAR_TOP = 0.052;
const TROUSER_END = 0.335;
const SLEEVE_END = 0.225;

/** Folds that gather either side of a joint and wander round the limb. */
function folds(distance: number, reach: number, x: number, y: number): number {
  return 0.0022 * bell(distance, reach) * Math.sin(130 * distance + 2.2 * Math.sin(38 * x + 27 * y));
}

function suitField({ ease: slack, padding }: Outfit): Field {
  const collar = limb(JOINT.neck, [0, 0.78, -0.19], 0.066, 0.062);
  return (x, y, z) => {
    const [atElbow, atKnee, height] = [downForearm(x, y, z), downShin(x, y, z), upSpine(x, y, z)];
    const sleeve = smoothMax(
      arm(x, y, z) - slack * ease(atElbow, 0.2, 0.1) + folds(atElbow, 0.15, x, y),
      atElbow - SLEEVE_END,
      0.01,
    );
    const trouser = smoothMax(
      leg(x, y, z) -
        slack +
        folds(atKnee, 0.17, x, y) * ease(y, JOINT.knee[1] + 0.04, JOINT.knee[1] - 0.03) +
        folds(atKnee - 0.3, 0.1, x, y),
      atKnee - TROUSER_END,
      0.012,
    );
    const trunk = torso(x, y, z) + folds(height - 0.2, 0.13, x, z);
    const yoke = smoothMin(trunk, FLESH.shoulder(x, y, z), 0.05);
    const top = smoothMin(yoke, smoothMax(collar(x, y, z), upNeck(x, y, z) - COLLAR_TOP, 0.01), 0.02);
    return (
      smoothMin(smoothMin(top, sleeve, 0.025), trouser, 0.04) - 0.007 * ease(padding?.(x, y, z) ?? 1, 0.008, -0.008)
    );
  };
}

/** A stripe on the upper, outer side of two bones, between two distances from the plane that holds them. */
function limbStripe(joints: [Vector, Vector, Vector], from: number, to: number): Field {
  const [root, middle, end] = joints;
  const first = past(
    root,
    new Vector3(...middle)
      .sub(new Vector3(...root))
      .cross(new Vector3(-1, 0, 0))
      .toArray(),
  );
  const second = past(
    end,
    new Vector3(...end)
      .sub(new Vector3(...middle))
      .cross(new Vector3(-1, 0, 0))
      .toArray(),
  );
  const height: Field = (x, y, z) => {
    const share = ease(z, middle[2] - 0.05, middle[2] + 0.05);
    return -(1 - share) * first(x, y, z) - share * second(x, y, z);
  };
  return allOf(band(height, from, to), (x) => middle[0] - 0.03 - x);
}

const ARM: [Vector, Vector, Vector] = [JOINT.shoulder, JOINT.elbow, JOINT.wrist];
const LEG: [Vector, Vector, Vector] = [JOINT.hip, JOINT.knee, JOINT.ankle];
const onTorso = allOf(grown(torso, 0.02), outside(allOf(onArm, outside(downUpperArm))));
const collarBand = allOf(band(upNeck, 0.022, 0.2), grown(FLESH.neck, 0.035));
const belt = allOf(band(upSpine, 0.135, 0.18), grown(torso, 0.02));
const zip = allOf((x) => x - 0.005, outside(outOfChest), band(upSpine, 0.16, 0.6), grown(torso, 0.03));
const trouserCuff = allOf(band(downShin, TROUSER_END - 0.035, 1), onLeg);

function chestPatch(x: number, y: number, halfWidth: number, halfHeight: number): Field {
  return placed(
    (u, v, w) => Math.max(smoothMax(Math.abs(u - x) - halfWidth, Math.abs(v - y) - halfHeight, 0.015), 0.03 - w),
    TORSO_FRAME,
  );
}

const chevron: Field = (x, y, z) => upSpine(x, y, z) - 0.42 * x;

export const RACE_OUTFIT: Outfit = {
  ease: 0,
  panels: [
    [anyOf(collarBand, belt, trouserCuff, zip), CHARCOAL],
    [allOf(band(chevron, 0.3, 0.365), onTorso), WHITE],
    [allOf(band(chevron, 0.27, 0.3), onTorso), CHARCOAL],
    [anyOf(allOf(limbStripe(ARM, 0.004, 0.034), onArm), allOf(limbStripe(LEG, 0.012, 0.045), onLeg)), WHITE],
    [anyOf(allOf(limbStripe(ARM, -0.03, 0.004), onArm), allOf(limbStripe(LEG, -0.04, 0.012), onLeg)), CHARCOAL],
  ],
  balaclava: WHITE,
  leather: BLACK_LEATHER,
  flash: WHITE,
};

const kneePad = ellipsoid([JOINT.knee[0], JOINT.knee[1] + 0.05, JOINT.knee[2] + 0.02], [0.058, 0.06, 0.1]);
const pockets = anyOf(
  allOf(chestPatch(0.075, 0.335, 0.042, 0.045), grown(torso, 0.03)),
  allOf(limbStripe(LEG, -0.04, 0.045), band(along(JOINT.hip, JOINT.knee), 0.16, 0.3), onLeg),
);

export const RALLY_OUTFIT: Outfit = {
  ease: 0.006,
  padding: anyOf(kneePad, pockets),
  panels: [
    [anyOf(collarBand, belt, trouserCuff, zip, kneePad), CHARCOAL],
    [pockets, SHADED_SUIT],
    [anyOf(allOf(band(downUpperArm, 0.1, 0.13), onArm), allOf(band(downShin, 0.2, 0.235), onLeg)), AMBER],
    [allOf(band(upSpine, 0.41, 1), (x, y, z) => downUpperArm(x, y, z) - 0.115), CHARCOAL],
  ],
  balaclava: { material: 'matte', colour: '#70757e' },
  leather: GREY_LEATHER,
  flash: AMBER,
};

const SUITS = [RACE_OUTFIT, RALLY_OUTFIT].map(suitField);

/** This field is negative inside either driver's suit, so a belt that clears it fits both. */
export const ANY_SUIT: Field = (x, y, z) => Math.min(...SUITS.map((suit) => suit(x, y, z)));

/** A balaclava, with wraparound glasses over its eye port. */
function head({ balaclava }: Outfit): Model {
  const [, headY, headZ] = JOINT.head;
  const glasses = allOf(
    anyOf(ellipsoid([0.035, 0.005, 0.08], [0.037, 0.021, 0.07]), (_x, y) => Math.abs(y - 0.016) - 0.005),
    (_x, _y, z) => -0.015 - z,
  );
  const neck: Field = (x, y, z) => FLESH.neck(x, y + headY, z + headZ);
  const field: Field = (x, y, z) =>
    smoothMin(SKULL(x, y, z), neck(x, y, z), 0.025) - 0.005 * ease(glasses(x, y, z), 0.005, -0.004);
  const skin = meshSkin(
    { field },
    [
      [0, -0.17, -0.12],
      [0.1, 0.13, 0.13],
    ],
    0.004,
  );
  return move(
    panelled(skin, [[glasses, { material: 'satin', colour: '#060709' }]], balaclava, {
      error: 0.0012,
      normalWeight: 0.01,
    }),
    JOINT.head,
  );
}

function boot({ leather, flash }: Outfit): Model {
  const skin = meshSkin(
    { field: FLESH.foot },
    [
      [0.04, 0, 0.65],
      [0.18, 0.3, 1.04],
    ],
    0.007,
  );
  const sole = placed((_x, y) => y - 0.011, FOOT_FRAME);
  const strap = placed(band(past([0, 0.1, 0.06], [0, 1, -0.15]), 0, 0.02), FOOT_FRAME);
  const laces = [0, 1, 2, 3].map((lace) => {
    const [y, z] = [0.1 - 0.0085 * lace, 0.112 + 0.021 * lace];
    const points: Vector[] = [
      [-0.022, y - 0.011, z],
      [-0.002, y - 0.001, z],
      [0.018, y - 0.011, z],
    ];
    return piece(tube(points, 0.003, { sides: 4, segments: 3, caps: false }), flash);
  });
  return [
    ...panelled(
      skin,
      [
        [sole, CHARCOAL],
        [strap, flash],
      ],
      leather,
      CLOTH,
    ),
    ...transform(laces, FOOT_FRAME),
  ];
}

export function figure(outfit: Outfit): Model {
  const suit = meshSkin(
    { field: suitField(outfit) },
    [
      [0, 0.05, -0.32],
      [0.32, 0.8, 0.86],
    ],
    0.008,
  );
  return bothSides([
    ...panelled(suit, outfit.panels, SUIT, CLOTH),
    ...head(outfit),
    ...glove(outfit.leather, outfit.flash),
    ...boot(outfit),
  ]);
}

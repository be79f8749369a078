import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, circle, cylinder, loft, roundedBox } from '../../modelling/shapes.ts';
import { span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';

/** Points on the centre lines of the left side's tubes, in the vehicle's space. */
export interface CageLayout {
  /** The main hoop behind the seats: on the floor, at the window sill, and at the roof's edge. */
  hoop: { foot: Vector; waist: Vector; top: Vector };
  /** Where the backstay lands. */
  stay: Vector;
  /** The height of the bar that the shoulder straps wrap round. */
  harnessY: number;
  /** The front leg of a full cage: on the floor, at the dashboard, and at the top of the windscreen. */
  front?: { foot: Vector; waist: Vector; top: Vector };
}

const TUBE_RADIUS = 0.02;
const BEND_LENGTH = 0.11;
const STEEL: Surface = { material: 'satin', colour: '#b4b8be' };

function between(from: Vector, to: Vector, share: number): Vector {
  return new Vector3(...from).lerp(new Vector3(...to), share).toArray();
}

function opposite([x, y, z]: Vector): Vector {
  return [-x, y, z];
}

/** Straight runs joined by mandrel bends. */
function bentTube(corners: Vector[]): Model {
  const path = corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    const toward = (other: Vector, most: number) =>
      between(corner, other, Math.min(0.45, most / new Vector3(...corner).distanceTo(new Vector3(...other))));
    // Extra rings of vertices near the joints keep their occlusion from spreading along the whole tube.
    if (!before) return after ? [corner, toward(after, 0.06)] : [];
    if (!after) return [toward(before, 0.06), corner];
    const [from, to] = [toward(before, BEND_LENGTH), toward(after, BEND_LENGTH)];
    return span(0, 1, 5).map((share) => between(between(from, corner, share), between(corner, to, share), share));
  });
  const across = new Vector3(0.3, 0.5, 0.8);
  const rings = path.map((point, index) => {
    const along = new Vector3(...(path[index + 1] ?? point))
      .sub(new Vector3(...(path[index - 1] ?? point)))
      .normalize();
    const up = across.projectOnPlane(along).normalize().clone().cross(along);
    return circle(TUBE_RADIUS, 12).map(([u, v]) =>
      new Vector3(...point).addScaledVector(across, u).addScaledVector(up, v).toArray(),
    );
  });
  return [piece(loft(rings), STEEL)];
}

function footPlate([x, y, z]: Vector): Model {
  const bolts = circle(0.05, 4).map(([u, v]) => {
    const [boltX, boltZ] = [x + (u - v) * 0.7, z + (u + v) * 0.7];
    return piece(cylinder([boltX, y, boltZ], [boltX, y + 0.014, boltZ], 0.007, { sides: 6 }), TRIM.alloy);
  });
  return [piece(roundedBox([0.1, 0.012, 0.1], 0.005, [x, y + 0.002, z], 1), STEEL), ...bolts];
}

function foam(from: Vector, to: Vector): Model {
  return [piece(cylinder(from, to, TUBE_RADIUS + 0.009, { bevel: 0.005 }), TRIM.plastic)];
}

function frontHalf({ hoop }: CageLayout, front: NonNullable<CageLayout['front']>): Model {
  const corner = between(between(hoop.top, hoop.waist, 0.09), opposite(hoop.top), 0.018);
  const onHoop = (share: number) => between(hoop.foot, hoop.waist, share);
  const onLeg = (share: number) => between(front.foot, front.waist, share);
  const header = between(front.top, corner, 0.12);
  return [
    ...bothSides([
      ...bentTube([front.foot, front.waist, front.top, corner]),
      ...bentTube([onHoop(0.48), onLeg(0.14)]),
      ...bentTube([onHoop(0.14), onLeg(0.45)]),
      ...foam(between(front.top, corner, 0.3), between(front.top, corner, 0.85)),
      ...footPlate(front.foot),
    ]),
    ...bentTube([header, [0, header[1] + 0.035, header[2] + 0.1], opposite(header)]),
  ];
}

/** A half cage, or a full one when the layout has a front leg. */
export function cageModel(layout: CageLayout): Model {
  const { hoop, stay, harnessY, front } = layout;
  const side = [hoop.foot, hoop.waist, hoop.top];
  const [low, high] = harnessY < hoop.waist[1] ? [hoop.foot, hoop.waist] : [hoop.waist, hoop.top];
  const harnessBar = between(low, high, (harnessY - low[1]) / (high[1] - low[1]));
  const shoulder = between(hoop.top, opposite(hoop.top), 0.1);
  return [
    ...bentTube([...side, ...side.map(opposite).toReversed()]),
    ...bentTube([harnessBar, opposite(harnessBar)]),
    ...bothSides([
      ...bentTube([shoulder, stay]),
      ...bentTube([shoulder, opposite(front ? stay : harnessBar)]),
      ...footPlate(hoop.foot),
      ...footPlate(stay),
    ]),
    ...(front ? frontHalf(layout, front) : []),
  ];
}

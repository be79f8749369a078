/** Where the joints of one left corner are, in mm, with the axle at z = 0. */
import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Axle, Chassis } from '../kit/chassis.ts';

/** The outer radius of the widest spring. */
export const SPRING_RADIUS = 60;
/** The lower arms turn about a line this far from the centre line. */
export const PIVOT_X = 360;

/** Where a vehicle has room for an axle's fittings. A `z` is from the axle, and a `drop` is down from the stock hub. */
export interface AxleLayout {
  /** The two bushes of the lower arm. */
  arm: { drop: number; z: [number, number] };
  /** The inner end of the track rod, or of a rear axle's toe link. */
  rack: { drop: number; z: number };
  antiRollBar: { drop: number; z: number };
}

export interface Corner {
  layout: AxleLayout;
  isSteered: boolean;
  /** The centre of the hub's face, with the lift. */
  hub: Vector;
  /** The hub's height without the lift. The pivots on the body are placed from it. */
  bodyY: number;
  springRadius: number;
  /** The ends of the strut: on the hub carrier, and under the body. */
  foot: Vector;
  top: Vector;
}

/** The distance of a front strut's top from the centre line. It leans in, so that the tyre clears it at full lock. */
export function strutTopX({ front, steering }: Chassis): number {
  const reach = (front.strutMm - steering.axisMm + SPRING_RADIUS) / Math.cos(MathUtils.degToRad(steering.lockDeg));
  return front.hubX * 1000 - steering.axisMm - reach;
}

export function cornerOf(chassis: Chassis, axle: Axle, layout: AxleLayout, liftMm: number): Corner {
  const [hubX, bodyY, isSteered] = [axle.hubX * 1000, chassis.tyreDiameterMm / 2, axle === chassis.front];
  const springRadius = Math.min(SPRING_RADIUS, (hubX - axle.strutMm - axle.wellX * 1000) / 2);
  const [strutX, hubY] = [hubX - axle.strutMm - springRadius, bodyY - liftMm];
  return {
    layout,
    isSteered,
    hub: [hubX, hubY, 0],
    bodyY,
    springRadius,
    foot: [strutX, hubY + 45, 0],
    top: [isSteered ? strutTopX(chassis) : strutX, bodyY + axle.archMm, 0],
  };
}

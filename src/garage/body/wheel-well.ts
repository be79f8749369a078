import type { Vector } from '../../catalog/schema.ts';
import type { Axle } from '../kit/chassis.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { fill, meshOf, stitch, times, type Point } from '../../modelling/shapes.ts';
import { length, type Field } from './field.ts';
import { probe } from './probe.ts';
import { SIDE } from './region.ts';
import { RUBBER } from './surfaces.ts';

const ARC_STEPS = 20;
/** The inner wall's lower edge is straight and the floor is not, so the wall extends this far below the floor. */
const FLOOR_OVERLAP = 0.016;

/**
 * Returns the distance from a wheel arch in side view, negative inside. Below the hub the arch narrows only slightly.
 */
export function archDistance(axle: Axle, hubY: number, radius: number, y: number, z: number): number {
  return length(y > hubY ? y - hubY : 0.45 * (y - hubY), z - axle.z) - radius;
}

export interface WheelWell {
  axle: Axle;
  hubY: number;
  /** Where the liner ends, ahead of the wheel and behind it. Both must be above the body's lower edge. */
  bottomY: [ahead: number, behind: number];
}

/** The liner of a left wheel, from its inner wall out to just behind the body's skin. */
export function wheelWell(field: Field, { axle, hubY, bottomY }: WheelWell): Model {
  const radius = axle.archMm / 1000;
  const arc = times(ARC_STEPS + 1, (step): Point => {
    const angle = (Math.PI * step) / ARC_STEPS;
    return [axle.z + radius * Math.cos(angle), hubY + radius * Math.sin(angle)];
  });
  const section: Point[] = [[axle.z + radius, bottomY[0]], ...arc, [axle.z - radius, bottomY[1]]];
  const inner = section.map(([z, y]): Vector => [axle.wellX, y < hubY ? y - FLOOR_OVERLAP : y, z]);
  const outer = section.map(([z, y]): Vector => [probe(field, SIDE, z, y).position.x - 0.006, y, z]);
  return [piece(meshOf([...stitch([inner, outer], false), ...fill(inner.toReversed())]), RUBBER)];
}

import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Point } from '../../modelling/shapes.ts';
import { sectionWidthMm, type TyreShape, tyreRadiusMm } from '../recipe.ts';

/**
 * The numbered positions across half a tyre, which tread patterns refer to. They are negative on the inner half, and a
 * fraction lies between two of them.
 */
export const STATION = { crown: 0, edge: 1, shoulder: 2, buttress: 3, flank: 4, widest: 5, rib: 6, bead: 7 };

/** How much of the tread's depth is cut away at each station. */
const DEPTH_SHARES = [1, 1, 0.9, 0.6, 0.35, 0, 0, 0];

/** The sidewall comes out from behind the rim's flange this far above the bead seat. */
const VISIBLE_FROM_MM = 16;
/** A sidewall that shows less than this has its shoulder and its tread drawn smaller, to fit. */
const FULL_SIDEWALL_MM = 55;

/** Returns the scale of a tyre's shoulder and of its tread's depth, which is 1 except on the lowest sidewalls. */
export function shoulderScaleOf({ widthMm, aspect }: TyreShape): number {
  return Math.min(1, ((widthMm * aspect) / 100 - VISIBLE_FROM_MM) / FULL_SIDEWALL_MM);
}

/**
 * Returns [radius, x] in mm at each station of the outer half. The tread keeps its width and the bead follows the rim, so
 * the sidewall bulges on a narrow rim and leans inward on a wide one.
 */
function halfSection(shape: TyreShape): Point[] {
  const [seat, outer] = [shape.rimIn * 12.7, tyreRadiusMm(shape)];
  const [height, scale] = [outer - seat, shoulderScaleOf(shape)];
  const [bead, section] = [shape.rimWidthIn * 12.7, sectionWidthMm(shape) / 2];
  const tuck = Math.min(height * 0.07, shape.widthMm * 0.08);
  // A stretched sidewall pulls the shoulder in after it.
  const pull = MathUtils.clamp((bead + 12 - section) * 0.6, 0, 12) * scale;
  const tread = Math.min(shape.widthMm / 2, section) - pull;
  const buttress = tread - tuck * 0.8;
  const widest = Math.max(section, MathUtils.lerp(bead, buttress, 0.36));
  const wall = (share: number) => MathUtils.lerp(seat + VISIBLE_FROM_MM, outer, share);
  const buttressRadius = Math.max(outer - (11 + height * 0.05) * scale, wall(0.7));
  return [
    [outer, 0],
    [outer - 2.5 * scale, tread - tuck - 7 - 15 * scale],
    [outer - 6.5 * scale, tread - tuck - 7 * scale],
    [buttressRadius, buttress],
    [wall(0.64), MathUtils.lerp(widest, buttress, 0.275 + pull * 0.03)],
    [wall(0.36), widest],
    [wall(0.1), MathUtils.lerp(bead, widest, bead < widest ? 0.72 : 0.2)],
    [wall(0) - 2, bead],
  ];
}

/** Turns a point of the section round the axle, from the top toward +Z. */
export function turned([radius, x]: Point, turns: number): Vector {
  return [x, radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
}

/** Gives [radius, x] in mm at a station, `depthMm` below the top of the tread. */
export type Casing = (station: number, depthMm?: number) => Point;

export function casingOf(shape: TyreShape): Casing {
  const section = halfSection(shape);
  const sunk = (index: number, depthMm: number): Point => {
    const [radius, x] = section[index] ?? [0, 0];
    const depth = depthMm * (DEPTH_SHARES[index] ?? 0);
    const lean = (Math.PI / 2) * MathUtils.clamp((index - STATION.edge) / 2.6, 0, 1);
    return [radius - depth * Math.cos(lean), x - depth * Math.sin(lean)];
  };
  return (station, depthMm = 0) => {
    const index = Math.min(Math.floor(Math.abs(station)), STATION.rib);
    const share = Math.abs(station) - index;
    const [from, to] = [sunk(index, depthMm), sunk(index + 1, depthMm)];
    const crowned = index === STATION.crown ? share ** 2 : share;
    return [MathUtils.lerp(from[0], to[0], crowned), Math.sign(station) * MathUtils.lerp(from[1], to[1], share)];
  };
}

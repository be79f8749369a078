import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { anticlockwise, fill, inset, lift, meshOf, rounded, stitch } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { span } from '../kit/sheet.ts';
import { stitching } from './stitching.ts';

export interface Pad {
  /** How far it stands out along +Z. */
  height: number;
  surface: Surface;
  /** The radius of its corners. */
  radius?: number;
  /** Stitches run round its face if this is given. */
  thread?: Surface;
}

/** The widest that a pad's edge rolls over. */
const ROLL = 0.014;
const SEAM_MARGIN = 0.003;
const LONGEST_EDGE = 0.07;

/** The corners of a rectangle. */
export function rectangle(width: number, height: number, [x, y]: Point = [0, 0]): Point[] {
  return [
    [x + width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
    [x - width / 2, y + height / 2],
    [x - width / 2, y - height / 2],
  ];
}

/** Adds points along the long edges of a closed outline, so that baked occlusion can vary along them. */
function divided(outline: Point[]): Point[] {
  return outline.flatMap(([x, y], index) => {
    const [toX, toY] = outline[(index + 1) % outline.length] ?? [x, y];
    const shares = span(0, 1, Math.ceil(Math.hypot(toX - x, toY - y) / LONGEST_EDGE)).slice(0, -1);
    return shares.map((share): Point => [MathUtils.lerp(x, toX, share), MathUtils.lerp(y, toY, share)]);
  });
}

/** A padded panel on the XY plane, with a rolled edge and no back. */
export function pad(corners: Point[], { height, surface, radius = 0.03, thread }: Pad): Model {
  const roll = Math.min(ROLL, 1.4 * height, 0.45 * radius);
  const outlineOf = (steps: number) => rounded(anticlockwise(corners), radius, steps);
  const cushion = (density: number) => {
    const outline = density > 1 ? divided(outlineOf(6)) : outlineOf(2);
    const ring = (by: number, z: number) => inset(outline, by).map((point) => lift(point, z, 'z'));
    const rolled = span(0, Math.PI / 2, density).map((angle) =>
      ring(roll * (1 - Math.cos(angle)), height - Math.min(roll, height) * (1 - Math.sin(angle))),
    );
    const rings = [...(height > roll ? [ring(0, 0)] : []), ...rolled];
    return piece(meshOf([...stitch(rings), ...fill(rings.at(-1) ?? [])], 70), surface);
  };
  const seam = outlineOf(6);
  const face = (inward: number, along: number): Vector => {
    const ring = inset(seam, roll + SEAM_MARGIN + inward);
    const at = (index: number) => ring[MathUtils.euclideanModulo(index, ring.length)] ?? [0, 0];
    const [from, to, share] = [at(Math.floor(along)), at(Math.floor(along) + 1), along - Math.floor(along)];
    return [MathUtils.lerp(from[0], to[0], share), MathUtils.lerp(from[1], to[1], share), height];
  };
  return [...atBothLevels(cushion, 4), ...(thread ? stitching(face, [0, 0], [0, seam.length], thread) : [])];
}

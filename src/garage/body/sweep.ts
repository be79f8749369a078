import { CatmullRomCurve3, Vector3, type BufferGeometry } from 'three';
import { loft, meshOf, stitch, times, type Point } from '../../modelling/shapes.ts';
import type { Field } from './field.ts';
import type { Corner } from './outline.ts';
import type { Vertex } from './patch.ts';
import { drape, snapToSurface } from './probe.ts';
import type { View } from './region.ts';

/** Like `drape`, but the points are evenly spaced along the body, about `spacing` apart. */
export function drapeEvenly(field: Field, view: View, corners: Corner[], spacing: number): Vertex[] {
  const curve = new CatmullRomCurve3(drape(field, view, corners, 0.02).map(({ position }) => position));
  const steps = Math.max(1, Math.round(curve.getLength() / spacing));
  return curve.getSpacedPoints(steps).map((point) => snapToSurface(field, point));
}

/**
 * A cross-section, or one for each point of a line. Its points are [distance to the side, height above the skin], and run
 * over the top from the positive side.
 */
export type Section = Point[] | ((share: number, index: number) => Point[]);

/** Sweeps a section along a line on the skin, to make a strip, a blade or a seal. Only a solid has an underside and ends. */
export function sweep(line: Vertex[], section: Section, { crease = 50, solid = false } = {}): BufferGeometry {
  const rings = line.map(({ position, normal }, index) => {
    const heading = new Vector3().subVectors(
      line[index + 1]?.position ?? position,
      line[index - 1]?.position ?? position,
    );
    const side = normal.clone().cross(heading).normalize();
    const points = typeof section === 'function' ? section(index / (line.length - 1), index) : section;
    return points.map(([out, up]) => position.clone().addScaledVector(side, out).addScaledVector(normal, up).toArray());
  });
  return solid ? loft(rings, { crease }) : meshOf(stitch(rings, false), crease);
}

/** A strip `width` wide, from `bottom` to `top` above the skin, with its upper edges chamfered. */
export function stripSection(width: number, [bottom, top]: Point, chamfer = width / 5): Point[] {
  return times(2, (side) => {
    const sign = 1 - 2 * side;
    const flank: Point[] = [
      [(sign * width) / 2, bottom],
      [(sign * width) / 2, top - chamfer],
      [sign * (width / 2 - chamfer), top],
    ];
    return side ? flank.toReversed() : flank;
  }).flat();
}

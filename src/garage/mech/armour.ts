/** The shapes that the mech is built from: faceted hulls, limbs, joints and rams. */
import { MathUtils, Vector3, type BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import {
  around,
  cylinder,
  lift,
  loft,
  move,
  repeat,
  rotate,
  rounded,
  roundedBox,
  times,
  type Point,
} from '../../modelling/shapes.ts';

export const ARMOUR: Surface = { material: 'paint' };
export const TRIM: Surface = { material: 'stripe' };
export const FRAME: Surface = { material: 'satin', colour: '#30343b' };
export const DARK: Surface = { material: 'matte', colour: '#0e0f12' };
export const STEEL: Surface = { material: 'metal', colour: '#737983' };
export const CHROME: Surface = { material: 'chrome', colour: '#d5d9df' };
export const LAMP: Surface = { material: 'whiteLamp' };
export const GLOW: Surface = { material: 'amberLamp' };

/** Occlusion is baked at the vertices, so even a flat plate needs vertices this close together. */
const VERTEX_SPACING = 0.22;

/** A cross-section of a hull, which is a rectangle with chamfered corners. */
export type Station = [z: number, width: number, bottom: number, top: number];

export function pieces(surface: Surface, ...geometries: BufferGeometry[]): Model {
  return geometries.map((geometry) => piece(geometry, surface));
}

export function block(surface: Surface, size: Vector, centre: Vector): Model {
  return pieces(surface, roundedBox(size, Math.min(0.02, Math.min(...size) / 4), centre, 1));
}

function outlineOf([, width, bottom, top]: Station, chamfer: number): Point[] {
  const [x, cut] = [width / 2, Math.min(width, top - bottom) * chamfer];
  const half: Point[] = [
    [x - cut, bottom],
    [x, bottom + cut],
    [x, top - cut],
    [x - cut, top],
  ];
  const corners = rounded([...half, ...half.toReversed().map(([u, v]): Point => [-u, v])], 0.012, 1);
  return corners.flatMap(([u, v], at): Point[] => {
    const [nextU, nextV] = corners[(at + 1) % corners.length] ?? [u, v];
    return at % 4 === 3
      ? [
          [u, v],
          [(u + nextU) / 2, (v + nextV) / 2],
        ]
      : [[u, v]];
  });
}

/** A faceted body along Z. `chamfer` is a fraction of each station's shorter side. */
export function hull(surface: Surface, stations: Station[], chamfer = 0.24): Model {
  const rings = stations.flatMap((station, at) => {
    const next = stations[at + 1] ?? station;
    const steps = Math.max(1, Math.round(Math.abs(next[0] - station[0]) / VERTEX_SPACING));
    const ringOf = (cut: Station) => outlineOf(cut, chamfer).map((point) => new Vector3(...lift(point, cut[0], 'z')));
    const far = ringOf(next);
    return times(steps, (step) =>
      ringOf(station).map((point, index) => point.lerp(far[index] ?? point, step / steps).toArray()),
    );
  });
  return pieces(surface, loft(rings, { crease: 12 }));
}

/**
 * A hull between two points that have the same x. Each station's z is a fraction of the distance between them. On a
 * limb that hangs down, a station's top faces forward.
 */
export function limb(surface: Surface, from: Vector, to: Vector, stations: Station[]): Model {
  const [rise, run] = [to[1] - from[1], to[2] - from[2]];
  const scaled = stations.map(([share, ...size]): Station => [share * Math.hypot(rise, run), ...size]);
  return move(rotate(hull(surface, scaled), [-MathUtils.radToDeg(Math.atan2(rise, run)), 0, 0]), from);
}

/** A bolted hinge across X. */
export function joint(centre: Vector, radius: number, width: number): Model {
  const across = (reach: number, size: number, sides = 20) =>
    cylinder([-reach, 0, 0], [reach, 0, 0], size, { sides, bevel: 0.012 });
  const bolt = cylinder([-width / 2 - 0.016, radius * 0.74, 0], [width / 2 + 0.016, radius * 0.74, 0], radius * 0.09, {
    sides: 6,
  });
  return move(
    [
      ...pieces(FRAME, across(width / 2, radius)),
      ...pieces(STEEL, across(width / 2 + 0.025, radius * 0.52)),
      ...pieces(DARK, across(width / 2 + 0.03, radius * 0.22, 6)),
      ...around(pieces(STEEL, bolt), 8),
    ],
    centre,
  );
}

export function ram(from: Vector, to: Vector, radius: number): Model {
  const middle = new Vector3(...from).lerp(new Vector3(...to), 0.55).toArray();
  return [
    ...pieces(FRAME, cylinder(from, middle, radius, { bevel: 0.008 })),
    ...pieces(CHROME, cylinder(middle, to, radius * 0.55)),
  ];
}

/** A tube along Z with a dark bore. */
export function barrel(surface: Surface, [x, y]: Point, [from, to]: Point, radius: number): Model {
  return [
    ...pieces(surface, cylinder([x, y, from], [x, y, to], radius, { sides: 14, bevel: radius * 0.12 })),
    ...pieces(DARK, cylinder([x, y, to - 0.01], [x, y, to + 0.003], radius * 0.66, { sides: 14 })),
  ];
}

/** A row of dark slats. */
export function louvres(size: Vector, first: Vector, count: number, step: Vector): Model {
  return repeat(block(DARK, size, first), count, step);
}

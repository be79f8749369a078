import { Matrix4, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { split } from '../body/cut.ts';
import { length, mix, smoothMin } from '../body/field.ts';
import type { Field } from '../body/field.ts';
import { patchPiece } from '../body/patch.ts';
import type { Region } from '../body/region.ts';
import { simplifyTogether } from '../body/simplify.ts';
import type { Detail } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import type { Model, Surface } from '../../modelling/model.ts';

export function ellipsoid([cx, cy, cz]: Vector, [rx, ry, rz]: Vector): Field {
  return (x, y, z) => {
    const [u, v, w] = [(x - cx) / rx, (y - cy) / ry, (z - cz) / rz];
    const size = length(u, v, w);
    return size < 1e-6 ? -Math.min(rx, ry, rz) : (size * (size - 1)) / length(u / rx, v / ry, w / rz);
  };
}

/** A tapered capsule. `belly` swells its first half, as a muscle does. */
export function limb([ax, ay, az]: Vector, [bx, by, bz]: Vector, from: number, to = from, belly = 0): Field {
  const [dx, dy, dz] = [bx - ax, by - ay, bz - az];
  const squared = dx * dx + dy * dy + dz * dz;
  return (x, y, z) => {
    const t = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / squared, 0), 1);
    const radius = mix(from, to, t) + belly * 29 * t * t * (1 - t) ** 3;
    return length(x - ax - t * dx, y - ay - t * dy, z - az - t * dz) - radius;
  };
}

/** Returns the signed distance from a plane that passes through `point` and faces `toward`. */
export function past([px, py, pz]: Vector, toward: Vector): Field {
  const normal = new Vector3(...toward).normalize();
  return (x, y, z) => (x - px) * normal.x + (y - py) * normal.y + (z - pz) * normal.z;
}

export function blend(size: number, ...fields: Field[]): Field {
  return (x, y, z) => {
    let value = 1;
    for (const field of fields) value = smoothMin(value, field(x, y, z), size);
    return value;
  };
}

/** Moves a field from its own frame by a rigid transform. */
export function placed(field: Field, frame: Matrix4): Field {
  const inverse = new Matrix4().copy(frame).invert();
  const point = new Vector3();
  return (x, y, z) => {
    point.set(x, y, z).applyMatrix4(inverse);
    return field(point.x, point.y, point.z);
  };
}

/** Returns the region in which a field lies between two values. */
export function band(field: Field, from: number, to: number): Region {
  return (x, y, z) => Math.abs(field(x, y, z) - (from + to) / 2) - Math.abs(to - from) / 2;
}

export type Panel = [region: Region, surface: Surface];

/** Colours a skin by regions and simplifies it. Where regions overlap, the first one wins. */
export function panelled(skin: Skin, panels: Panel[], rest: Surface, detail: Detail): Model {
  let remainder = skin;
  const cuts = panels.map(([region]) => {
    const [inside, outside] = split(remainder, region);
    remainder = outside;
    return inside;
  });
  return simplifyTogether([...cuts, remainder], detail).map((patch, index) =>
    patchPiece(patch, panels[index]?.[1] ?? rest),
  );
}

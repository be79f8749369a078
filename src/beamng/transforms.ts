/** Applies `nodeOffset`, `nodeMove` and `nodeRotate`, in the game's axes. */
import { memoised } from '../catalog/parts.ts';
import type { Json, JsonObject, Vector } from '../catalog/schema.ts';
import { field, numberIn, type Row } from './tables.ts';

export const TRANSFORM_KEY = /^node(?:Offset|Move|Rotate)(\d\d?)?$/;

/** Reads a vector, which is valid only if it has all of `x`, `y` and `z`. */
export function vectorIn(value: Json | undefined): Vector | undefined {
  const [x, y, z] = [numberIn(field(value, 'x')), numberIn(field(value, 'y')), numberIn(field(value, 'z'))];
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z];
}

export function plus([x, y, z]: Vector, other: Vector, times = 1): Vector {
  return [x + other[0] * times, y + other[1] * times, z + other[2] * times];
}

/** Rotates a point by degrees about X, Y and Z, right-handed, in the given order. */
export function turned(point: Vector, degrees: Vector, order: readonly (0 | 1 | 2)[]): Vector {
  return order.reduce(([x, y, z], axis): Vector => {
    const angle = (degrees[axis] * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    if (axis === 0) return [x, y * cos - z * sin, y * sin + z * cos];
    return axis === 1 ? [x * cos + z * sin, y, z * cos - x * sin] : [x * cos - y * sin, x * sin + y * cos, z];
  }, point);
}

const suffixesIn = memoised((options: JsonObject) =>
  Object.keys(options).flatMap((key) => {
    const match = TRANSFORM_KEY.exec(key);
    return match ? [match[1] ?? ''] : [];
  }),
);

/** Applies a record's transforms to a point. `side` is the sign that mirrors its offsets. */
export function transformed(point: Vector, row: Row<unknown>, side = Math.sign(point[0])): Vector {
  const written = [...suffixesIn(row.options), ...(row.inline ? suffixesIn(row.inline) : [])];
  if (written.length === 0) return point;
  let placed = point;
  for (const suffix of [...new Set(written)].sort((a, b) => Number(b) - Number(a))) {
    const [move, rotate] = [vectorIn(row.get(`nodeMove${suffix}`)), row.get(`nodeRotate${suffix}`)];
    const offset = row.get('ignoreNodeOffset') === true ? undefined : vectorIn(row.get(`nodeOffset${suffix}`));
    if (move) placed = plus(placed, move);
    if (offset) placed = plus(placed, [offset[0] * side, offset[1], offset[2]]);
    const degrees = vectorIn(rotate);
    if (!degrees) continue;
    const along = (key: string) => numberIn(field(rotate, key)) ?? 0;
    const pivot: Vector = [along('px'), along('py'), along('pz')];
    placed = plus(turned(plus(placed, pivot, -1), degrees, [2, 0, 1]), pivot);
  }
  return placed;
}

/** Reads a livery at a point of the paint, as `app/viewer/livery/shader.ts` does, with no WebGL. */
import { Vector4 } from 'three';
import { FINISHES, type Finish, type Vector } from '../../../../src/catalog/schema.ts';
import {
  AXES,
  dot,
  reaches,
  SHEETS,
  sideOf,
  WRAP_SHEETS,
  type Bounds,
} from '../../../../src/livery/shapes/projection.ts';
import { FINISH_LOOKS } from '../../../../src/modelling/finishes.ts';
import { FINISH_CODES } from '../../../viewer/livery/atlas.ts';

export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** What a `LiveryAtlas` holds. */
export interface AtlasPixels {
  colours: Pixels;
  finishes: Pixels;
  mappings: readonly Vector4[];
}

/** Both are premultiplied by how much the livery covers, which is the colour's `w`. */
export interface Ink {
  /** In sRGB. */
  colour: Vector4;
  /** The clear coat, the roughness, the metalness and the clear coat's roughness. */
  look: Vector4;
}

function lookOf(finish: Finish): Vector4 {
  const { clearcoat, roughness, metalness, clearcoatRoughness } = FINISH_LOOKS[finish];
  return new Vector4(clearcoat, roughness, metalness, clearcoatRoughness);
}

/** Adds a share of one pixel to a premultiplied colour. */
function addPixel(sum: Vector4, data: Pixels['data'], at: number, share: number): void {
  const alpha = ((data[at + 3] ?? 0) * share) / 255;
  if (alpha === 0) return;
  sum.x += ((data[at] ?? 0) * alpha) / 255;
  sum.y += ((data[at + 1] ?? 0) * alpha) / 255;
  sum.z += ((data[at + 2] ?? 0) * alpha) / 255;
  sum.w += alpha;
}

/** Blends the four nearest pixels into `sum`, premultiplied. */
function readPixels(sum: Vector4, { data, width, height }: Pixels, u: number, v: number): Vector4 {
  const [x, y] = [u * width - 0.5, v * height - 0.5];
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  const [right, below] = [x - Math.floor(x), y - Math.floor(y)];
  addPixel(sum.set(0, 0, 0, 0), data, at, (1 - right) * (1 - below));
  addPixel(sum, data, at + 4, right * (1 - below));
  addPixel(sum, data, at + width * 4, (1 - right) * below);
  addPixel(sum, data, at + width * 4 + 4, right * below);
  return sum;
}

/** The function gives the same object each time. */
export function samplerOf(atlas: AtlasPixels, bounds: Bounds): (point: Vector, normal: Vector) => Ink {
  const gloss = lookOf('gloss');
  const steps = FINISHES.map((finish) => ({ code: FINISH_CODES[finish], step: lookOf(finish).sub(gloss) }));
  const sheets = SHEETS.flatMap((sheet, at) => {
    const mapping = atlas.mappings[at];
    const read = { colour: new Vector4(), look: new Vector4(), rank: 0 };
    return mapping?.x ? { sheet, mapping, ...AXES[sideOf(sheet)], ...read } : [];
  });
  const [ink, code] = [{ colour: new Vector4(), look: new Vector4() }, new Vector4()];

  return (point, normal) => {
    const shown = [];
    const reached = sheets.filter(({ sheet }) => reaches(sheet, point, normal, bounds));
    for (const each of reached) {
      const { sheet, mapping, colour, look } = each;
      if (reached.some((other) => WRAP_SHEETS[other.sheet] === sheet)) continue;
      const u = dot(point, each.right) * mapping.x + mapping.z;
      const v = dot(point, each.up) * mapping.y + mapping.w;
      if (readPixels(colour, atlas.colours, u, v).w === 0) continue;
      if (readPixels(code, atlas.finishes, u, v).w > 0) code.divideScalar(code.w);
      else code.set(0.5, 0, 0.5, 1);
      look.copy(gloss);
      for (const { code: own, step } of steps)
        look.addScaledVector(step, Math.max(((code.x * 255 - 128) * own[0] + (code.z * 255 - 128) * own[1]) / 127, 0));
      each.rank = code.y;
      shown.push(each);
    }
    ink.colour.set(0, 0, 0, 0);
    ink.look.set(0, 0, 0, 0);
    if (shown.length > 1) shown.sort((first, second) => first.rank - second.rank);
    for (const { colour, look } of shown) {
      ink.colour.multiplyScalar(1 - colour.w).add(colour);
      ink.look.multiplyScalar(1 - colour.w).addScaledVector(look, colour.w);
    }
    return ink;
  };
}

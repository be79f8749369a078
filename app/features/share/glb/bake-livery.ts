/** Bakes a livery into textures for its panels, since a GLB cannot hold the shader that projects it. */
import { CanvasTexture, MeshPhysicalMaterial, SRGBColorSpace, Texture } from 'three';
import type { BufferGeometry, Material, Mesh, MeshStandardMaterial } from 'three';
import { cached } from '../../../../src/catalog/indexes.ts';
import { contextOf } from '../../../ui/canvas.ts';
import type { DrawnLivery } from '../../../viewer/livery/painter.ts';
import { bake, UV_SETS } from './bake-geometry.ts';
import { BAKED_MAPS, coatOf, pixelsOf } from './coat.ts';
import type { Spot } from './raster.ts';
import { samplerOf, type Pixels } from './sampler.ts';
import { cellsOf, Unwrapping, withUvs, type TexelSheet } from './unwrap.ts';

export interface BakedPanel {
  material: Material;
  /** Adds the UVs to what `bake` makes of the mesh. `isMirrored` is for the matrix that `bake` was given. */
  unwrap: (geometry: BufferGeometry, isMirrored: boolean) => BufferGeometry;
}

/** The maps of finishes have one texel for this many of the colours', each way. */
const LOOK_STEP = 2;
const OPAQUE = 0xff000000;

function textureOf(sheet: TexelSheet, step: number, texelAt: (at: number) => number): Texture {
  const [width, height] = [Math.ceil(sheet.width / step), Math.ceil(sheet.height / step)];
  const texels = new Uint32Array(width * height).map((_, at) => {
    const row = Math.floor(((Math.floor(at / width) + 0.5) * sheet.height) / height);
    return texelAt(row * sheet.width + Math.floor((((at % width) + 0.5) * sheet.width) / width));
  });
  const context = contextOf(width, height, { willReadFrequently: true });
  context.putImageData(new ImageData(new Uint8ClampedArray(texels.buffer), width), 0, 0);
  return Object.assign(new CanvasTexture(context.canvas), { flipY: false });
}

/** In glTF, the clear coat is read from red, the metalness from blue, and either roughness from green. */
function texturesOf(sheet: TexelSheet) {
  const { colours, looks } = sheet;
  return {
    colour: Object.assign(
      textureOf(sheet, 1, (at) => colours[at] ?? 0),
      { colorSpace: SRGBColorSpace },
    ),
    look: textureOf(sheet, LOOK_STEP, (at) => (looks[at] ?? 0) | OPAQUE),
    coat: textureOf(sheet, LOOK_STEP, (at) => (((looks[at] ?? 0) >>> 24) << 8) | OPAQUE),
  };
}

/** The first set of UVs that the paint's other maps, such as its normal map, leave free. */
function freeChannelOf(paint: Material): number {
  const kept = Object.entries(paint).filter(([name, value]) => value instanceof Texture && !BAKED_MAPS.includes(name));
  const free = UV_SETS.findIndex((_, at) => kept.every(([, { channel }]) => channel !== at));
  return free < 0 ? UV_SETS.length - 1 : free;
}

function withTextures(paint: MeshStandardMaterial, textures: ReturnType<typeof texturesOf>): Material {
  const channel = freeChannelOf(paint);
  const placed = (texture: Texture) => Object.assign(texture.clone(), { channel });
  const look = placed(textures.look);
  const material = Object.assign(paint.clone(), { name: `${paint.name} with livery`, metalness: 1, roughness: 1 });
  Object.assign(material, { map: placed(textures.colour), metalnessMap: look, roughnessMap: look });
  material.color.setScalar(1);
  const coat = {
    clearcoat: 1,
    clearcoatMap: look,
    clearcoatRoughness: 1,
    clearcoatRoughnessMap: placed(textures.coat),
  };
  return Object.assign(material, material instanceof MeshPhysicalMaterial && coat);
}

/**
 * Gives the panels that the livery touches. `portable` gives a paint as the file would have it with no livery, and `pause`
 * is awaited between panels.
 */
export async function bakeLivery(
  { panels, bounds, atlas }: DrawnLivery,
  portable: (own: Material) => Material,
  pause: () => Promise<void>,
): Promise<Map<Mesh, BakedPanel>> {
  const { mappings, density } = atlas;
  const [colours, finishes] = [pixelsOf(atlas.colours.image), pixelsOf(atlas.finishes.image)];
  const inkAt = samplerOf({ colours, finishes, mappings }, bounds);
  const maps = new Map<Texture, Pixels>();
  const read = (map: Texture) => cached(maps, map, () => pixelsOf(map.image as ImageBitmap));

  const touched = [];
  for (const { mesh, material, matrix } of panels) {
    const [paint, geometry] = [portable(material) as MeshStandardMaterial, bake(mesh, matrix, false)];
    const coat = coatOf(paint, geometry, read);
    let isTouched = false;
    const texelAt = (spot: Spot) => {
      const ink = inkAt(spot.point, spot.normal);
      isTouched ||= ink.colour.w > 0;
      return coat(spot, ink);
    };
    const cells = cellsOf({ geometry, texelAt }, density);
    if (isTouched || cells.some(({ plain }) => !plain))
      touched.push({ mesh, paint, cells, isMirrored: matrix.determinant() < 0 });
    await pause();
  }
  if (touched.length === 0) return new Map();

  const sheet = new Unwrapping(
    touched.flatMap(({ cells }) => cells),
    density,
  );
  const drawn = [];
  for (const panel of touched) {
    drawn.push({ ...panel, charts: panel.cells.map((cell) => [cell.chart, sheet.draw(cell)] as const) });
    await pause();
  }
  const [textures, materials] = [texturesOf(sheet), new Map<Material, Material>()];
  return new Map(
    drawn.map(({ mesh, paint, charts, isMirrored }): [Mesh, BakedPanel] => {
      const uvSet = UV_SETS[freeChannelOf(paint)] ?? 'uv';
      const material = cached(materials, paint, () => withTextures(paint, textures));
      return [mesh, { material, unwrap: (geometry, isToo) => withUvs(geometry, charts, uvSet, isMirrored !== isToo) }];
    }),
  );
}

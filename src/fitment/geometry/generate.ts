/** Turns a recipe into finished meshes, with their occlusion. */
import type { BufferGeometry } from 'three';
import { FINISH_LOOKS } from '../../modelling/finishes.ts';
import { type MaterialLook, MATERIALS } from '../../modelling/materials.ts';
import { mergeByMaterial } from '../../modelling/merge.ts';
import type { MeshData } from '../../modelling/mesh-data.ts';
import type { Model } from '../../modelling/model.ts';
import { occlusionBy } from '../../modelling/occlusion.ts';
import { entryOf, WHEEL_FINISHES, type WheelFinish } from '../designs.ts';
import type { Recipe } from '../recipe.ts';
import { fineTyreModel } from './fine-tyre.ts';
import { TREADS } from './treads.ts';
import { tyreModel } from './tyre.ts';
import { type Design, DESIGNS } from './wheel-designs.ts';
import { wheelModel, wheelWellBehind } from './wheel.ts';

const MACHINED: MaterialLook = { colour: '#d5d8dd', ...FINISH_LOOKS.metallic, metalness: 0.95, roughness: 0.28 };
const POLISHED = { metalness: 1, roughness: 0.12 };
/** A wheel that is sold in a finish keeps it, so its material must not have the name that a vehicle's paint looks for. */
const FINISHED_MATERIAL = 'wheel finish';

function lookOf({ colour, finish, isMachined, isPolished }: WheelFinish): MaterialLook {
  return isMachined ? MACHINED : { colour, ...FINISH_LOOKS[finish], ...(isPolished && POLISHED) };
}

/** A finish replaces the design's own colours. */
function inFinish(design: Design, { colour, isMachined }: WheelFinish): Design {
  const shade = isMachined ? colour : undefined;
  return { ...design, pocket: shade, dishColour: shade, ringColour: isMachined ? MACHINED.colour : colour };
}

function meshesOf(model: Model, repeats: number, finish?: WheelFinish, surroundings: Model = []): MeshData[] {
  const occlusionOf = occlusionBy([...model, ...surroundings]);
  const floats = (geometry: BufferGeometry, name: string) => new Float32Array(geometry.getAttribute(name).array);
  return [...mergeByMaterial(model)].map(([name, geometry]) => ({
    ...(finish && name === 'wheel'
      ? { name: FINISHED_MATERIAL, look: lookOf(finish) }
      : { name, look: MATERIALS[name] }),
    positions: floats(geometry, 'position'),
    normals: floats(geometry, 'normal'),
    colours: floats(geometry, 'color'),
    occlusion: occlusionOf(geometry, repeats),
    corners: new Uint32Array(geometry.index?.array ?? []),
  }));
}

/** A design or a finish that this release lacks is drawn as a plain one, since the size is what matters most. */
export function generate(recipe: Recipe): MeshData[] {
  if (recipe.kind === 'tyre') {
    const tread = entryOf(TREADS, recipe.design) ?? TREADS.Touring;
    const model = recipe.isFine ? fineTyreModel(tread, recipe.shape, recipe.lettering) : tyreModel(tread, recipe.shape);
    return meshesOf(model, Infinity);
  }
  const design = entryOf(DESIGNS, recipe.design) ?? DESIGNS.Twin5;
  const finish = entryOf<WheelFinish>(WHEEL_FINISHES, recipe.finish);
  return meshesOf(
    wheelModel(finish ? inFinish(design, finish) : design, recipe.shape, recipe.isFine),
    design.repeats,
    finish,
    wheelWellBehind(design, recipe.shape),
  );
}

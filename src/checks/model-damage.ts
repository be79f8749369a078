/** Finds what would keep the viewer from drawing a part of a model: references to nothing, and data that is cut short. */
import type { GltfOutline, ModelFile } from '../catalog/model/outline.ts';
import { bufferOf, imagesDrawn, isExternal, type FileBeside } from '../catalog/model/resources.ts';
import { elementBytes } from '../catalog/model/work.ts';
import type { Problem } from '../catalog/problems.ts';

type List =
  'nodes' | 'meshes' | 'skins' | 'materials' | 'accessors' | 'bufferViews' | 'buffers' | 'textures' | 'images';
type Reference = [place: string, list: List, index: number | undefined];

const LAST_MODE = 6;
const CUT_SHORT = 'its data is cut short';

/** The `index` of each field whose name ends in "Texture", which is how every extension of a material refers to one. */
function texturesIn(material: unknown): number[] {
  const [found, objects] = [[] as number[], [material]];
  for (const object of objects) {
    for (const [key, value] of Object.entries(object ?? {})) {
      if (key === 'extras' || !(value instanceof Object)) continue;
      if (key.endsWith('Texture')) found.push(Number(Reflect.get(value, 'index')));
      else objects.push(value);
    }
  }
  return found;
}

function* referencesIn(outline: GltfOutline): Iterable<Reference> {
  for (const [at, { nodes = [] }] of outline.scenes?.entries() ?? [])
    for (const node of nodes) yield [`scenes[${at}]`, 'nodes', node];
  for (const [at, { mesh, skin, children = [], extensions }] of outline.nodes?.entries() ?? []) {
    const place = `nodes[${at}]`;
    yield [place, 'meshes', mesh];
    yield [place, 'skins', skin];
    for (const child of children) yield [place, 'nodes', child];
    for (const accessor of Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}))
      yield [place, 'accessors', accessor];
  }
  for (const [at, { joints = [], inverseBindMatrices }] of outline.skins?.entries() ?? []) {
    for (const joint of joints) yield [`skins[${at}]`, 'nodes', joint];
    yield [`skins[${at}]`, 'accessors', inverseBindMatrices];
  }
  for (const [at, { primitives }] of outline.meshes?.entries() ?? []) {
    const place = `meshes[${at}]`;
    for (const { attributes = {}, indices, material, extensions } of primitives) {
      for (const accessor of [indices, ...Object.values(attributes)]) yield [place, 'accessors', accessor];
      yield [place, 'materials', material];
      for (const mapping of extensions?.KHR_materials_variants?.mappings ?? [])
        yield [place, 'materials', mapping.material];
      yield [place, 'bufferViews', extensions?.KHR_draco_mesh_compression?.bufferView];
    }
  }
  for (const [at, material] of outline.materials?.entries() ?? [])
    for (const texture of texturesIn(material)) yield [`materials[${at}]`, 'textures', texture];
  for (const image of imagesDrawn(outline)) yield ['textures', 'images', image];
  for (const list of ['accessors', 'images'] as const)
    for (const [at, { bufferView }] of outline[list]?.entries() ?? [])
      yield [`${list}[${at}]`, 'bufferViews', bufferView];
  for (const [at, { buffer }] of outline.bufferViews?.entries() ?? []) yield [`bufferViews[${at}]`, 'buffers', buffer];
}

/** A buffer or image in a file that is missing is not listed, because the check of the files names it. */
export async function* damageIn(model: ModelFile, beside: FileBeside): AsyncIterable<Problem> {
  const { outline } = model;
  const { accessors = [], bufferViews = [], buffers = [], meshes = [] } = outline;
  for (const [place, list, index] of referencesIn(outline)) {
    if (index !== undefined && !outline[list]?.[index])
      yield { place, message: `it refers to ${list}[${index}], which does not exist` };
  }
  for (const [at, { primitives }] of meshes.entries()) {
    if (primitives.some(({ attributes, mode = 0 }) => !attributes || mode > LAST_MODE))
      yield { place: `meshes[${at}]`, message: 'it has a primitive without attributes, or of an unknown mode' };
    if (primitives.some(({ attributes }) => (accessors[attributes?.POSITION ?? -1]?.type ?? 'VEC3') !== 'VEC3'))
      yield { place: `meshes[${at}]`, message: 'its positions do not have three coordinates' };
  }
  for (const [at, accessor] of accessors.entries()) {
    const [view, size] = [bufferViews[accessor.bufferView ?? -1], elementBytes(accessor)];
    const end = (accessor.byteOffset ?? 0) + (accessor.count - 1) * (view?.byteStride || size) + size;
    if (size === 0) yield { place: `accessors[${at}]`, message: 'its type is unknown' };
    else if (view && end > view.byteLength) yield { place: `accessors[${at}]`, message: CUT_SHORT };
  }
  const ends = new Map<number, number>();
  for (const view of bufferViews) {
    const {
      buffer,
      byteOffset = 0,
      byteLength,
    } = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression ?? view;
    ends.set(buffer, Math.max(ends.get(buffer) ?? 0, byteOffset + byteLength));
  }
  for (const [index, end] of ends) {
    const bytes = await bufferOf(model, index, beside);
    if (bytes ? bytes.size < end : buffers[index] && !isExternal(buffers[index].uri))
      yield { place: `buffers[${index}]`, message: CUT_SHORT };
  }
}

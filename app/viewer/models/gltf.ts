import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { AnimationClip, Group, Mesh, Texture, type Material, type Object3D } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { unescaped } from '../../../src/catalog/files/paths.ts';
import type { Decoders } from './decoders.ts';
import type { Variants } from './variants.ts';

export interface ParsedModel {
  /** Each object that is a node of the file has `userData.node`, its index, and `userData.name`, if it has one. */
  scene: Object3D;
  animations: AnimationClip[];
  variants?: Variants;
  /** The names of the buffers and textures that did not load. The model is shown without them. */
  lacks?: string[];
}

export type LoadedModel = ParsedModel | { failure: string };

interface GltfJson {
  buffers?: { uri?: string }[];
  images?: { uri?: string; name?: string }[];
  nodes?: { extras?: unknown; camera?: number; extensions?: Record<string, unknown> }[];
}

/** Numbers the nodes, and removes their lights and cameras, because the viewer has its own. */
function prepareNodes(parser: GLTFParser): GLTFLoaderPlugin {
  for (const [index, node] of (parser.json as GltfJson).nodes?.entries() ?? []) {
    // The loader copies extras to `userData`, where they survive cloning.
    node.extras = { node: index };
    delete node.camera;
    delete node.extensions?.KHR_lights_punctual;
  }
  return { name: 'coachwork_nodes' };
}

/** Gives buffers and textures their URLs, and adds to `lacks` the name of each that fails. */
function locateFiles(parser: GLTFParser, locate: (uri: string) => string, lacks: Set<string>): GLTFLoaderPlugin {
  const { buffers = [], images = [] } = parser.json as GltfJson;
  const names = new Map<object | undefined, string>();
  for (const file of [...buffers, ...images]) {
    if (!file.uri || file.uri.startsWith('data:')) continue;
    names.set(file, unescaped(file.uri));
    file.uri = locate(file.uri);
  }
  const noting = <Result>(loading: Promise<Result>, name: string) => {
    loading.catch(() => lacks.add(name));
    return loading;
  };
  const [loadBuffer, loadImage] = [parser.loadBuffer.bind(parser), parser.loadImageSource.bind(parser)];
  parser.loadBuffer = (at) => noting(loadBuffer(at), names.get(buffers[at]) ?? `buffer ${at}`);
  parser.loadImageSource = (at, loader) =>
    noting(loadImage(at, loader), names.get(images[at]) ?? `texture ${images[at]?.name ?? at}`);
  return { name: 'coachwork_files' };
}

/** A mesh or an animation that cannot be read is left out, where the loader would give up on the whole file. */
function skipDamaged(parser: GLTFParser, onLoss: () => void): GLTFLoaderPlugin {
  const loadMesh = (index: number) =>
    Promise.resolve(index)
      .then(parser.loadMesh.bind(parser))
      .catch(() => {
        onLoss();
        return new Group();
      });
  const loadAnimation = (index: number) => parser.loadAnimation(index).catch(() => new AnimationClip('', 0, []));
  const plugin = { name: 'coachwork_skip_damaged', loadMesh, loadAnimation };
  return plugin;
}

/** The file's JSON as text, which is searched for the names of extensions. A false match only costs a download. */
function jsonIn(bytes: ArrayBuffer): string {
  const header = new DataView(bytes);
  const isBinary = bytes.byteLength > 20 && header.getUint32(0, true) === 0x46546c67;
  return new TextDecoder().decode(isBinary ? bytes.slice(20, 20 + header.getUint32(12, true)) : bytes);
}

/** Reads a .glb or .gltf. `locate` gives the URL of a buffer or texture that the file names. */
export async function parseModel(
  bytes: ArrayBuffer,
  locate: (uri: string) => string,
  decoders?: Decoders,
): Promise<ParsedModel> {
  const lacks = new Set<string>();
  let isWhole = true;
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(prepareNodes);
  loader.register((parser) => locateFiles(parser, locate, lacks));
  loader.register((parser) => skipDamaged(parser, () => (isWhole = false)));

  const json = jsonIn(bytes);
  if (decoders && json.includes('KHR_draco_mesh_compression')) loader.setDRACOLoader(await decoders.draco());
  if (decoders && json.includes('KHR_texture_basisu')) loader.setKTX2Loader(await decoders.ktx2());
  const { scene, animations, parser } = await loader.parseAsync(bytes, '');
  const variants = json.includes('KHR_materials_variants')
    ? await (await import('./variants.ts')).loadVariants(scene, parser)
    : undefined;
  if (!isWhole && lacks.size === 0) lacks.add('some meshes, which are damaged');
  return { scene, animations, variants, lacks: [...lacks] };
}

export function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty('isMesh', true).filter((mesh) => mesh instanceof Mesh);
}

/** Frees the GPU's copies of a model's geometries and textures. */
export function disposeModel({ scene, variants = [] }: ParsedModel): void {
  const meshes = meshesOf(scene);
  for (const { geometry } of meshes) geometry.dispose();
  const materials = [
    ...meshes.flatMap((mesh): Material | Material[] => mesh.material),
    ...variants.flatMap((each) => [...each.values()]),
  ];
  for (const value of materials.flatMap(Object.values)) if (value instanceof Texture) value.dispose();
}

import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { AnimationClip, Color, Group, Line, Mesh, Points, Texture, type Material, type Object3D } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { unescaped } from '../../../src/catalog/files/paths.ts';
import { extensionsOf, undrawnExtensions, type UndrawnExtension } from '../../../src/catalog/model/extensions.ts';
import { ModelError } from '../../../src/catalog/model/limits.ts';
import { isExternal } from '../../../src/catalog/model/resources.ts';
import { absentUrl } from '../../session/file-urls.ts';
import { sandboxCause } from '../../ui/sandbox.ts';
import type { Decoders } from './decoders.ts';
import { downloadFile } from './downloads.ts';
import { converted, normaliseScene } from './normalise.ts';
import { openModel, type OpenModel } from './open-model.ts';
import type { Variants } from './variants.ts';

export interface ParsedModel {
  /** Each object that is a node of the file has `userData.node`, its index, and `userData.name`, if it has one. */
  scene: Object3D;
  animations: AnimationClip[];
  variants?: Variants;
  /** The names of the buffers and textures that did not load. The model is shown without them. */
  lacks?: string[];
  undrawn?: UndrawnExtension[];
  /** It was made for a part's specs, so what the part says of its file's nodes and units does not apply. */
  isGenerated?: boolean;
}

export type LoadedModel = ParsedModel | { failure: string };

/** What is drawn of a model besides its meshes. */
export type Stroke = Line | Points;

interface GltfJson {
  images?: { uri?: string; mimeType?: string }[];
}

/** Gives the loader the files that have been downloaded, and adds to `lacks` the name of each that cannot be read. */
function supplyFiles(
  parser: GLTFParser,
  model: OpenModel,
  urls: Map<string, string>,
  lacks: Set<string>,
): GLTFLoaderPlugin {
  const { buffers = [], images = [] } = model.outline;
  for (const [index, image] of (parser.json as GltfJson).images?.entries() ?? []) {
    const header = model.images.get(index);
    if (header) image.mimeType = `image/${header.type}`;
    if (isExternal(image.uri)) image.uri = urls.get(image.uri) ?? absentUrl(image.uri);
  }
  const noting = <Result>(loading: Promise<Result>, uri: string | undefined, otherName: string) => {
    loading.catch(() => lacks.add(isExternal(uri) ? unescaped(uri) : otherName));
    return loading;
  };
  const [loadBuffer, loadImage] = [parser.loadBuffer.bind(parser), parser.loadImageSource.bind(parser)];
  const bufferAt = async (at: number, uri = buffers[at]?.uri) =>
    isExternal(uri) ? (model.files.get(uri)?.arrayBuffer() ?? Promise.reject(new Error(uri))) : loadBuffer(at);
  parser.loadBuffer = (at) => noting(bufferAt(at), buffers[at]?.uri, `buffer ${at}`);
  parser.loadImageSource = (at, loader) => {
    const cause = model.images.get(at)?.type === 'ktx2' && sandboxCause();
    return cause
      ? noting(loadImage(at, loader), undefined, `its KTX2 textures, ${cause}`)
      : noting(loadImage(at, loader), images[at]?.uri, `texture ${images[at]?.name ?? at}`);
  };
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

/** Gives the meshes of each coloured instance a material in that colour. */
function tintInstances(scene: Object3D): void {
  for (const mesh of meshesOf(scene)) {
    const { tint } = ('node' in mesh.userData ? mesh : (mesh.parent ?? mesh)).userData as { tint?: number[] };
    if (!tint) continue;
    const material = (mesh.material = (mesh.material as Material).clone());
    if ('color' in material && material.color instanceof Color) material.color.multiply(new Color().fromArray(tint));
  }
}

async function load(
  bytes: ArrayBuffer,
  model: OpenModel,
  lacks: Set<string>,
  decoders?: Decoders,
): Promise<ParsedModel> {
  const used = extensionsOf(model.outline);
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  if (decoders && used.has('KHR_draco_mesh_compression')) loader.setDRACOLoader(await decoders.draco());
  if (decoders && used.has('KHR_texture_basisu')) loader.setKTX2Loader(await decoders.ktx2());

  let isWhole = true;
  const urls = new Map([...model.files].map(([uri, blob]) => [uri, URL.createObjectURL(blob)]));
  loader.register((parser) => {
    normaliseScene(parser.json, model.outline);
    return supplyFiles(parser, model, urls, lacks);
  });
  loader.register((parser) => skipDamaged(parser, () => (isWhole = false)));
  try {
    const { scene, animations, parser } = await loader.parseAsync(bytes, '');
    const variants = model.outline.extensions?.KHR_materials_variants
      ? await (await import('./variants.ts')).loadVariants(scene, parser)
      : undefined;
    tintInstances(scene);
    if (!isWhole && lacks.size === 0) lacks.add('some meshes, which are damaged');
    return { scene, animations, variants };
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}

/**
 * Reads a .glb or .gltf. `locate` gives the URL of a buffer or texture that the file names. If the cause of a failure is
 * known, the error is a `ModelError`.
 */
export async function parseModel(
  bytes: ArrayBuffer,
  locate: (uri: string) => string,
  decoders?: Decoders,
  signal?: AbortSignal,
): Promise<ParsedModel> {
  const given = await openModel(bytes, (uri) => downloadFile(locate(uri), signal));
  const [lacks, undrawn] = [new Set(given.missing), undrawnExtensions(given.outline)];
  try {
    const plain = await converted(bytes, given, () => decoders?.rewriter() ?? Promise.reject(new Error('Cancelled')));
    const parsed = await load(plain.bytes, plain.model, lacks, decoders);
    if (lacks.size > 0 && meshesOf(parsed.scene).length === 0) throw new ModelError(`lacks ${[...lacks].join(', ')}`);
    return { ...parsed, lacks: [...lacks], undrawn };
  } catch (error) {
    const required = undrawn.find(({ isRequired }) => isRequired);
    throw required ? new ModelError(required.text) : error;
  }
}

export function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty('isMesh', true).filter((mesh) => mesh instanceof Mesh);
}

export function isStroke(object: Object3D): object is Stroke {
  return object instanceof Line || object instanceof Points;
}

export function strokesOf(object: Object3D): Stroke[] {
  return object.getObjectsByProperty('isObject3D', true).filter(isStroke);
}

/** Frees the GPU's copies of a model's geometries and textures. */
export function disposeModel({ scene, variants = [] }: ParsedModel): void {
  const drawn = [...meshesOf(scene), ...strokesOf(scene)];
  for (const { geometry } of drawn) geometry.dispose();
  const materials = [
    ...drawn.flatMap((object): Material | Material[] => object.material),
    ...variants.flatMap((each) => [...each.values()]),
  ];
  for (const value of materials.flatMap(Object.values)) if (value instanceof Texture) value.dispose();
}

/** Rewrites a model with glTF-Transform, as one .glb. Every node keeps its index, and instances become nodes after them. */
import { ImageUtils, Logger, WebIO, type Document, type GLTF, type Property } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { metalRough, uninstance } from '@gltf-transform/functions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { PackedDraco } from './packed-draco.ts';

const MESHOPT = 'EXT_meshopt_compression';
/** The key under which glTF-Transform looks for the binary chunk of a .glb. */
const BIN = '@glb.bin';

/** A model with all of its bytes. `files` are by URI, and may lack textures. */
export interface WholeModel {
  json: unknown;
  bin: Uint8Array<ArrayBuffer> | undefined;
  files: Map<string, Uint8Array<ArrayBuffer>>;
}

/** What stays of a model, as indexes of nodes. */
export interface Kept {
  /** The nodes that keep their meshes. */
  meshes: ReadonlySet<number>;
  /** The nodes that keep their names and custom properties. */
  names: ReadonlySet<number>;
}

/** The Khronos version of meshopt has the same fields and decoder, but glTF-Transform knows it only by its older name. */
function withOlderMeshopt(json: GLTF.IGLTF): GLTF.IGLTF {
  const newer = 'KHR_meshopt_compression';
  if (!json.extensionsUsed?.includes(newer)) return json;
  return JSON.parse(JSON.stringify(json).replaceAll(`"${newer}"`, `"${MESHOPT}"`)) as GLTF.IGLTF;
}

async function rewrite({ json, bin, files }: WholeModel, change: (model: Document) => Promise<unknown> | void) {
  await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);
  const extensions = [
    ...ALL_EXTENSIONS.filter((known) => known.EXTENSION_NAME !== PackedDraco.EXTENSION_NAME),
    PackedDraco,
  ];
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(extensions)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder, 'meshopt.encoder': MeshoptEncoder });
  const given = withOlderMeshopt(json as GLTF.IGLTF);
  const { extensionsUsed = [], extensionsRequired = [] } = given;
  const model = await io.readJSON({
    json: {
      ...given,
      extensionsUsed: [...extensionsUsed, ...extensionsRequired],
      extensionsRequired: extensionsRequired.filter((name) =>
        extensions.some((known) => known.EXTENSION_NAME === name),
      ),
    },
    resources: { ...Object.fromEntries(files), ...(bin && { [BIN]: bin }) },
  });

  const root = model.getRoot();
  for (const texture of root.listTextures()) {
    const image = texture.getImage();
    if (image) texture.setMimeType(ImageUtils.getMimeType(image) ?? texture.getMimeType());
    else texture.dispose();
  }
  await model.transform(uninstance());
  await change(model);

  for (const buffer of root.listBuffers()) buffer.dispose();
  const buffer = model.createBuffer();
  for (const accessor of root.listAccessors()) accessor.setBuffer(buffer);
  // Optional compression needs a second, uncompressed buffer, which a .glb cannot hold.
  for (const extension of root.listExtensionsUsed())
    if (extension.extensionName === MESHOPT) extension.setRequired(true);
  return io.writeBinary(model);
}

/** Converts the extensions that the viewer does not draw as they are. */
export function convert(whole: WholeModel): Promise<Uint8Array<ArrayBuffer>> {
  return rewrite(whole, (model) => {
    model.disposeExtension(MESHOPT);
    return model.transform(metalRough());
  });
}

/**
 * Removes all that neither a node nor an animation leads to. The library's `prune` would keep a texture or a material
 * that an extension of something unused still names.
 */
function removeUnreached(model: Document): void {
  const root = model.getRoot();
  const reached = new Set<Property>([...root.listNodes(), ...root.listAnimations()]);
  for (const property of reached) for (const child of model.getGraph().listChildren(property)) reached.add(child);
  const lists = [root.listMeshes(), root.listSkins(), root.listMaterials(), root.listTextures(), root.listAccessors()];
  for (const property of lists.flat()) if (!reached.has(property)) property.dispose();
}

/** Removes the other nodes' meshes, with the materials and textures that only those use. */
export function keepOnly(whole: WholeModel, { meshes, names }: Kept): Promise<Uint8Array<ArrayBuffer>> {
  return rewrite(whole, (model) => {
    for (const [index, node] of model.getRoot().listNodes().entries()) {
      if (!meshes.has(index)) node.setMesh(null).setSkin(null).setWeights([]);
      if (!names.has(index)) node.setName('').setExtras({});
    }
    for (const channel of model
      .getRoot()
      .listAnimations()
      .flatMap((animation) => animation.listChannels()))
      if (channel.getTargetPath() === 'weights' && !channel.getTargetNode()?.getMesh()) channel.dispose();
    removeUnreached(model);
  });
}

/** Reads the JSON of a .glb or .gltf without its geometry. `check` and the page both start here, so they agree. */
import * as z from 'zod/mini';
import { partOf, type Bytes } from './bytes.ts';
import { MODEL_LIMITS, ModelError, refuseOver } from './limits.ts';

const GLB = { magic: 0x46546c67, headerBytes: 20, chunkHeaderBytes: 8 };
const [COMMA, BRACKET, BRACE] = [0x2c, 0x5b, 0x7b];

const isWhole = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
// Validation stops at the first fault of a custom type. For zod's own integers and records it would list millions.
const whole = z.custom<number>(isWhole);
const optionalWhole = z.optional(whole);
const listOf = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.array(item));
const fieldsOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.optional(z.object(shape));

const named = z.object({ name: z.optional(z.string()) });
const attributes = z.optional(
  z.custom<Record<string, number>>((value) => value instanceof Object && Object.values(value).every(isWhole)),
);
const node = z.extend(named, {
  mesh: optionalWhole,
  skin: optionalWhole,
  children: listOf(whole),
  extras: z.optional(z.unknown()),
  extensions: fieldsOf({
    EXT_mesh_gpu_instancing: fieldsOf({ attributes }),
    KHR_node_visibility: fieldsOf({ visible: z.optional(z.boolean()) }),
  }),
});
const primitive = z.object({
  attributes,
  indices: optionalWhole,
  material: optionalWhole,
  mode: optionalWhole,
  extensions: fieldsOf({
    KHR_materials_variants: fieldsOf({
      mappings: listOf(z.object({ material: optionalWhole, variants: z.array(whole) })),
    }),
    KHR_draco_mesh_compression: fieldsOf({ bufferView: optionalWhole }),
  }),
});
const range = z.object({ buffer: whole, byteOffset: optionalWhole, byteLength: whole });
const packed = z.optional(z.extend(range, { count: whole, byteStride: whole }));
const source = fieldsOf({ source: optionalWhole });
const outline = z.object({
  asset: z.object({ version: z.string().check(z.startsWith('2')) }),
  extensionsUsed: listOf(z.string()),
  extensionsRequired: listOf(z.string()),
  scene: optionalWhole,
  scenes: listOf(z.object({ nodes: listOf(whole) })),
  nodes: listOf(node),
  skins: listOf(z.object({ joints: listOf(whole), inverseBindMatrices: optionalWhole })),
  materials: listOf(named),
  animations: listOf(named),
  meshes: listOf(z.object({ primitives: z.array(primitive) })),
  accessors: listOf(
    z.object({
      bufferView: optionalWhole,
      byteOffset: optionalWhole,
      componentType: whole,
      count: whole,
      type: z.string(),
    }),
  ),
  bufferViews: listOf(
    z.extend(range, {
      byteStride: optionalWhole,
      extensions: fieldsOf({ EXT_meshopt_compression: packed, KHR_meshopt_compression: packed }),
    }),
  ),
  buffers: listOf(z.object({ uri: z.optional(z.string()) })),
  textures: listOf(
    z.object({
      source: optionalWhole,
      extensions: fieldsOf({ KHR_texture_basisu: source, EXT_texture_webp: source, EXT_texture_avif: source }),
    }),
  ),
  images: listOf(z.extend(named, { uri: z.optional(z.string()), bufferView: optionalWhole })),
  extensions: fieldsOf({ KHR_materials_variants: fieldsOf({ variants: z.array(named) }) }),
});

export type GltfOutline = z.infer<typeof outline>;
export type GltfNode = z.infer<typeof node>;

export interface ModelFile {
  /** All of the file's JSON. Its type has only the fields that Coachwork reads itself. */
  outline: GltfOutline;
  /** The binary chunk of a .glb. */
  bin: Bytes | undefined;
}

async function chunksOf(file: Bytes): Promise<{ text: Bytes; bin?: Bytes }> {
  const start = await file.read(0, GLB.headerBytes);
  const header = new DataView(start.buffer, start.byteOffset, start.byteLength);
  if (header.byteLength < GLB.headerBytes || header.getUint32(0, true) !== GLB.magic) return { text: file };
  const [length, textLength] = [header.getUint32(8, true), header.getUint32(12, true)];
  if (length > file.size) throw new ModelError(`is cut short: it has ${file.size} of its ${length} bytes.`);
  const binStart = GLB.headerBytes + textLength + GLB.chunkHeaderBytes;
  return { text: partOf(file, GLB.headerBytes, textLength), bin: partOf(file, binStart, length - binStart) };
}

function valuesIn(text: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const byte = text[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) count++;
  }
  return count;
}

function parsed(text: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(text));
  } catch {
    return undefined;
  }
}

/** Throws a `ModelError` if the file is not glTF 2.0, or if its JSON is past a limit. */
export async function readModelFile(file: Bytes): Promise<ModelFile> {
  const { jsonBytes, jsonValues, nodes: mostNodes } = MODEL_LIMITS;
  const { text, bin } = await chunksOf(file);
  refuseOver(jsonBytes / 2 ** 20, text.size / 2 ** 20, 'MB of text', 'Export it as a .glb.');
  const bytes = await text.read(0, text.size);
  refuseOver(jsonValues, valuesIn(bytes), 'values in its JSON', 'Join its meshes, and export it again.');
  const json = parsed(bytes);
  const nodes = json instanceof Object && 'nodes' in json && json.nodes;
  if (Array.isArray(nodes)) refuseOver(mostNodes, nodes.length, 'nodes', 'Join its meshes, and export it again.');
  if (!z.validate(outline, json)) throw new ModelError('is not a glTF 2.0 model. Export it again as .glb or .gltf.');
  return { outline: json, bin };
}

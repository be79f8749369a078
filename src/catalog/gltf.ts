/** Reads a glTF file's JSON without its geometry. */
import * as z from 'zod/mini';
import { BundleError, megabytes } from './files/bundle.ts';

const MOST_JSON_BYTES = 256 * 2 ** 20;
const GLB = { magic: 0x46546c67, headerBytes: 20 };

const named = z.object({ name: z.optional(z.string()) });
const resources = z.optional(z.array(z.object({ uri: z.optional(z.string()) })));
const node = z.extend(named, {
  mesh: z.optional(z.int()),
  children: z.optional(z.array(z.int())),
  extras: z.optional(z.unknown()),
});
const mappings = z.optional(z.array(z.object({ variants: z.array(z.int()) })));
const primitive = z.object({
  extensions: z.optional(z.object({ KHR_materials_variants: z.optional(z.object({ mappings })) })),
});
const outline = z.object({
  asset: z.object({ version: z.string().check(z.startsWith('2')) }),
  nodes: z.optional(z.array(node)),
  materials: z.optional(z.array(named)),
  animations: z.optional(z.array(named)),
  meshes: z.optional(z.array(z.object({ primitives: z.array(primitive) }))),
  buffers: resources,
  images: resources,
  extensions: z.optional(z.object({ KHR_materials_variants: z.optional(z.object({ variants: z.array(named) })) })),
});

export type GltfOutline = z.infer<typeof outline>;
export type GltfNode = z.infer<typeof node>;

async function jsonPartOf(blob: Blob, path: string): Promise<Blob> {
  const header = new DataView(await blob.slice(0, GLB.headerBytes).arrayBuffer());
  if (header.byteLength < GLB.headerBytes || header.getUint32(0, true) !== GLB.magic) return blob;
  const length = header.getUint32(8, true);
  if (length > blob.size) throw new BundleError(`${path} is cut short: it has ${blob.size} of its ${length} bytes.`);
  return blob.slice(GLB.headerBytes, GLB.headerBytes + header.getUint32(12, true));
}

/** Reads a .glb or .gltf, or throws a `BundleError`. */
export async function readOutline(blob: Blob, path: string): Promise<GltfOutline> {
  const json = await jsonPartOf(blob, path);
  if (json.size > MOST_JSON_BYTES)
    throw new BundleError(`${path} has over ${megabytes(MOST_JSON_BYTES)} of text. Export it as a .glb.`);
  try {
    return outline.parse(JSON.parse(await json.text()));
  } catch {
    throw new BundleError(`${path} is not a glTF 2.0 model. Export it again as .glb or .gltf.`);
  }
}

/** Lists the URIs of the buffers and textures that are in separate files. */
export function urisOf({ buffers = [], images = [] }: GltfOutline): string[] {
  return [...new Set([...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : [])))];
}

/** Lists the material variants that change something. An optimiser may remove a variant's changes but keep its name. */
export function variantsOf({ extensions, meshes = [] }: GltfOutline): string[] {
  const changes = meshes
    .flatMap(({ primitives }) => primitives)
    .flatMap((each) => each.extensions?.KHR_materials_variants?.mappings ?? []);
  const used = new Set(changes.flatMap(({ variants }) => variants));
  return [
    ...new Set(extensions?.KHR_materials_variants?.variants.flatMap(({ name }, at) => (used.has(at) && name) || [])),
  ];
}

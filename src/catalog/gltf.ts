/** What a glTF file says of itself, read without its geometry. */
import * as z from 'zod/mini';
import { BundleError, megabytes, textOf } from './files/bundle.ts';

const MOST_JSON_BYTES = 256 * 2 ** 20;
const GLB = { magic: 0x46546c67, headerBytes: 20 };

const named = z.object({ name: z.optional(z.string()) });
const resources = z.optional(z.array(z.object({ uri: z.optional(z.string()) })));
const node = z.extend(named, {
  mesh: z.optional(z.int()),
  children: z.optional(z.array(z.int())),
  extras: z.optional(z.unknown()),
});
const outline = z.object({
  asset: z.object({ version: z.string().check(z.startsWith('2')) }),
  nodes: z.optional(z.array(node)),
  materials: z.optional(z.array(named)),
  animations: z.optional(z.array(named)),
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
    return outline.parse(JSON.parse(await textOf(json)));
  } catch {
    throw new BundleError(`${path} is not a glTF 2.0 model. Export it again as .glb or .gltf.`);
  }
}

/** The buffers and textures that are in files of their own. */
export function urisOf({ buffers = [], images = [] }: GltfOutline): string[] {
  return [...new Set([...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : [])))];
}

export function variantsOf({ extensions }: GltfOutline): string[] {
  return [...new Set(extensions?.KHR_materials_variants?.variants.flatMap(({ name }) => name || []))];
}

/** What a catalog needs to know of a glTF file. */
import { BundleError } from './files/bundle.ts';
import { bytesOfBlob } from './model/bytes.ts';
import { ModelError } from './model/limits.ts';
import { readModelFile, type GltfOutline } from './model/outline.ts';

/** Reads a .glb or .gltf, or throws a `BundleError`. */
export async function readOutline(blob: Blob, path: string): Promise<GltfOutline> {
  try {
    return (await readModelFile(bytesOfBlob(blob))).outline;
  } catch (error) {
    throw error instanceof ModelError ? new BundleError(`${path} ${error.message}`) : error;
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

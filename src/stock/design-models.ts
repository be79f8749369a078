import { extensionOf } from '../catalog/files/paths.ts';
import { readOutline, urisOf } from '../catalog/gltf.ts';
import { hashOf } from '../catalog/hash.ts';
import { StockError } from './text/limits.ts';

/** Checks the model of a design, and gives its path in the catalog. The path changes with the model, as caches need. */
export async function modelPath(name: string, model: Blob): Promise<string> {
  if (urisOf(await readOutline(model, name)).length > 0)
    throw new StockError(`${name} needs other files beside it. Export it as one .glb.`);
  return `models/${hashOf(new Uint8Array(await model.arrayBuffer()))}.${extensionOf(name) === 'gltf' ? 'gltf' : 'glb'}`;
}

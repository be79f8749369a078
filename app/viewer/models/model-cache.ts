/** Loads, shares and frees models. Their geometries and textures belong to this module, and no one else disposes them. */
import { Mesh, Texture, type Material, type Object3D } from 'three';
import { urlBeside } from '../../session/catalog-files.ts';
import { download } from './downloads.ts';
import { parseModel, type ParsedModel } from './gltf.ts';

/** Models that are kept after their last use, so that trying parts back and forth fetches nothing. */
export const SPARE_MODELS = 24;

export type ModelSource = ParsedModel | { failure: string };

interface Entry {
  source: ModelSource | undefined;
  request: AbortController;
}

export function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty('isMesh', true).filter((mesh) => mesh instanceof Mesh);
}

async function fetchModel(url: string, signal: AbortSignal): Promise<ModelSource> {
  const bytes = await download(url, signal);
  if ('failure' in bytes) return bytes;
  try {
    const model = await parseModel(bytes, (uri) => urlBeside(url, uri));
    return model.lacks?.length && meshesOf(model.scene).length === 0
      ? { failure: `it lacks ${model.lacks.join(', ')}` }
      : model;
  } catch {
    return { failure: 'the file is not a readable glTF model' };
  }
}

function free({ source, request }: Entry): void {
  request.abort();
  if (!source || 'failure' in source) return;
  const meshes = meshesOf(source.scene);
  for (const { geometry } of meshes) geometry.dispose();
  const materials = [
    ...meshes.flatMap((mesh): Material | Material[] => mesh.material),
    ...(source.variants ?? []).flatMap((each) => [...each.values()]),
  ];
  for (const value of materials.flatMap(Object.values)) if (value instanceof Texture) value.dispose();
}

export class Models {
  /** The least recently wanted first. */
  readonly #entries = new Map<string, Entry>();
  readonly #onArrival: () => void;

  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  /** The model or its failure, or `undefined` while it is on its way. */
  request(url: string): ModelSource | undefined {
    const entry = this.#entries.get(url) ?? this.#load(url);
    this.#entries.delete(url);
    this.#entries.set(url, entry);
    return entry.source;
  }

  /** Frees the models that have gone unused for longest. */
  keepOnly(inUse: ReadonlySet<string>): void {
    const spare = [...this.#entries].filter(([url]) => !inUse.has(url));
    for (const [url, entry] of spare.slice(0, -SPARE_MODELS)) {
      this.#entries.delete(url);
      free(entry);
    }
  }

  cancel(): void {
    for (const { request } of this.#entries.values()) request.abort();
  }

  forgetFailures(): void {
    for (const [url, { source }] of this.#entries)
      if (source && ('failure' in source || source.lacks?.length)) this.#entries.delete(url);
  }

  #load(url: string): Entry {
    const entry: Entry = { source: undefined, request: new AbortController() };
    void fetchModel(url, entry.request.signal).then((source) => {
      entry.source = source;
      this.#onArrival();
    });
    return entry;
  }
}

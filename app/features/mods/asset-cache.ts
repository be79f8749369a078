/** The mod's geometries, textures and materials. Each is loaded once, when first wanted, and kept for the session. */
import {
  BufferAttribute,
  BufferGeometry,
  Matrix4,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  type Material,
} from 'three';
import type { Primitive } from '../../../src/beamng/collada.ts';
import { materialsOf, type Layer } from '../../../src/beamng/materials.ts';
import { textureProblem } from '../../../src/beamng/problems.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import { layerMaterials, plainMaterial, type Textures } from './materials.ts';
import type { OpenMod } from './open-mod.ts';

export interface LoadedMesh {
  matrix: Matrix4;
  primitives: (Pick<Primitive, 'material' | 'colour'> & { geometry: BufferGeometry; matrix: Matrix4 })[];
}

/** `null` means that an asset is absent, and `undefined` that it is still loading. */
type Asset<Value> = Value | null | undefined;

function geometryOf({ positions, normals, uvs }: Primitive): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  else geometry.computeVertexNormals();
  const [first, second = first] = uvs.map(
    (set) =>
      new BufferAttribute(
        set.map((value, at) => (at % 2 ? 1 - value : value)),
        2,
      ),
  );
  return first && second ? geometry.setAttribute('uv', first).setAttribute('uv1', second) : geometry;
}

export class ModAssetCache {
  readonly materials;
  readonly #mod: OpenMod;
  readonly #listeners = new Set<() => void>();
  readonly #meshes = new Map<string, Asset<LoadedMesh>>();
  readonly #textures = new Map<string, Asset<Texture>>();
  readonly #layers = new Map<string, Material[]>();
  readonly #pending = new Set<() => void>();

  constructor(mod: OpenMod) {
    this.materials = materialsOf(mod.vehicle.folders);
    this.#mod = mod;
  }

  /** Calls a listener whenever an asset arrives or fails. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispose(): void {
    this.#listeners.clear();
    this.cancel();
    for (const mesh of this.#meshes.values()) for (const { geometry } of mesh?.primitives ?? []) geometry.dispose();
    for (const texture of this.#textures.values()) texture?.dispose();
    for (const material of [...this.#layers.values()].flat()) material.dispose();
  }

  get awaited(): number {
    return this.#pending.size;
  }

  /** The assets that are still loading count as absent from now on. */
  cancel(): void {
    for (const giveUp of this.#pending) giveUp();
  }

  mesh(name: string): Asset<LoadedMesh> {
    return this.#request(this.#meshes, name, async () => {
      const mesh = await this.#mod.reader.mesh(name);
      if (!mesh) return null;
      const primitives = mesh.primitives.map((each) => ({
        material: each.material,
        colour: each.colour,
        geometry: geometryOf(each),
        matrix: new Matrix4().fromArray(each.matrix).transpose(),
      }));
      return { matrix: new Matrix4().fromArray(mesh.matrix).transpose(), primitives };
    });
  }

  /** A material's layers, or `undefined` until their textures have loaded. */
  layersOf(name: string, colour: number[] | undefined): Material[] | undefined {
    const material = this.materials.get(name);
    if (!material || this.#layers.has(name)) return cached(this.#layers, name, () => [plainMaterial(name, colour)]);
    const textures = material.layers.map((layer) => this.#texturesOf(layer));
    return textures.every((each) => each !== undefined)
      ? cached(this.#layers, name, () => layerMaterials(material, textures))
      : undefined;
  }

  #texturesOf({ maps }: Layer): Textures | undefined {
    const entries = Object.entries(maps).map(([use, { path, uvSet }]) => {
      const isColour = use === 'colour' || use === 'emissive';
      const load = () => this.#texture(path, uvSet, isColour);
      return [use, this.#request(this.#textures, `${uvSet} ${isColour} ${path}`, load)] as const;
    });
    return entries.some(([, texture]) => texture === undefined)
      ? undefined
      : Object.fromEntries(entries.filter(([, texture]) => texture));
  }

  async #texture(path: string, channel: number, isColour: boolean): Promise<Texture | null> {
    const { reader, view } = this.#mod;
    const bitmap = await reader.texture(path, isColour ? 'colour' : 'other').catch((error: Error) => {
      const problem = textureProblem(path, error.message);
      view.setState(({ unreadable }) => ({ unreadable: [...unreadable, problem] }));
    });
    if (!bitmap) return null;
    const settings = {
      channel,
      flipY: false,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      anisotropy: 4,
      needsUpdate: true,
    };
    return Object.assign(new Texture(bitmap), settings, isColour && { colorSpace: SRGBColorSpace });
  }

  #request<Value>(known: Map<string, Asset<Value>>, key: string, load: () => Promise<Value | null>): Asset<Value> {
    if (known.has(key)) return known.get(key);
    const settle = (value: Value | null = null) => {
      if (!this.#pending.delete(settle)) return;
      known.set(key, value);
      for (const listener of this.#listeners) listener();
    };
    known.set(key, undefined);
    this.#pending.add(settle);
    load().then(settle, () => settle());
    return undefined;
  }
}

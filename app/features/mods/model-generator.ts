/** Makes the model of each slot of a mod's build, and keeps those that an edit leaves as they were. */
import { Group, Matrix4, Mesh, Vector3, type Material } from 'three';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { materialResolverOf } from '../../../src/beamng/materials.ts';
import {
  piecesOf,
  quarterTurnsOf,
  type MeshUse,
  type Piece,
  type Skeleton,
  type Wheel,
} from '../../../src/beamng/pieces.ts';
import type { ModelGenerator } from '../../session/source.ts';
import type { ParsedModel } from '../../viewer/models/gltf.ts';
import type { LoadedMesh, ModAssetCache } from './asset-cache.ts';
import type { ModView, OpenMod } from './open-mod.ts';
import { createSkeletonMaterials, skeletonMeshes, tyreOf, type SkeletonMaterials } from './skeleton.ts';

const BATCH_MS = 30;
const GLASS = /(glass|windshield|windscreen|backlight|window)(_[A-Z]{1,2})?$/;

/** All that a slot's model is made from. */
interface Recipe {
  skeleton: Skeleton | undefined;
  /** Its collision surfaces are dark, which makes a bare structure read as a car. */
  isGlass: boolean;
  /** Wheels whose tyre has no mesh. */
  tyres: Wheel[];
  meshes: { use: MeshUse; loaded: LoadedMesh; layerMaterials: Material[][] }[];
}

interface Made {
  skeleton: Skeleton | undefined;
  signature: string;
  model: ParsedModel;
  /** The meshes whose geometry belongs to this model alone. */
  generated: Mesh[];
}

function matrixOf({ frame: [x, y, z, origin], at }: MeshUse, own: Matrix4): Matrix4 {
  const frame = new Matrix4().makeBasis(new Vector3(...x), new Vector3(...y), new Vector3(...z));
  const matrix = frame.setPosition(...origin).multiply(own);
  return at ? matrix.setPosition(...at) : matrix;
}

function make(
  { skeleton, isGlass, tyres, meshes }: Recipe,
  layers: ModView['layers'],
  turns: number,
  materials: SkeletonMaterials,
): Pick<Made, 'model' | 'generated'> {
  const generated = [
    ...(skeleton ? skeletonMeshes(skeleton, layers, isGlass, materials) : []),
    ...tyres.flatMap((wheel) => tyreOf(wheel, materials)),
  ];
  const scene = new Group();
  // The game has Z up, and a vehicle's rear toward +Y unless its reference nodes say otherwise.
  scene.rotation.set(-Math.PI / 2, 0, (-turns * Math.PI) / 2);
  for (const mesh of generated) scene.add(mesh);
  for (const { use, loaded, layerMaterials } of meshes) {
    const matrix = matrixOf(use, loaded.matrix);
    for (const [at, primitive] of loaded.primitives.entries()) {
      for (const material of layerMaterials[at] ?? []) {
        const mesh = new Mesh(primitive.geometry, material);
        mesh.applyMatrix4(matrix.clone().multiply(primitive.matrix));
        scene.add(Object.assign(mesh, { name: use.name }));
      }
    }
  }
  return { model: { scene: new Group().add(scene), animations: [] }, generated };
}

export class ModModels implements ModelGenerator {
  readonly #mod: OpenMod;
  readonly #assets: ModAssetCache;
  readonly #materials = createSkeletonMaterials();
  readonly #unsubscribes: (() => void)[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pieces = new Map<string, Piece>();
  #piecesOf: Snapshot | undefined;
  #made = new Map<string, Made>();

  constructor(mod: OpenMod, assets: ModAssetCache, onChange: () => void) {
    this.#mod = mod;
    this.#assets = assets;
    // Hundreds of meshes arrive one by one, so their arrivals are reported in batches.
    const onArrival = () => {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        onChange();
      }, BATCH_MS);
    };
    this.#unsubscribes = [
      assets.subscribe(onArrival),
      mod.view.subscribe((now, before) => (now.chosen !== before.chosen || now.layers !== before.layers) && onChange()),
    ];
  }

  dispose(): void {
    clearTimeout(this.#timer);
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
    for (const { generated } of this.#made.values()) for (const mesh of generated) mesh.geometry.dispose();
    for (const material of Object.values(this.#materials)) material.dispose();
  }

  cancel(): void {
    this.#assets.cancel();
  }

  /** Gives the models by slot path, or none while `awaited` meshes and textures are loading. */
  modelsFor(snapshot: Snapshot): { models: Map<string, ParsedModel>; awaited: number } {
    const { view } = this.#mod;
    const structure = this.#mod.structureOf(snapshot);
    if (this.#piecesOf !== snapshot) this.#pieces = piecesOf(structure, this.#pieces);
    this.#piecesOf = snapshot;
    const { chosen, layers } = view.getState();
    const wantsMeshes = this.#mod.hasMeshFiles && chosen !== 'structure';
    const rename = wantsMeshes && materialResolverOf(structure.mergedBuild, this.#assets.materials);
    const found = new Map(
      [...this.#pieces].map(([path, { meshes }]) => [path, rename ? this.#load(meshes, rename) : []]),
    );
    if (wantsMeshes && this.#assets.awaited > 0) return { models: new Map(), awaited: this.#assets.awaited };

    const all = [...found.values()].flat();
    const shown = all.length > 0 ? 'meshes' : 'structure';
    if (view.getState().shown !== shown) view.setState({ shown });
    const covered = new Set(all.flatMap(({ use }) => use.groups));
    const turns = quarterTurnsOf(structure);
    const made = new Map<string, Made>();
    for (const [path, { skeleton, meshes: wanted }] of this.#pieces) {
      const meshes = found.get(path) ?? [];
      const isBare = shown === 'structure' || (meshes.length === 0 && wanted.length > 0);
      const tyres = isBare
        ? []
        : skeleton.wheels.filter(({ tyre }) => tyre && !tyre.groups.some((group) => covered.has(group)));
      const recipe = { skeleton: isBare ? skeleton : undefined, isGlass: GLASS.test(path), tyres, meshes };
      const uses = meshes.map(({ use, layerMaterials }) => [use, layerMaterials.flat().map(({ uuid }) => uuid)]);
      const signature = JSON.stringify([turns, isBare && layers, tyres, uses]);
      const earlier = this.#made.get(path);
      const isSame = earlier?.signature === signature && earlier.skeleton === recipe.skeleton;
      made.set(
        path,
        isSame ? earlier : { signature, skeleton: recipe.skeleton, ...make(recipe, layers, turns, this.#materials) },
      );
    }
    for (const [path, earlier] of this.#made)
      if (made.get(path) !== earlier) for (const mesh of earlier.generated) mesh.geometry.dispose();
    this.#made = made;
    const drawn = [...made].filter(([path, { generated }]) => generated.length > 0 || found.get(path)?.length);
    return { models: new Map(drawn.map(([path, { model }]) => [path, model])), awaited: 0 };
  }

  #load(uses: MeshUse[], rename: (material: string) => string): Recipe['meshes'] {
    return uses.flatMap((use) => {
      const loaded = this.#assets.mesh(use.name);
      const layerMaterials = loaded?.primitives.map(({ material, colour }) => {
        const name = use.overrides.find(([from]) => from === material)?.[1] ?? material;
        return this.#assets.layersOf(rename(name), colour) ?? [];
      });
      return loaded && layerMaterials ? [{ use, loaded, layerMaterials }] : [];
    });
  }
}

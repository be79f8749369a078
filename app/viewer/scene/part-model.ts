import {
  AnimationMixer,
  Box3,
  BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  type Matrix4,
  Mesh,
  MeshStandardMaterial,
  SkinnedMesh,
  Vector3,
  type AnimationClip,
  type Material,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { paintOf } from '../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { NodeReference } from '../../../src/catalog/schema.ts';
import { tightBox } from './extent.ts';
import { GHOST } from './ghost.ts';
import { Lettering, mapAcross } from './lettering.ts';
import { applyPaint, ownMaterial } from './materials.ts';
import { matrixWithin, ShapedModel, type Shape } from './model-space.ts';
import { meshesOf, type ModelSource } from '../models/model-cache.ts';
import type { Variants } from '../models/variants.ts';

const HOVER_GLOW = new Color('#2f6bff').multiplyScalar(0.22);
const OUTLINE_POINTS = 120;
const PLACEHOLDER = new Mesh(
  new BoxGeometry(0.3, 0.3, 0.3),
  new MeshStandardMaterial({
    name: 'placeholder',
    color: '#e8890c',
    transparent: true,
    opacity: 0.6,
    depthTest: false,
  }),
);

export interface Surface {
  mesh: Mesh;
  /** As the file has it. */
  shared: Material;
  own: Material;
}

function boxOf(mesh: Mesh): Box3 {
  const owner = mesh instanceof SkinnedMesh || mesh instanceof InstancedMesh ? mesh : mesh.geometry;
  if (!owner.boundingBox) owner.computeBoundingBox();
  return owner.boundingBox ?? new Box3();
}

/**
 * One use of a model. It shares the geometry, and has materials and a skeleton of its own. Those materials are never
 * disposed: they hold nothing on the GPU but their shaders, which are few, and which the next part will want.
 */
export class PartModel {
  readonly root = new Group();
  readonly surfaces: Surface[];
  /** In the part's own space, as posed. */
  readonly box = new Box3();
  /** A sample of its vertices, to frame it by. */
  outline: Vector3[] = [];
  isGhost = false;
  readonly #shaped: ShapedModel;
  readonly #variants: Variants | undefined;
  /** Each mesh's material in no variant. */
  readonly #plain = new Map<Mesh, Material>();
  readonly #clips: AnimationClip[];
  readonly #mixer = new AnimationMixer(this.root);
  readonly #letterings = new Map<Material, Lettering>();
  #pose: AnimationClip | undefined;
  #dressedFor: Snapshot | undefined;

  constructor(source: ModelSource, shape: Shape = {}) {
    this.#shaped =
      'scene' in source ? new ShapedModel(clone(source.scene), shape) : new ShapedModel(PLACEHOLDER.clone(), {});
    this.root.add(this.#shaped.root);
    this.#clips = 'scene' in source ? source.animations : [];
    this.#variants = 'scene' in source ? source.variants : undefined;
    this.surfaces = meshesOf(this.root)
      .filter(({ geometry }) => geometry.hasAttribute('position'))
      .map((mesh) => {
        const shared = mesh.material as Material;
        this.#plain.set(mesh, shared);
        return { mesh, shared, own: (mesh.material = ownMaterial(mesh, shared)) };
      });
    this.#measure();
  }

  /** Where a node is, in the part's own space. */
  nodeMatrix(node: NodeReference): Matrix4 {
    return this.#shaped.mountOn(node);
  }

  /** Its meshes with their boxes, and their matrices once the part is at `world`. */
  placedAt(world: Matrix4): { mesh: Mesh; box: Box3; matrix: Matrix4 }[] {
    return this.surfaces.map(({ mesh }) => ({
      mesh,
      box: boxOf(mesh),
      matrix: matrixWithin(mesh, this.root).premultiply(world),
    }));
  }

  /** Gives it the paints, settings and pose of its build. */
  dress(snapshot: Snapshot): void {
    if (snapshot === this.#dressedFor) return;
    this.#dressedFor = snapshot;
    const { vehicle, build, settings } = snapshot;
    if (this.#variants) this.#vary(snapshot, this.#variants);
    for (const { mesh, own, shared } of this.surfaces) {
      const channel = vehicle.paints?.find(({ materials }) => materials.includes(own.name));
      const paint = channel && paintOf(channel, vehicle, build);
      if (channel) own.copy(shared);
      if (paint) applyPaint(own, paint, channel);
      for (const { variable, value } of settings.values()) {
        if ('opacityOf' in variable && variable.opacityOf === own.name) own.opacity = Number(value) / 100;
        if ('material' in variable && variable.material === own.name) this.#letter(mesh, own, String(value));
      }
    }
    this.#strike(this.#clips.find(({ name }) => name === settings.get('pose')?.value));
  }

  /** `night` runs from 0 to 1, and brightens what gives light. */
  show({ isGhost, isHovered, night }: { isGhost: boolean; isHovered: boolean; night: number }): void {
    this.isGhost = isGhost;
    for (const { mesh, own, shared } of this.surfaces) {
      mesh.material = isGhost ? GHOST : own;
      if (!(own instanceof MeshStandardMaterial && shared instanceof MeshStandardMaterial)) continue;
      own.emissiveIntensity = 1;
      own.emissive.copy(shared.emissive).multiplyScalar(shared.emissiveIntensity * (1 + night * 0.8));
      if (isHovered) own.emissive.add(HOVER_GLOW);
    }
  }

  dispose(): void {
    for (const lettering of this.#letterings.values()) lettering.dispose();
    for (const { mesh } of this.surfaces) if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
  }

  #vary({ settings }: Snapshot, variants: Variants): void {
    const chosen = [...settings.values()].filter(({ variable }) => 'variants' in variable && variable.variants);
    for (const surface of this.surfaces) {
      const { mesh } = surface;
      const materials = variants[Number(mesh.userData.variants)];
      const shared =
        chosen.map(({ value }) => materials?.get(String(value))).findLast(Boolean) ?? this.#plain.get(mesh);
      if (!shared || shared === surface.shared) continue;
      Object.assign(surface, { shared, own: (mesh.material = ownMaterial(mesh, shared)) });
    }
  }

  #letter(mesh: Mesh, material: Material, text: string): void {
    if (!(material instanceof MeshStandardMaterial)) return;
    mapAcross(mesh.geometry);
    const lettering = this.#letterings.get(material) ?? new Lettering();
    this.#letterings.set(material, lettering);
    lettering.write(text);
    material.map = lettering;
  }

  #strike(pose: AnimationClip | undefined): void {
    if (pose === this.#pose) return;
    this.#pose = pose;
    this.#mixer.stopAllAction();
    if (pose) this.#mixer.clipAction(pose).play();
    this.#mixer.update(0);
    this.#measure();
  }

  #measure(): void {
    this.root.updateMatrixWorld(true);
    this.box.makeEmpty();
    this.outline = this.surfaces.flatMap(({ mesh }) => {
      const matrix = matrixWithin(mesh, this.root);
      if (mesh instanceof SkinnedMesh) {
        mesh.computeBoundingBox();
        mesh.computeBoundingSphere();
      }
      this.box.union(tightBox(mesh, boxOf(mesh), matrix));
      if (mesh instanceof InstancedMesh)
        return [boxOf(mesh).min, boxOf(mesh).max].map((corner) => corner.clone().applyMatrix4(matrix));
      const { count } = mesh.geometry.getAttribute('position');
      const length = Math.min(count, OUTLINE_POINTS);
      return Array.from({ length }, (_, at) =>
        mesh.getVertexPosition(Math.floor((at * count) / length), new Vector3()).applyMatrix4(matrix),
      );
    });
  }
}

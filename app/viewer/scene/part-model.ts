import {
  AnimationMixer,
  Box3,
  BoxGeometry,
  Color,
  Group,
  Mesh,
  MeshStandardMaterial,
  SkinnedMesh,
  Vector3,
  type AnimationClip,
  type Material,
  type Matrix4,
  type Object3D,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { paintOf } from '../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { NodeReference } from '../../../src/catalog/schema.ts';
import { meshesOf, strokesOf, type LoadedModel, type Stroke } from '../models/gltf.ts';
import type { Variants } from '../models/variants.ts';
import { tightBox } from './extent.ts';
import { clipsOfPose, layered } from './figure-pose.ts';
import { Linkage, type SlotFrames } from './linkage.ts';
import { keepReadable, LETTERING } from './lettering.ts';
import { speedUpRaycasts } from './raycast.ts';
import { TextTexture, mapAcross } from './text-texture.ts';
import { applyPaint, isColoured, ownMaterial, removePaint, type Night } from './materials.ts';
import { matrixWithin, objectsUnder, ShapedModel, type Shape } from './model-space.ts';

const HIGHLIGHT_GLOW = new Color('#2f6bff').multiplyScalar(0.22);
const OUTLINE_POINTS = 120;

/** The box that stands in for a model that did not load. */
function placeholder(): Mesh {
  return new Mesh(
    new BoxGeometry(0.3, 0.3, 0.3),
    new MeshStandardMaterial({
      name: 'placeholder',
      color: '#e8890c',
      transparent: true,
      opacity: 0.6,
      depthTest: false,
    }),
  );
}

export interface Surface {
  mesh: Mesh;
  /** The material from the file, which every instance of the model shares. */
  shared: Material;
  own: Material;
}

function boxOf(mesh: Mesh): Box3 {
  const owner = mesh instanceof SkinnedMesh ? mesh : mesh.geometry;
  if (!owner.boundingBox) owner.computeBoundingBox();
  return owner.boundingBox ?? new Box3();
}

/**
 * One instance of a model. It shares the geometry, and has its own materials and skeleton. Those materials are never
 * disposed of: on the GPU they hold only shaders, which are few, and which the next part reuses.
 */
export class PartModel {
  readonly root = new Group();
  /** Its meshes, without those of hidden nodes. */
  surfaces: Surface[];
  /** Its lines and points, which keep the file's materials. */
  strokes: Stroke[];
  /** In the part's own space, as posed. */
  readonly box = new Box3();
  /** A sample of its vertices, which the camera uses for framing. */
  outline: Vector3[] = [];
  isGhost = false;
  readonly #night: Night = { value: 0 };
  readonly #shaped: ShapedModel;
  readonly #linkage: Linkage | undefined;
  readonly #variants: Variants | undefined;
  /** Each mesh's material when no variant is chosen. */
  readonly #plain = new Map<Mesh, Material>();
  readonly #clips: AnimationClip[];
  readonly #mixer = new AnimationMixer(this.root);
  readonly #textTextures = new Map<Material, TextTexture>();
  readonly #whole: Pick<PartModel, 'surfaces' | 'strokes'>;
  readonly #lettering: Object3D | undefined;
  #hiddenNodes = '';
  #pose: AnimationClip[] = [];
  #appliedBuild: Snapshot | undefined;

  constructor(loaded: LoadedModel, shape: Shape = {}) {
    const isFile = 'scene' in loaded && !loaded.isGenerated;
    this.#shaped = new ShapedModel('scene' in loaded ? clone(loaded.scene) : placeholder(), isFile ? shape : {});
    this.root.add(this.#shaped.root);
    this.#linkage = isFile && shape.linkage ? new Linkage(this.root, shape.linkage) : undefined;
    this.#lettering = isFile ? undefined : this.root.getObjectByName(LETTERING);
    this.#clips = 'scene' in loaded ? loaded.animations : [];
    this.#variants = 'scene' in loaded ? loaded.variants : undefined;
    this.surfaces = meshesOf(this.root)
      .filter(({ geometry }) => geometry.hasAttribute('position'))
      .map((mesh) => {
        const shared = mesh.material as Material;
        this.#plain.set(mesh, shared);
        if (!this.#linkage) speedUpRaycasts(mesh);
        return { mesh, shared, own: (mesh.material = ownMaterial(mesh, shared, this.#night)) };
      });
    this.strokes = strokesOf(this.root).filter(({ geometry }) => geometry.hasAttribute('position'));
    this.#whole = { surfaces: this.surfaces, strokes: this.strokes };
    this.#measure();
  }

  /** Leaves out the nodes of these names, and brings back all others. Call `applyBuild` afterwards. */
  hideNodes(names: readonly string[]): void {
    if (names.join() === this.#hiddenNodes) return;
    [this.#hiddenNodes, this.#appliedBuild] = [names.join(), undefined];
    const hidden = objectsUnder(this.#shaped.root, names);
    // Layers are used because ghosting and cargo already set `visible`.
    this.root.traverse((object) => void (object.layers.mask = Number(!hidden.has(object))));
    this.surfaces = this.#whole.surfaces.filter(({ mesh }) => !hidden.has(mesh));
    this.strokes = this.#whole.strokes.filter((stroke) => !hidden.has(stroke));
    this.#measure();
  }

  /** Moves the nodes of its linkage to where the slots are. */
  follow(slotFrames: SlotFrames): void {
    if (this.#linkage?.follow(slotFrames)) this.#measure();
  }

  setMirrored(isMirrored: boolean): void {
    if (this.#lettering) keepReadable(this.#lettering, isMirrored);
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

  /** Applies the paints, settings and pose of the build that the part is in. `filled` names its sockets that hold a part. */
  applyBuild(snapshot: Snapshot, filled: readonly string[] = []): void {
    if (snapshot === this.#appliedBuild) return;
    this.#appliedBuild = snapshot;
    const { vehicle, build, settings } = snapshot;
    if (this.#variants) this.#applyVariants(snapshot, this.#variants);
    for (const { mesh, own, shared } of this.surfaces) {
      const names = this.materialNamesOf(mesh);
      const channel = [own.name, ...names]
        .map((name) => vehicle.paints?.find(({ materials }) => materials.includes(name)))
        .find(Boolean);
      const paint = channel && paintOf(channel, vehicle, build);
      if (channel) removePaint(own, shared);
      if (paint) applyPaint(own, paint, channel);
      for (const { variable, value } of settings.values()) {
        if ('opacityOf' in variable && names.some((name) => name === variable.opacityOf))
          own.opacity = Number(value) / 100;
        if ('material' in variable && names.some((name) => name === variable.material))
          this.#applyText(mesh, own, String(value));
      }
    }
    this.#setPose(clipsOfPose(this.#clips, settings.get('pose')?.value, filled));
  }

  /** `ghost` replaces all of its materials. `night` runs from 0 to 1, and brightens what gives light. */
  show({ ghost, isHighlighted, night }: { ghost?: Material; isHighlighted: boolean; night: number }): void {
    this.isGhost = ghost !== undefined;
    this.#night.value = night;
    for (const stroke of this.strokes) stroke.visible = !ghost;
    for (const { mesh, own, shared } of this.surfaces) {
      mesh.material = ghost ?? own;
      if (!(own instanceof MeshStandardMaterial && shared instanceof MeshStandardMaterial)) continue;
      own.emissiveIntensity = 1;
      own.emissive.copy(shared.emissive).multiplyScalar(shared.emissiveIntensity * (1 + night * 0.8));
      if (isHighlighted) own.emissive.add(HIGHLIGHT_GLOW);
    }
  }

  /** What is set for one of a mesh's materials holds in each of its variants. */
  materialNamesOf(mesh: Mesh): string[] {
    const others = this.#variants?.[Number(mesh.userData.variants)]?.values() ?? [];
    return [this.#plain.get(mesh), ...others].flatMap((material) => material?.name ?? []);
  }

  dispose(): void {
    this.#linkage?.dispose();
    for (const texture of this.#textTextures.values()) texture.dispose();
    for (const { mesh } of this.#whole.surfaces) if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
  }

  #applyVariants({ settings }: Snapshot, variants: Variants): void {
    const chosen = [...settings.values()].filter(({ variable }) => 'variants' in variable && variable.variants);
    for (const surface of this.surfaces) {
      const { mesh } = surface;
      const materials = variants[Number(mesh.userData.variants)];
      const shared =
        chosen.map(({ value }) => materials?.get(String(value))).findLast(Boolean) ?? this.#plain.get(mesh);
      if (!shared || shared === surface.shared) continue;
      Object.assign(surface, { shared, own: (mesh.material = ownMaterial(mesh, shared, this.#night)) });
    }
  }

  #applyText(mesh: Mesh, material: Material, text: string): void {
    if (!isColoured(material)) return;
    mapAcross(mesh.geometry);
    const texture = this.#textTextures.get(material) ?? new TextTexture();
    this.#textTextures.set(material, texture);
    texture.write(text);
    material.map = texture;
  }

  #setPose(pose: AnimationClip[]): void {
    if (pose.length === this.#pose.length && pose.every((clip, at) => clip === this.#pose[at])) return;
    this.#pose = pose;
    this.#mixer.stopAllAction();
    this.#mixer.uncacheRoot(this.root);
    if (pose.length > 0) this.#mixer.clipAction(layered(pose)).play();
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
      const { count } = mesh.geometry.getAttribute('position');
      const length = Math.min(count, OUTLINE_POINTS);
      return Array.from({ length }, (_, at) =>
        mesh.getVertexPosition(Math.floor((at * count) / length), new Vector3()).applyMatrix4(matrix),
      );
    });
    for (const stroke of this.strokes) {
      stroke.geometry.computeBoundingBox();
      const box = (stroke.geometry.boundingBox ?? new Box3()).clone().applyMatrix4(matrixWithin(stroke, this.root));
      this.box.union(box);
      this.outline.push(box.min, box.max);
    }
  }
}

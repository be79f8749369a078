/**
 * Moves the nodes of a part's `linkage`, such as suspension arms that follow a hub. The vertices are moved here and not
 * by the GPU, so the meshes need no shader of their own, and picking, merging and exports see them as they are drawn.
 */
import { BufferAttribute, Matrix3, Matrix4, Mesh, Quaternion, SkinnedMesh, Vector3, type Object3D } from 'three';
import { targetOf, type Link } from '../../../src/catalog/linkage.ts';
import { meshesOf } from '../models/gltf.ts';
import { matrixWithin } from './model-space.ts';
import { MIRROR } from './placement.ts';

/** Gives the matrix of the slot at a path, in the part's space. */
export type SlotFrames = (route: string) => Matrix4 | undefined;

interface LinkedMesh {
  mesh: Mesh;
  source: Mesh;
  /** Each node that moves its vertices, with the matrix that takes them into the part's space at rest. */
  joints: { node: Object3D; rest: Matrix4 }[];
  toMesh: Matrix4;
}

/** A matrix's position and rotation, without its scale and mirroring. */
function frameOf(matrix: Matrix4): Matrix4 {
  const proper = matrix.determinant() < 0 ? matrix.clone().multiply(MIRROR) : matrix;
  return new Matrix4().extractRotation(proper).copyPosition(matrix);
}

/** Turns about `origin` so that `from` comes in line with `to`, or, if it `stretches`, onto it. */
function swing(origin: Vector3, from: Vector3, to: Vector3, stretches: boolean): Matrix4 {
  const [before, after] = [from.clone().sub(origin), to.clone().sub(origin)];
  if (before.lengthSq() === 0 || after.lengthSq() === 0) return new Matrix4();
  const length = stretches ? after.length() / before.length() : 1;
  const upright = new Quaternion().setFromUnitVectors(before.normalize(), new Vector3(0, 1, 0));
  const turn = new Quaternion().setFromUnitVectors(before, after.normalize()).multiply(upright.clone().invert());
  return new Matrix4()
    .compose(origin, turn, new Vector3(1, length, 1))
    .multiply(new Matrix4().makeRotationFromQuaternion(upright))
    .multiply(new Matrix4().setPosition(origin.clone().negate()));
}

/** Replaces a mesh with a plain one that has vertices of its own. */
function unshared(source: Mesh): Mesh {
  const mesh = new Mesh().copy(source, false);
  mesh.geometry = source.geometry.clone().deleteAttribute('skinIndex').deleteAttribute('skinWeight');
  for (const name of ['position', 'normal']) {
    const count = source.geometry.attributes[name]?.count;
    if (count) mesh.geometry.setAttribute(name, new BufferAttribute(new Float32Array(count * 3), 3));
  }
  for (const child of source.children.slice()) mesh.add(child);
  source.parent?.add(mesh).remove(source);
  return mesh;
}

function deform({ mesh, source }: LinkedMesh, matrices: Matrix4[]): void {
  const { skinIndex, skinWeight } = source instanceof SkinnedMesh ? source.geometry.attributes : {};
  const turns = matrices.map((matrix) => new Matrix4().setFromMatrix3(new Matrix3().getNormalMatrix(matrix)));
  const [sum, each] = [new Vector3(), new Vector3()];
  for (const name of ['position', 'normal']) {
    const [from, to] = [source.geometry.attributes[name], mesh.geometry.attributes[name]];
    if (!from || !to) continue;
    const by = name === 'normal' ? turns : matrices;
    for (let vertex = 0; vertex < from.count; vertex++) {
      sum.set(0, 0, 0);
      for (let rank = 0; rank < (skinWeight?.itemSize ?? 1); rank++) {
        const weight = skinWeight?.getComponent(vertex, rank) ?? 1;
        const matrix = weight > 0 && by[skinIndex?.getComponent(vertex, rank) ?? 0];
        if (matrix) sum.addScaledVector(each.fromBufferAttribute(from, vertex).applyMatrix4(matrix), weight);
      }
      if (by === turns) sum.normalize();
      to.setXYZ(vertex, sum.x, sum.y, sum.z);
    }
    to.needsUpdate = true;
  }
  mesh.geometry.computeBoundingBox();
  mesh.geometry.computeBoundingSphere();
}

export class Linkage {
  readonly #root: Object3D;
  readonly #links: Map<string, Link>;
  readonly #nodes = new Map<string, Object3D>();
  readonly #meshes: LinkedMesh[];
  #frames: string | undefined;

  /** `root` is in the part's space. The meshes that can move are replaced, so give it a clone. */
  constructor(root: Object3D, links: Record<string, Link>) {
    this.#root = root;
    this.#links = new Map(Object.entries(links));
    root.updateMatrixWorld(true);
    root.traverse((node) => this.#nodes.has(node.userData.name) || this.#nodes.set(node.userData.name, node));
    this.#meshes = meshesOf(root).flatMap((source) => {
      const [own, skeleton] = [matrixWithin(source, root), source instanceof SkinnedMesh && source.skeleton];
      const joints = skeleton
        ? skeleton.bones.map((node, at) => ({
            node,
            rest: matrixWithin(node, root).multiply(skeleton.boneInverses[at] ?? new Matrix4()),
          }))
        : [{ node: source, rest: own.clone() }];
      if (!joints.some(({ node }) => this.#isMoved(node))) return [];
      const mesh = unshared(source);
      return { mesh, source, joints: skeleton ? joints : [{ node: mesh, rest: own.clone() }], toMesh: own.invert() };
    });
    this.follow(() => undefined);
  }

  /** Moves the meshes to where the slots are now. It returns whether anything has changed. */
  follow(slotFrames: SlotFrames): boolean {
    const frames = [...this.#links.values()].map((link) => 'follows' in link && slotFrames(link.follows)?.elements);
    if (frames.join() === this.#frames) return false;
    this.#frames = frames.join();
    const moveOf = this.#movesFor(slotFrames);
    for (const linked of this.#meshes) {
      const matrices = linked.joints.map(({ node, rest }) =>
        linked.toMesh.clone().multiply(moveOf(node)).multiply(rest),
      );
      deform(linked, matrices);
    }
    return true;
  }

  dispose(): void {
    for (const { mesh } of this.#meshes) mesh.geometry.dispose();
  }

  #isMoved(node: Object3D | null): boolean {
    return node !== null && (this.#links.has(node.userData.name) || this.#isMoved(node.parent));
  }

  /** Returns a function that tells how far a node has moved from rest, in the part's space. */
  #movesFor(slotFrames: SlotFrames): (node: Object3D) => Matrix4 {
    const moves = new Map<Object3D, Matrix4>();
    const restOf = (node: Object3D) => matrixWithin(node, this.#root);
    const pointOf = (node: Object3D, move: Matrix4) => new Vector3().applyMatrix4(restOf(node)).applyMatrix4(move);
    const moveOf = (node: Object3D): Matrix4 => {
      const known = moves.get(node);
      if (known) return known;
      const carried = node.parent && node !== this.#root ? moveOf(node.parent) : new Matrix4();
      // This is stored first, so that links that go round in a circle come to an end.
      moves.set(node, carried);
      const link = this.#links.get(node.userData.name);
      const frame = link && 'follows' in link && slotFrames(link.follows);
      const target = link && this.#nodes.get(targetOf(link) ?? '');
      if (frame) moves.set(node, frameOf(frame).multiply(frameOf(restOf(node)).invert()));
      else if (target) {
        const [origin, from, to] = [pointOf(node, carried), pointOf(target, carried), pointOf(target, moveOf(target))];
        moves.set(node, swing(origin, from, to, 'stretchesTo' in link).multiply(carried));
      }
      return moves.get(node) ?? carried;
    };
    return moveOf;
  }
}

import type { Accessor, Document, GLTF, Node, Primitive, TypedArray } from '@gltf-transform/core';
import { BufferAttribute, Matrix4, Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import type { GaragePart, Joint, Skeleton } from '../kit/model.ts';

const INFLUENCES = 4;
const FULL_WEIGHT = 255;
/** Positions are rounded to this many steps a metre, which leaves their low bits zero for compression. */
const STEPS = 4096;

function accessor(document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor {
  const [buffer = null] = document.getRoot().listBuffers();
  return document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

function bindMatrix({ position, rotation = new Quaternion() }: Joint): Matrix4 {
  return new Matrix4().makeRotationFromQuaternion(rotation).setPosition(new Vector3(...position));
}

/** Returns the strongest joints at a point. Their integer weights add up to exactly `FULL_WEIGHT`, as glTF requires. */
function influencesAt(point: Vector, joints: Joint[]): { index: number; weight: number }[] {
  const strongest = joints
    .map(({ weightAt }, index) => ({ index, weight: weightAt?.(point) ?? 0 }))
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, INFLUENCES);
  const total = strongest.reduce((sum, { weight }) => sum + weight, 0);
  const shares = strongest.map(({ weight }) => Math.floor((FULL_WEIGHT * weight) / total));
  const spare = FULL_WEIGHT - shares.reduce((sum, share) => sum + share, 0);
  return Array.from({ length: INFLUENCES }, (_, rank) => {
    const weight = (shares[rank] ?? 0) + (rank === 0 ? spare : 0);
    return { index: weight > 0 ? (strongest[rank]?.index ?? 0) : 0, weight };
  });
}

/** Gives the vertices of a part with a linkage the index of the joint that their piece is on, as the attribute `joint`. */
export function withJointIndexes({ identity, linkage, skeleton }: GaragePart, model: Model): Model {
  if (!linkage) return model;
  const names = skeleton?.().joints.map(({ name }) => name) ?? [];
  return model.map((piece) => {
    const index = piece.joint === undefined ? 0 : names.indexOf(piece.joint);
    if (index < 0) throw new Error(`${identity} has a piece on the joint ${piece.joint}, which its skeleton lacks.`);
    const indexes = new Float32Array(piece.geometry.getAttribute('position').count).fill(index);
    return { ...piece, geometry: piece.geometry.clone().setAttribute('joint', new BufferAttribute(indexes, 1)) };
  });
}

/** Skins each vertex wholly to the joint of its index. */
export function fixToJoints(document: Document, primitive: Primitive, indexes: ArrayLike<number>): Primitive {
  const firstOfFour = (valueAt: (vertex: number) => number) =>
    new Uint8Array(INFLUENCES * indexes.length).map((_, at) => (at % INFLUENCES ? 0 : valueAt(at / INFLUENCES)));
  const [joints, weights] = [firstOfFour((vertex) => indexes[vertex] ?? 0), firstOfFour(() => FULL_WEIGHT)];
  return primitive
    .setAttribute('JOINTS_0', accessor(document, 'VEC4', joints))
    .setAttribute('WEIGHTS_0', accessor(document, 'VEC4', weights).setNormalized(true));
}

function weigh(document: Document, primitive: Primitive, joints: Joint[]): void {
  const positions = primitive.getAttribute('POSITION');
  if (!positions) return;
  const points = Array.from({ length: positions.getCount() }, (_, vertex) =>
    positions.getElement<Vector>(vertex, [0, 0, 0]),
  );
  positions.setArray(Float32Array.from(points.flat(), (metres) => Math.round(metres * STEPS) / STEPS));
  if (primitive.getAttribute('JOINTS_0')) return;
  const influences = points.flatMap((point) => influencesAt(point, joints));
  const indices = Uint8Array.from(influences, ({ index }) => index);
  const weights = Uint8Array.from(influences, ({ weight }) => weight);
  primitive
    .setAttribute('JOINTS_0', accessor(document, 'VEC4', indices))
    .setAttribute('WEIGHTS_0', accessor(document, 'VEC4', weights).setNormalized(true));
}

function createJoints(document: Document, joints: Joint[]): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const joint of joints) {
    const parent = joint.parent === undefined ? document.getRoot().getDefaultScene() : nodes.get(joint.parent);
    if (!parent) throw new Error(`The joint ${joint.name} must be listed after its parent, ${joint.parent}.`);
    const above = joints.find(({ name }) => name === joint.parent);
    const local = (above ? bindMatrix(above).invert() : new Matrix4()).multiply(bindMatrix(joint));
    const node = document.createNode(joint.name).setMatrix(local.toArray());
    node.setTranslation(new Vector3(...node.getTranslation()).multiplyScalar(1e6).round().divideScalar(1e6).toArray());
    parent.addChild(node);
    nodes.set(joint.name, node);
  }
  return nodes;
}

/** Each pose has a keyframe for every joint that any pose turns, so it fully replaces the previous pose. */
function addPoses(document: Document, nodes: Map<string, Node>, { poses, overlays = {} }: Skeleton): void {
  if (Object.keys(poses).length === 0) return;
  const start = accessor(document, 'SCALAR', new Float32Array([0]));
  const turned = new Set(Object.values(poses).flatMap((pose) => Object.keys(pose)));
  for (const [name, pose] of Object.entries({ ...poses, ...overlays })) {
    const animation = document.createAnimation(name);
    for (const joint of name in overlays ? Object.keys(pose) : turned) {
      const node = nodes.get(joint);
      if (!node) throw new Error(`A pose turns ${joint}, which is not a joint of the skeleton.`);
      const rotation = new Quaternion(...node.getRotation()).multiply(pose[joint] ?? new Quaternion()).normalize();
      const output = accessor(document, 'VEC4', Float32Array.from(rotation));
      const sampler = document.createAnimationSampler().setInput(start).setOutput(output);
      const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('rotation');
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
  }
}

/**
 * Skins the mesh of `body` and adds the poses as animations of one keyframe. Do not quantise the positions afterwards:
 * that moves their scale into the bind matrices, and whatever reads the geometry alone then gets the wrong size.
 */
export function addSkeleton(document: Document, body: Node, skeleton: Skeleton): void {
  const { joints } = skeleton;
  const nodes = createJoints(document, joints);
  const inverses = Float32Array.from(joints.flatMap((joint) => bindMatrix(joint).invert().toArray()));
  const skin = document.createSkin().setInverseBindMatrices(accessor(document, 'MAT4', inverses));
  for (const node of nodes.values()) skin.addJoint(node);
  body.setSkin(skin);
  for (const primitive of body.getMesh()?.listPrimitives() ?? []) weigh(document, primitive, joints);
  addPoses(document, nodes, skeleton);
}

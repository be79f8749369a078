import {
  Document,
  Logger,
  NodeIO,
  type Accessor,
  type Material,
  type Mesh,
  type TypedArray,
} from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRMaterialsClearcoat,
  KHRMaterialsEmissiveStrength,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import { quantize, reorder } from '@gltf-transform/functions';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';
import { Color } from 'three';
import { MATERIALS, type MaterialLook, type MaterialName } from '../../modelling/materials.ts';
import type { GaragePart } from '../kit/model.ts';
import { mergeByMaterial } from '../../modelling/merge.ts';
import { atLevel, type Level, type Model } from '../../modelling/model.ts';
import { occlusionBy } from '../../modelling/occlusion.ts';
import { addSkeleton, fixToJoints, withJointIndexes } from './skeleton.ts';

/** These materials need more than eight bits for their normals, or their reflections would wobble. */
const REFLECTIVE_MATERIALS = new Set<string>(['paint', 'stripe', 'accent', 'window']);

export async function gltfIo(): Promise<NodeIO> {
  await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);
  return new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder, 'meshopt.decoder': MeshoptDecoder });
}

function linear(colour: string): [number, number, number] {
  const { r, g, b } = new Color(colour);
  return [r, g, b];
}

function createMaterial(document: Document, name: MaterialName): Material {
  const look: MaterialLook = MATERIALS[name];
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([...linear(look.colour ?? '#ffffff'), look.opacity ?? 1])
    .setMetallicFactor(look.metalness)
    .setRoughnessFactor(look.roughness)
    .setEmissiveFactor(linear(look.emissive ?? '#000000'));
  if (look.opacity) material.setAlphaMode('BLEND');
  if (look.clearcoat) {
    const coat = document.createExtension(KHRMaterialsClearcoat).createClearcoat();
    material.setExtension(
      coat.extensionName,
      coat.setClearcoatFactor(look.clearcoat).setClearcoatRoughnessFactor(0.03),
    );
  }
  if (look.glow && look.glow !== 1) {
    const glow = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
    material.setExtension(glow.extensionName, glow.setEmissiveStrength(look.glow));
  }
  return material;
}

/** Rounds normals so that their low bits are zero, which compresses better. */
function packNormals(normals: ArrayLike<number>, material: MaterialName): TypedArray {
  return REFLECTIVE_MATERIALS.has(material)
    ? Int16Array.from(normals, (value) => Math.round(value * 511) * 64)
    : Int8Array.from(normals, (value) => Math.round(value * 127));
}

export interface BakedModel {
  bytes: Uint8Array;
  triangles: number;
  drawCalls: number;
}

/** A grain on a coarse model, on paint or on glass would need a shader that the viewer has not compiled. */
function withDrawableGrains(model: Model, level: Level): Model {
  return model.map((piece) => {
    const { clearcoat, opacity }: MaterialLook = MATERIALS[piece.material];
    return level === 'coarse' || clearcoat || opacity ? { ...piece, grain: undefined } : piece;
  });
}

/** Bakes a part's coarse model, and a fine one too if the part has any fine piece. */
export async function bakeModels(part: GaragePart): Promise<Map<Level, BakedModel>> {
  const [model, surroundings] = [(await part.shape?.()) ?? [], (await part.surroundings?.()) ?? []];
  const levels: Level[] = model.some(({ level }) => level === 'fine') ? ['coarse', 'fine'] : ['coarse'];
  const baked = new Map<Level, BakedModel>();
  for (const level of levels)
    baked.set(
      level,
      await bakeModel(part, withDrawableGrains(atLevel(model, level), level), atLevel(surroundings, level)),
    );
  return baked;
}

function createMesh(document: Document, model: Model, occluders: Model): Mesh | null {
  if (model.length === 0) return null;
  const occlusionOf = occlusionBy(occluders);
  const [buffer = null] = document.getRoot().listBuffers();
  const accessor = (type: 'VEC3' | 'SCALAR', array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const mesh = document.createMesh();
  for (const [material, geometry] of mergeByMaterial(model)) {
    const corners = Uint32Array.from(geometry.index?.array ?? []);
    const values = (name: string) => geometry.getAttribute(name).array;
    const colours = Uint16Array.from(values('color'), (value) => Math.round(Math.min(1, value) * 0xffff));
    const occlusion = Uint8Array.from(occlusionOf(geometry), (value) => Math.round(value * 31) * 8 + 7);
    const primitive = document
      .createPrimitive()
      .setMaterial(createMaterial(document, material))
      .setIndices(accessor('SCALAR', corners))
      .setAttribute('POSITION', accessor('VEC3', Float32Array.from(values('position'))))
      .setAttribute('NORMAL', accessor('VEC3', packNormals(values('normal'), material)).setNormalized(true))
      .setAttribute('COLOR_0', accessor('VEC3', colours).setNormalized(true))
      .setAttribute('_OCCLUSION', accessor('SCALAR', occlusion).setNormalized(true));
    if (geometry.hasAttribute('grain'))
      primitive.setAttribute('_GRAIN', accessor('SCALAR', Uint8Array.from(values('grain'))));
    mesh.addPrimitive(geometry.hasAttribute('joint') ? fixToJoints(document, primitive, values('joint')) : primitive);
  }
  return mesh;
}

/** A node that may be hidden is shaded by the rest of the model, but casts no shade on it. */
export async function bakeModel(part: GaragePart, model: Model, surroundings: Model = []): Promise<BakedModel> {
  const conditional = Object.keys(part.shownIf ?? {});
  const stray = model.find(({ node }) => node !== undefined && !conditional.includes(node));
  if (stray) throw new Error(`${part.identity} has the node ${stray.node}, which its shownIf does not name.`);
  const document = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  document.createBuffer();
  const scene = document.createScene();
  const addNode = (name?: string) => {
    const occluders = [...model, ...surroundings].filter(({ node }) => node === undefined || node === name);
    const pieces = withJointIndexes(part, model).filter(({ node }) => node === name);
    const added = document.createNode(name ?? part.identity).setMesh(createMesh(document, pieces, occluders));
    scene.addChild(added);
    return added;
  };
  const node = addNode();
  for (const name of conditional) addNode(name);
  document.getRoot().setDefaultScene(scene);
  const primitives = document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
  const triangles = primitives.reduce((sum, primitive) => sum + (primitive.getIndices()?.getCount() ?? 0) / 3, 0);

  const io = await gltfIo();
  await document.transform(reorder({ encoder: MeshoptEncoder, target: 'size' }));
  if (part.skeleton) addSkeleton(document, node, part.skeleton());
  else await document.transform(quantize({ pattern: /^POSITION$/, quantizePosition: 14 }));
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  return { bytes: await io.writeBinary(document), triangles, drawCalls: primitives.length };
}

/** Describes a model's nodes as pieces that can be measured, selected and moved from one part to another. */
import { Mesh, Vector3, type Material, type Matrix4, type Object3D } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { memoised } from '../../../../src/catalog/parts.ts';
import type { NodeReference, PartJson } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import { isStroke, meshesOf, strokesOf, type Stroke } from '../../../viewer/models/gltf.ts';
import { matrixWithin, ShapedModel, type Shape } from '../../../viewer/scene/model-space.ts';
import type { Triangles } from './shape.ts';

export interface Piece {
  index: number;
  /** Its name if that is unique, or else its index. A name survives a new export of the file, and an index may not. */
  node: NodeReference;
  name: string | undefined;
  parent: Piece | undefined;
  children: Piece[];
  /** Its own meshes, one to a material, and their triangles in the file's space. */
  meshes: Mesh[];
  /** The shapes of its lines and points follow those of its meshes. */
  shapes: Triangles[];
}

/** A model, as one part uses it. */
export interface Body {
  /** Every piece comes before its children. */
  pieces: readonly Piece[];
  /** The pieces with triangles that the part draws. */
  drawn: ReadonlySet<Piece>;
  /** From the file's space to the part's. */
  matrix: Matrix4;
  mountOn: (node: NodeReference) => Matrix4;
}

/** The index of the node that an object is, or is a mesh of. */
export function nodeIndexOf(object: Object3D | null): number | undefined {
  const index: unknown = object?.userData.node;
  return typeof index === 'number' ? index : object ? nodeIndexOf(object.parent) : undefined;
}

export function materialOf({ material }: Mesh): string {
  return (material as Material).name;
}

function trianglesOf(mesh: Mesh, scene: Object3D): Triangles {
  const { index, attributes } = mesh.geometry;
  const count = index?.count ?? attributes.position?.count ?? 0;
  const [shape, point, matrix] = [
    new Float32Array((count - (count % 3)) * 3),
    new Vector3(),
    matrixWithin(mesh, scene),
  ];
  for (let at = 0; at < shape.length / 3; at++) {
    mesh
      .getVertexPosition(index?.getX(at) ?? at, point)
      .applyMatrix4(matrix)
      .toArray(shape, at * 3);
  }
  return shape;
}

/** Each point of a line counts as a triangle without area, so that the line is measured and moved like any piece. */
function pointsOf(stroke: Stroke, scene: Object3D): Triangles {
  const { position } = stroke.geometry.attributes;
  const [shape, point, matrix] = [
    new Float32Array((position?.count ?? 0) * 9),
    new Vector3(),
    matrixWithin(stroke, scene),
  ];
  for (let at = 0; position && at < position.count * 3; at++)
    point
      .fromBufferAttribute(position, Math.floor(at / 3))
      .applyMatrix4(matrix)
      .toArray(shape, at * 3);
  return shape;
}

const piecesOf = memoised((scene: Object3D): Piece[] => {
  const pieces = new Map<number | undefined, Piece>();
  const uses = new Map<string | undefined, number>();
  scene.updateMatrixWorld(true);
  scene.traverse((object) => {
    const index = nodeIndexOf(object);
    if (index === undefined) return;
    const name = typeof object.userData.name === 'string' ? object.userData.name : undefined;
    const parent = pieces.get(nodeIndexOf(object.parent));
    const piece = pieces.get(index) ?? { index, node: index, name, parent, children: [], meshes: [], shapes: [] };
    if (!pieces.has(index)) {
      pieces.set(index, piece);
      parent?.children.push(piece);
      uses.set(name, (uses.get(name) ?? 0) + 1);
    }
    if (isStroke(object)) piece.shapes.push(pointsOf(object, scene));
    if (object instanceof Mesh) piece.shapes.splice(piece.meshes.push(object) - 1, 0, trianglesOf(object, scene));
  });
  for (const piece of pieces.values()) if (piece.name && uses.get(piece.name) === 1) piece.node = piece.name;
  return [...pieces.values()];
});

export function bodyOf(scene: Object3D, shape: Shape): Body {
  const pieces = piecesOf(scene);
  const shaped = new ShapedModel(clone(scene), shape);
  const indexes = new Set([...meshesOf(shaped.root), ...strokesOf(shaped.root)].map(nodeIndexOf));
  return {
    pieces,
    drawn: new Set(pieces.filter(({ index }) => indexes.has(index))),
    matrix: shaped.root.matrix,
    mountOn: (node) => shaped.mountOn(node),
  };
}

export function shapesOf(pieces: Iterable<Piece>): Triangles[] {
  return [...pieces].flatMap(({ shapes }) => shapes);
}

/** The pieces with triangles, at and below one. */
export const solidsUnder = memoised((piece: Piece): readonly Piece[] => [
  ...(piece.shapes.length > 0 ? [piece] : []),
  ...piece.children.flatMap((child): readonly Piece[] => solidsUnder(child)),
]);

export function upFrom(piece: Piece | undefined): Piece[] {
  return piece ? [piece, ...upFrom(piece.parent)] : [];
}

/** Such as "Wheel front left" for `wheel-front-left`, `WheelFrontLeft` or `wheel_front_left.001`. */
export function inWords(name: string): string {
  const words = name
    .replace(/\.\d{3}$/, '')
    .replaceAll(/(?<=\p{Ll})(?=[\p{Lu}\d])|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|[-_\s]+/gu, ' ')
    .replaceAll(/ \p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase())
    .trim();
  return capitalised(words) || name;
}

export function titleOf({ name, meshes: [mesh], index }: Piece): string {
  return name ?? (mesh && materialOf(mesh) ? `Unnamed (${materialOf(mesh)})` : `Unnamed ${index}`);
}

/** The shortest `only` and `omit` that draw just some of a model's pieces. */
export function nodesFor(pieces: readonly Piece[], drawn: ReadonlySet<Piece>): PartJson['nodes'] {
  const listed = (startsDrawn: boolean) => {
    const lists = { only: [] as NodeReference[], omit: [] as NodeReference[] };
    const visit = (piece: Piece, isAboveDrawn: boolean) => {
      const deciding = piece.shapes.length > 0 ? [piece] : solidsUnder(piece);
      const flips = deciding.length > 0 && deciding.every((solid) => drawn.has(solid) !== isAboveDrawn);
      if (flips) lists[isAboveDrawn ? 'omit' : 'only'].push(piece.node);
      for (const child of piece.children) visit(child, flips !== isAboveDrawn);
    };
    for (const piece of pieces) if (!piece.parent) visit(piece, startsDrawn);
    return lists;
  };
  const [fromAll, { only, omit }] = [listed(true), listed(false)];
  const isMost = drawn.size * 2 > pieces.filter(({ shapes }) => shapes.length > 0).length;
  if (fromAll.only.length === 0 && (isMost || fromAll.omit.length <= only.length + omit.length) && drawn.size > 0)
    return fromAll.omit.length > 0 ? { omit: fromAll.omit } : undefined;
  return omit.length > 0 ? { only, omit } : { only };
}

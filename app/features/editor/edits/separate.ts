/**
 * Rewrites a model so that some islands are separate nodes. It only adds to the file's JSON, so node numbers,
 * materials, variants and compressed data stay as they are. The new meshes go in a buffer beside the file.
 */
import type { BufferGeometry } from 'three';
import { EditError } from './edit.ts';
import type { Island } from '../geometry/islands.ts';
import type { Piece } from '../geometry/pieces.ts';

/** Islands of one piece that become one node. */
export interface Cut {
  name: string;
  piece: Piece;
  islands: Island[];
}

interface Primitive {
  material?: number;
  targets?: unknown;
  extensions?: Record<string, unknown>;
}

interface Gltf {
  nodes: { name?: string; mesh?: number; skin?: number; children?: number[] }[];
  meshes: { primitives: Primitive[] }[];
  buffers?: object[];
  bufferViews?: object[];
  accessors: object[];
}

const GLB = { magic: 0x46546c67, version: 2, json: 0x4e4f534a, headerBytes: 20 };
const GL = { float: 5126, unsignedInt: 5125, vertices: 34962, indices: 34963 };
const ATTRIBUTES = {
  position: 'POSITION',
  normal: 'NORMAL',
  tangent: 'TANGENT',
  color: 'COLOR_0',
  uv: 'TEXCOORD_0',
  uv1: 'TEXCOORD_1',
};

class MeshWriter {
  readonly chunks: (Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>)[] = [];
  byteLength = 0;
  readonly #json: Gltf;

  constructor(json: Gltf) {
    this.#json = json;
  }

  /**
   * Adds a mesh with the chosen triangles of each of a piece's meshes. Gives its index, or `undefined` if it would be
   * empty.
   */
  mesh(piece: Piece, originals: Primitive[], trianglesOf: (mesh: number) => number[]): number | undefined {
    const primitives = piece.meshes.flatMap(({ geometry }, at) => {
      const triangles = trianglesOf(at);
      const { material, extensions: { KHR_materials_variants } = {} } = originals[at] ?? {};
      const extensions = KHR_materials_variants ? { KHR_materials_variants } : undefined;
      return triangles.length > 0 ? { ...this.#geometry(geometry, triangles), material, extensions } : [];
    });
    return primitives.length > 0 ? this.#json.meshes.push({ primitives }) - 1 : undefined;
  }

  #geometry(geometry: BufferGeometry, triangles: number[]) {
    const places = new Map<number, number>();
    const indices = Uint32Array.from({ length: triangles.length * 3 }, (_, at) => {
      const corner = (triangles[Math.floor(at / 3)] ?? 0) * 3 + (at % 3);
      const vertex = geometry.index?.getX(corner) ?? corner;
      if (!places.has(vertex)) places.set(vertex, places.size);
      return places.get(vertex) ?? 0;
    });
    const attributes = Object.entries(ATTRIBUTES).flatMap(([name, semantic]) => {
      const attribute = geometry.attributes[name];
      if (!attribute) return [];
      const size = attribute.itemSize;
      const [values, min, max] = [new Float32Array(places.size * size), [] as number[], [] as number[]];
      for (const [vertex, place] of places) {
        for (let axis = 0; axis < size; axis++) {
          const value = (values[place * size + axis] = Math.fround(attribute.getComponent(vertex, axis)));
          min[axis] = Math.min(min[axis] ?? value, value);
          max[axis] = Math.max(max[axis] ?? value, value);
        }
      }
      const accessor = { type: `VEC${size}`, componentType: GL.float, count: places.size, min, max };
      return [[semantic, this.#accessor(values, GL.vertices, accessor)] as const];
    });
    const accessor = { type: 'SCALAR', componentType: GL.unsignedInt, count: indices.length };
    return { attributes: Object.fromEntries(attributes), indices: this.#accessor(indices, GL.indices, accessor) };
  }

  #accessor(values: MeshWriter['chunks'][number], target: number, fields: object): number {
    const view = {
      buffer: this.#json.buffers?.length ?? 0,
      byteOffset: this.byteLength,
      byteLength: values.byteLength,
      target,
    };
    this.chunks.push(values);
    this.byteLength += values.byteLength;
    return this.#json.accessors.push({ ...fields, bufferView: (this.#json.bufferViews ??= []).push(view) - 1 }) - 1;
  }
}

function cutPiece(json: Gltf, writer: MeshWriter, piece: Piece, cuts: readonly Cut[]): void {
  const node = json.nodes[piece.index];
  const originals = json.meshes[node?.mesh ?? -1]?.primitives ?? [];
  if (
    !node ||
    node.skin !== undefined ||
    originals.length !== piece.meshes.length ||
    originals.some(({ targets }) => targets)
  )
    throw new EditError(
      `${piece.name ?? 'A mesh'} is skinned, morphs or has lines. Separate it in a modelling program.`,
    );
  const within = (islands: Island[], mesh: number) =>
    islands.filter((island) => island.mesh === mesh).flatMap(({ triangles }) => triangles);
  for (const { name, islands } of cuts) {
    const mesh = writer.mesh(piece, originals, (at) => within(islands, at));
    node.children = [...(node.children ?? []), json.nodes.push({ name, mesh }) - 1];
  }
  node.mesh = writer.mesh(piece, originals, (at) => {
    const taken = new Set(cuts.flatMap(({ islands }) => within(islands, at)));
    return [...Array((piece.shapes[at]?.length ?? 0) / 9).keys()].filter((triangle) => !taken.has(triangle));
  });
}

/** `model` has already been loaded, so it is a valid .glb or .gltf. `uri` is the name of the new model's extra buffer. */
export async function separate(model: Blob, cuts: readonly Cut[], uri: string): Promise<{ model: Blob; buffer: Blob }> {
  const header = new DataView(await model.slice(0, GLB.headerBytes).arrayBuffer());
  const end = header.getUint32(0, true) === GLB.magic ? GLB.headerBytes + header.getUint32(12, true) : undefined;
  const json = JSON.parse(await (end ? model.slice(GLB.headerBytes, end) : model).text()) as Gltf;
  const writer = new MeshWriter(json);
  for (const piece of new Set(cuts.map((cut) => cut.piece))) {
    cutPiece(
      json,
      writer,
      piece,
      cuts.filter((cut) => cut.piece === piece),
    );
  }
  json.buffers = [...(json.buffers ?? []), { uri, byteLength: writer.byteLength }];

  const [text, buffer] = [new Blob([JSON.stringify(json)]), new Blob(writer.chunks)];
  if (!end) return { model: text, buffer };
  const [padding, rest] = [' '.repeat(-text.size & 3), model.slice(end, header.getUint32(8, true))];
  const length = text.size + padding.length;
  const start = Uint32Array.of(GLB.magic, GLB.version, GLB.headerBytes + length + rest.size, length, GLB.json);
  return { model: new Blob([start, text, padding, rest]), buffer };
}

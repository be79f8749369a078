import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { piece, type Piece, type Surface } from '../../modelling/model.ts';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  /** This multiplies the colour. The default is 1. */
  shade?: number;
}

export type Triangle = [Vertex, Vertex, Vertex];

/** A list of triangles. Neighbours share the same vertex objects, which is how borders are found. */
export type Patch = Triangle[];

export function mapVertices(patch: Patch, change: (vertex: Vertex) => Vertex): Patch {
  const changed = new Map<Vertex, Vertex>();
  const once = (vertex: Vertex) => {
    const result = changed.get(vertex) ?? change(vertex);
    changed.set(vertex, result);
    return result;
  };
  return patch.map(([a, b, c]) => [once(a), once(b), once(c)]);
}

/** Moves a patch into the body along its normals. A negative depth lifts it. */
export function sunk(patch: Patch, depth: number): Patch {
  return mapVertices(patch, (vertex) => ({
    ...vertex,
    position: vertex.position.clone().addScaledVector(vertex.normal, -depth),
  }));
}

export function shifted(patch: Patch, by: Vector3): Patch {
  return mapVertices(patch, (vertex) => ({ ...vertex, position: vertex.position.clone().add(by) }));
}

/** Returns the patch with its faces reversed. */
export function flipped(patch: Patch): Patch {
  const turned = mapVertices(patch, (vertex) => ({ ...vertex, normal: vertex.normal.clone().negate() }));
  return turned.map(([a, b, c]) => [a, c, b]);
}

export function shaded(patch: Patch, shade: (position: Vector3) => number): Patch {
  return mapVertices(patch, (vertex) => ({ ...vertex, shade: shade(vertex.position) }));
}

export function patchPiece(patch: Patch, surface: Surface): Piece {
  const indices = new Map<Vertex, number>();
  const corners = patch.flat();
  for (const vertex of corners) if (!indices.has(vertex)) indices.set(vertex, indices.size);
  const vertices = [...indices.keys()];
  const attribute = (read: (vertex: Vertex) => number[]) => new Float32BufferAttribute(vertices.flatMap(read), 3);

  const geometry = new BufferGeometry()
    .setAttribute(
      'position',
      attribute((vertex) => vertex.position.toArray()),
    )
    .setAttribute(
      'normal',
      attribute((vertex) => vertex.normal.toArray()),
    )
    .setAttribute(
      'color',
      attribute(({ shade = 1 }) => [shade, shade, shade]),
    )
    .setIndex(corners.map((vertex) => indices.get(vertex) ?? 0));
  return piece(geometry, surface);
}

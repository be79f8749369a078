/** Computes what to draw for each slot's part, in the game's axes. */
import { cached } from '../catalog/indexes.ts';
import type { Vector } from '../catalog/schema.ts';
import type { Use } from './merged-build.ts';
import { WHEEL_SECTIONS, type Structure } from './structure.ts';
import { namesIn, textIn, type Row } from './tables.ts';
import { plus, transformed, turned, vectorIn } from './transforms.ts';

export interface Wheel {
  centre: Vector;
  /** A unit vector. */
  axis: Vector;
  hubRadius: number;
  hubWidth: number;
  tyre: { radius: number; width: number; groups: string[] } | undefined;
}

/** Lists of points, with three for each triangle and two for each beam. */
export interface Skeleton {
  nodes: Vector[];
  beams: Vector[];
  triangles: Vector[];
  wheels: Wheel[];
}

export interface MeshUse {
  name: string;
  /** Where the mesh's X, Y and Z axes point, and where its origin goes. */
  frame: [Vector, Vector, Vector, Vector];
  /** If a prop has a position, its own origin is moved there. */
  at: Vector | undefined;
  groups: string[];
  /** Pairs of an original material and its replacement. */
  overrides: string[][];
}

export interface Piece {
  skeleton: Skeleton;
  meshes: MeshUse[];
}

const ORIGIN: Vector = [0, 0, 0];
const LIGHTS = new Set(['SPOTLIGHT', 'POINTLIGHT']);

/** Returns the mesh that a flexbody or prop names. */
export function meshOf(row: Row<unknown>): string | undefined {
  const name = textIn(row.get('mesh'));
  return name && !LIGHTS.has(name) ? name : undefined;
}

function wheelOf(row: Row<Use>, structure: Structure): Wheel | undefined {
  const [first, second] = [structure.at(row, 'node1:'), structure.at(row, 'node2:')];
  const span = first && second && plus(second, first, -1);
  const spacing = span ? Math.hypot(...span) : 0;
  if (!first || !span || spacing === 0 || row.number('numRays') === 0) return undefined;
  const axis = plus(ORIGIN, span, 1 / spacing);
  const radius = row.number('radius') ?? 0.5;
  const tyre = { radius, width: row.number('tireWidth') ?? spacing, groups: namesIn(row.get('group')) };
  return {
    centre: plus(first, axis, spacing / 2 + (row.number('wheelOffset') ?? 0)),
    axis,
    hubRadius: row.number('hubRadius') ?? 0.65 * radius,
    hubWidth: row.number('hubWidth') ?? spacing,
    tyre: row.get('hasTire') === false ? undefined : tyre,
  };
}

/** Node transforms apply to the mesh's position. Mirroring depends on the side of the mesh, not of each vertex. */
function meshUseOf(name: string, row: Row<Use>, side?: number): MeshUse {
  const isProp = side !== undefined;
  const given = (key: string) => (isProp ? undefined : vectorIn(row.get(key)));
  const [position, degrees] = [given('pos') ?? ORIGIN, given('rot') ?? ORIGIN];
  const scale: Vector = given('scale') ?? [1, 1, 1];
  const place = (point: Vector) => transformed(plus(position, point), row, side ?? Math.sign(position[0]));
  const origin = place(ORIGIN);
  const along = (axis: Vector) => plus(place(turned(axis, degrees, [1, 0, 2])), origin, -1);
  const [global, overrides] = [vectorIn(row.get('baseTranslationGlobal')), row.get('materialOverride')];
  return {
    name,
    frame: [along([scale[0], 0, 0]), along([0, scale[1], 0]), along([0, 0, scale[2]]), origin],
    at: isProp && global ? transformed(global, row) : undefined,
    groups: namesIn(row.get('[group]:')),
    overrides: Array.isArray(overrides) ? overrides.map(namesIn) : [],
  };
}

function samePoints(first: readonly Vector[], second: readonly Vector[]): boolean {
  if (first.length !== second.length) return false;
  return first.every((point, at) => {
    const other = second[at];
    return point[0] === other?.[0] && point[1] === other[1] && point[2] === other[2];
  });
}

function sameSkeleton(first: Skeleton, second: Skeleton): boolean {
  return (
    (['nodes', 'beams', 'triangles'] as const).every((list) => samePoints(first[list], second[list])) &&
    JSON.stringify(first.wheels) === JSON.stringify(second.wheels)
  );
}

const FACES = [
  ['beams', 'beams', ['id1:', 'id2:']],
  ['hydros', 'beams', ['id1:', 'id2:']],
  ['triangles', 'triangles', ['id1:', 'id2:', 'id3:']],
  ['quads', 'triangles', ['id1:', 'id2:', 'id3:', 'id3:', 'id4:', 'id1:']],
] as const;

function emptyPiece(): Piece {
  return { skeleton: { nodes: [], beams: [], triangles: [], wheels: [] }, meshes: [] };
}

/**
 * Returns the pieces by slot path. An unchanged skeleton is the same object as in `earlier`, so it need not be rebuilt.
 */
export function piecesOf(structure: Structure, earlier?: ReadonlyMap<string, Piece>): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  const pieceOf = ({ report }: Use) => cached(pieces, report.path, emptyPiece);

  for (const { position, row } of structure.nodes.values()) pieceOf(row.owner).skeleton.nodes.push(position);
  for (const [section, list, columns] of FACES) {
    for (const row of structure.rows(section)) {
      const points = pieceOf(row.owner).skeleton[list];
      const start = points.length;
      for (const column of columns) {
        const point = structure.at(row, column);
        if (point) points.push(point);
      }
      if (points.length < start + columns.length) points.length = start;
    }
  }
  for (const row of WHEEL_SECTIONS.flatMap((section) => structure.rows(section))) {
    const wheel = wheelOf(row, structure);
    // The row usually belongs to the hub, but a click on a wheel should select the part that has the axle's nodes.
    const owner = structure.nodes.get(textIn(row.get('node1:')) ?? '')?.row.owner ?? row.owner;
    if (wheel) pieceOf(owner).skeleton.wheels.push(wheel);
  }

  const { groups } = structure;
  for (const row of structure.rows('flexbodies')) {
    const name = meshOf(row);
    if (name && namesIn(row.get('[group]:')).some((group) => groups.has(group)))
      pieceOf(row.owner).meshes.push(meshUseOf(name, row));
  }
  for (const row of structure.rows('props')) {
    const name = meshOf(row);
    if (name) pieceOf(row.owner).meshes.push(meshUseOf(name, row, Math.sign(structure.at(row, 'idRef:')?.[0] ?? 0)));
  }

  for (const [path, piece] of pieces) {
    const before = earlier?.get(path)?.skeleton;
    if (before && sameSkeleton(before, piece.skeleton)) piece.skeleton = before;
  }
  return pieces;
}

/** Returns how far the vehicle's rear is turned from +Y, in quarter turns about +Z. */
export function quarterTurnsOf(structure: Structure): number {
  const [row] = structure.rows('refNodes');
  const [reference, back] = row ? [structure.at(row, 'ref:'), structure.at(row, 'back:')] : [];
  const [x, y] = reference && back ? plus(back, reference, -1) : [0, 1];
  return Math.round(Math.atan2(-x, y) / (Math.PI / 2));
}

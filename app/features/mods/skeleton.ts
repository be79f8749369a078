/** A part's nodes, beams, collision surfaces and wheels as meshes, so that they can be picked, tinted and faded. */
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  Vector2,
  Vector3,
  type Material,
} from 'three';
import { PAINT_CHANNELS } from '../../../src/beamng/paints.ts';
import type { Skeleton, Wheel } from '../../../src/beamng/pieces.ts';
import type { Vector } from '../../../src/catalog/schema.ts';
import type { ModView } from './open-mod.ts';

const RADIUS_M = { node: 0.014, beam: 0.0035 };
const WHEEL_SIDES = 28;

export function createSkeletonMaterials() {
  return {
    nodes: new MeshStandardMaterial({ name: 'node', color: '#f5a623', roughness: 0.5 }),
    beams: new MeshStandardMaterial({ name: 'beam', color: '#4a5361', roughness: 0.6 }),
    surfaces: new MeshStandardMaterial({ name: PAINT_CHANNELS[0], side: DoubleSide }),
    glass: new MeshStandardMaterial({ name: 'glass', color: '#27323d', roughness: 0.15, side: DoubleSide }),
    hub: new MeshStandardMaterial({ name: 'hub', color: '#b9bec6', metalness: 0.7, roughness: 0.4, side: DoubleSide }),
    tyre: new MeshStandardMaterial({ name: 'tyre', color: '#1c1d20', roughness: 0.85, side: DoubleSide }),
  };
}

export type SkeletonMaterials = ReturnType<typeof createSkeletonMaterials>;

const OCTAHEDRON = {
  corners: [1, -1].flatMap((sign) => [new Vector3(sign, 0, 0), new Vector3(0, sign, 0), new Vector3(0, 0, sign)]),
  faces: [0, 1, 2, 1, 3, 2, 3, 4, 2, 4, 0, 2, 1, 0, 5, 3, 1, 5, 4, 3, 5, 0, 4, 5],
};
const PRISM_FACES = [0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4, 2, 0, 3, 2, 3, 5];

/** Builds `count` solids of six corners each. `corner` sets a corner's centre and its outward direction. */
function solids(
  count: number,
  faces: number[],
  radius: number,
  corner: (solid: number, at: number, centre: Vector3, out: Vector3) => void,
) {
  const [positions, normals] = [new Float32Array(count * 18), new Float32Array(count * 18)];
  const indices = new Uint32Array(count * faces.length);
  const [centre, out] = [new Vector3(), new Vector3()];
  for (let solid = 0; solid < count; solid++) {
    faces.forEach((index, at) => (indices[solid * faces.length + at] = solid * 6 + index));
    for (let at = 0; at < 6; at++) {
      corner(solid, at, centre, out);
      out.toArray(normals, solid * 18 + at * 3);
      centre.addScaledVector(out, radius).toArray(positions, solid * 18 + at * 3);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

function nodeGeometry(nodes: Vector[]): BufferGeometry {
  return solids(nodes.length, OCTAHEDRON.faces, RADIUS_M.node, (node, at, centre, out) => {
    centre.fromArray(nodes[node] ?? []);
    out.copy(OCTAHEDRON.corners[at] ?? out);
  });
}

function beamGeometry(ends: Vector[]): BufferGeometry {
  const along = new Vector3();
  return solids(ends.length / 2, PRISM_FACES, RADIUS_M.beam, (beam, at, centre, out) => {
    along.fromArray(ends[beam * 2 + 1] ?? []).sub(centre.fromArray(ends[beam * 2] ?? []));
    if (at >= 3) centre.add(along);
    if (Math.abs(along.normalize().z) > 0.9) out.set(1, 0, 0);
    else out.set(0, 0, 1);
    out
      .projectOnPlane(along)
      .normalize()
      .applyAxisAngle(along, (at * 2 * Math.PI) / 3);
  });
}

function surfaceGeometry(corners: Vector[]): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(new Float32Array(corners.flat()), 3),
  );
  geometry.computeVertexNormals();
  return geometry;
}

/** `outline` is half a section: pairs of a radius and a distance from the wheel's middle plane. */
function turnedOn({ centre, axis }: Wheel, outline: [number, number][], material: Material): Mesh {
  const points = [
    ...outline.map(([radius, side]) => new Vector2(radius, -side)),
    ...outline.toReversed().map((pair) => new Vector2(...pair)),
  ];
  const mesh = new Mesh(new LatheGeometry(points, WHEEL_SIDES), material);
  mesh.position.fromArray(centre);
  mesh.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), new Vector3(...axis));
  return mesh;
}

function hubOf(wheel: Wheel, materials: SkeletonMaterials): Mesh {
  const [radius, half] = [wheel.hubRadius, wheel.hubWidth / 2];
  const outline: [number, number][] = [
    [0, half * 0.8],
    [radius * 0.25, half * 0.8],
    [radius * 0.4, half * 0.55],
    [radius * 0.85, half * 0.55],
    [radius * 0.93, half],
    [radius, half],
  ];
  return turnedOn(wheel, outline, materials.hub);
}

export function tyreOf(wheel: Wheel, materials: SkeletonMaterials): Mesh[] {
  if (!wheel.tyre) return [];
  const { hubRadius, hubWidth, tyre } = wheel;
  const half = tyre.width / 2;
  const shoulder = Math.min(tyre.radius - hubRadius, half) * 0.3;
  const outline: [number, number][] = [
    [hubRadius, hubWidth / 2],
    [tyre.radius - shoulder, half],
    [tyre.radius, half - shoulder],
  ];
  return [turnedOn(wheel, outline, materials.tyre)];
}

/** The caller disposes the geometries. */
export function skeletonMeshes(
  { nodes, beams, triangles, wheels }: Skeleton,
  layers: ModView['layers'],
  isGlass: boolean,
  materials: SkeletonMaterials,
): Mesh[] {
  return [
    ...(layers.nodes && nodes.length > 0 ? [new Mesh(nodeGeometry(nodes), materials.nodes)] : []),
    ...(layers.beams && beams.length > 0 ? [new Mesh(beamGeometry(beams), materials.beams)] : []),
    ...(layers.surfaces && triangles.length > 0
      ? [new Mesh(surfaceGeometry(triangles), isGlass ? materials.glass : materials.surfaces)]
      : []),
    ...(layers.wheels ? wheels.flatMap((wheel) => [hubOf(wheel, materials), ...tyreOf(wheel, materials)]) : []),
  ];
}

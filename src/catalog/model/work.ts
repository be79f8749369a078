/** Refuses a model that is too much work to draw, before any of it is decoded. Each function throws a `ModelError`. */
import { MODEL_LIMITS, ModelError, refuseOver } from './limits.ts';
import { depthOf, instancesOf } from './nodes.ts';
import type { GltfOutline } from './outline.ts';
import type { ImageHeader } from './resources.ts';

type Accessor = NonNullable<GltfOutline['accessors']>[number];

const COMPONENTS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }));
/** By `componentType`: bytes, shorts, unsigned integers, floats, doubles and half floats. */
const COMPONENT_BYTES: Record<number, number> = {
  5120: 1,
  5121: 1,
  5122: 2,
  5123: 2,
  5125: 4,
  5126: 4,
  5130: 8,
  5131: 2,
};
const TRIANGLES = 4;
const JOIN = 'Join its meshes, and export it again.';
const SIMPLIFY = 'Simplify it, and export it again.';

/** The size of one of an accessor's elements, or 0 if its types are unknown. */
export function elementBytes({ type, componentType }: Accessor): number {
  return (COMPONENTS.get(type) ?? 0) * (COMPONENT_BYTES[componentType] ?? 0);
}

function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function refuseTooMuchGeometry(outline: GltfOutline): void {
  const { nodes = [], meshes = [], accessors = [], bufferViews = [] } = outline;
  const instances = sumOf(nodes, (node) => instancesOf(node, outline) ?? 0);
  refuseOver(MODEL_LIMITS.nodes, nodes.length + instances, 'nodes and instances', JOIN);
  const depth = depthOf(outline);
  if (depth === undefined) throw new ModelError('is damaged: a node is its own descendant. Export it again.');
  refuseOver(MODEL_LIMITS.depth, depth, 'levels of nodes', 'Flatten it, and export it again.');

  const overNodes = (ofMesh: number[]) =>
    sumOf(nodes, (node) => (ofMesh[node.mesh ?? -1] ?? 0) * (instancesOf(node, outline) ?? 1));
  refuseOver(MODEL_LIMITS.meshes, overNodes(meshes.map(({ primitives }) => primitives.length)), 'meshes to draw', JOIN);
  const triangles = meshes.map(({ primitives }) =>
    sumOf(primitives, ({ indices, attributes, mode = TRIANGLES }) => {
      const corners = accessors[indices ?? attributes?.POSITION ?? -1]?.count ?? 0;
      return mode === TRIANGLES ? corners / 3 : corners;
    }),
  );
  refuseOver(MODEL_LIMITS.triangles, overNodes(triangles), 'triangles to draw', SIMPLIFY);

  const unpacked = Math.max(
    sumOf(accessors, (accessor) => accessor.count * elementBytes(accessor)),
    sumOf(bufferViews, ({ extensions }) => {
      const { count = 0, byteStride = 0 } =
        extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression ?? {};
      return count * byteStride;
    }),
  );
  refuseOver(MODEL_LIMITS.geometryBytes / 2 ** 20, unpacked / 2 ** 20, 'MB of geometry when unpacked', SIMPLIFY);
}

export function refuseTooManyPixels(headers: Iterable<ImageHeader | undefined>): void {
  const sizes = [...headers].filter((header) => header !== undefined);
  const remedy = 'Scale its textures down, and export it again.';
  for (const { width, height } of sizes)
    refuseOver(MODEL_LIMITS.textureSide, Math.max(width, height), 'pixels along one side of a texture', remedy);
  refuseOver(
    MODEL_LIMITS.pixels,
    sumOf(sizes, ({ width, height }) => width * height),
    'pixels in its textures',
    remedy,
  );
}

/** A model's nodes as the viewer has them, worked out from the JSON alone. */
import type { GltfNode, GltfOutline } from './outline.ts';

/** A node's name or index. */
type NodeReference = string | number;

/** The number of instances that a node has through EXT_mesh_gpu_instancing, or `undefined` if it is a plain node. */
export function instancesOf({ extensions }: GltfNode, { accessors = [] }: GltfOutline): number | undefined {
  const [first] = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
  return first === undefined ? undefined : (accessors[first]?.count ?? 0);
}

/**
 * Lists the file's nodes, followed by one for each instance, with the names and order that glTF-Transform's `uninstance`
 * gives them. Check the model's limits first.
 */
export function nodesOf(outline: GltfOutline): GltfNode[] {
  const nodes = [...(outline.nodes ?? [])];
  for (const [index, node] of outline.nodes?.entries() ?? []) {
    const count = instancesOf(node, outline);
    if (count === undefined) continue;
    const instances = Array.from({ length: count }, (_, at) => {
      const name = node.name ? `${node.name}_${String(at).padStart(String(count).length, '0')}` : undefined;
      return nodes.push({ name, mesh: node.mesh }) - 1;
    });
    nodes[index] = { ...node, mesh: undefined, children: [...(node.children ?? []), ...instances] };
  }
  return nodes;
}

/** The top nodes of the model's scene. A file without scenes is drawn whole. */
export function rootsOf({ scenes = [], scene = 0, nodes = [] }: GltfOutline): number[] {
  const chosen = scenes[scene] ?? scenes[0];
  if (chosen) return chosen.nodes ?? [];
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

/** The indexes of the nodes whose meshes a part draws. `listed` is the part's `nodes`. */
export function drawnNodes(
  outline: GltfOutline,
  listed: { only?: NodeReference[]; omit?: NodeReference[] } = {},
): Set<number> {
  const nodes = nodesOf(outline);
  const [only, omit] = [
    new Set<NodeReference | undefined>(listed.only),
    new Set<NodeReference | undefined>(listed.omit),
  ];
  const drawn = new Set<number>();
  const reached = new Map(rootsOf(outline).map((index) => [index, !listed.only]));
  for (const [index, isAboveDrawn] of reached) {
    const node = nodes[index];
    if (!node || node.extensions?.KHR_node_visibility?.visible === false) continue;
    const isAmong = (list: typeof only) => list.has(index) || list.has(node.name);
    const isDrawn = !isAmong(omit) && (isAboveDrawn || isAmong(only));
    if (isDrawn && node.mesh !== undefined) drawn.add(index);
    for (const child of node.children ?? []) if (!reached.has(child)) reached.set(child, isDrawn);
  }
  return drawn;
}

/** The number of levels of nodes, or `undefined` if a node is its own descendant. */
export function depthOf({ nodes = [] }: GltfOutline): number | undefined {
  const parents = nodes.map(() => 0);
  for (const { children = [] } of nodes)
    for (const child of children) if (nodes[child]) parents[child] = (parents[child] ?? 0) + 1;
  let level = [...nodes.keys()].filter((index) => parents[index] === 0);
  let [depth, count] = [0, 0];
  for (; level.length > 0; depth++) {
    count += level.length;
    level = level
      .flatMap((index) => nodes[index]?.children ?? [])
      .filter((child) => nodes[child] && (parents[child] = (parents[child] ?? 0) - 1) === 0);
  }
  return count === nodes.length ? depth : undefined;
}

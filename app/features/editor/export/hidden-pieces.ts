/** Works out what no part draws of a model, so that an export does not publish it. */
import { linkedNodesOf } from '../../../../src/catalog/linkage.ts';
import { drawnNodes, nodesOf } from '../../../../src/catalog/model/nodes.ts';
import type { GltfOutline } from '../../../../src/catalog/model/outline.ts';
import type { NodeReference, PartJson } from '../../../../src/catalog/schema.ts';
import type { Kept } from '../../../viewer/models/rewrite/rewrite.ts';
import { patched, unlessEmpty } from '../edits/edit.ts';

export interface Trimming {
  /** The number of nodes that lose their meshes. */
  hidden: number;
  kept: Kept;
  /** Takes the names of hidden pieces out of a part's lists. */
  trimPart: (part: PartJson) => PartJson;
}

/** The nodes that a part needs even if they draw nothing. */
function anchorsOf({ nodes, shownIf = {}, linkage, slots = [], humanoid }: PartJson): (NodeReference | undefined)[] {
  return [
    nodes?.origin,
    ...Object.keys(shownIf),
    ...linkedNodesOf(linkage).map(([, node]) => node),
    ...slots.map(({ mount }) => mount?.node),
    ...Object.values(humanoid?.roles ?? {}),
  ];
}

/** `parts` are all those that use the model. It gives `undefined` if together they draw every mesh in the file. */
export function trimmingOf(outline: GltfOutline, parts: readonly PartJson[]): Trimming | undefined {
  const nodes = nodesOf(outline);
  const lists = new Map(parts.map((part) => [JSON.stringify([part.nodes?.only, part.nodes?.omit]), part.nodes]));
  const drawn = new Set([...lists.values()].flatMap((listed) => [...drawnNodes(outline, listed)]));
  const hidden = [...nodes.keys()].filter((index) => nodes[index]?.mesh !== undefined && !drawn.has(index));
  const meshes = new Set([...drawn].map((index) => nodes[index]?.mesh));
  if (hidden.length === 0 && meshes.size >= (outline.meshes?.length ?? 0)) return undefined;

  const parents = new Map(nodes.flatMap(({ children = [] }, index) => children.map((child) => [child, index])));
  const withAncestors = (indexes: number[]) => {
    const all = new Set(indexes);
    for (const index of all) all.add(parents.get(index) ?? index);
    return all;
  };
  const anchors = new Set(parts.flatMap(anchorsOf).filter((anchor) => anchor !== undefined));
  const isAnchor = (index: number) => anchors.has(index) || anchors.has(nodes[index]?.name ?? -1);
  const joints = outline.skins?.flatMap((skin) => skin.joints ?? []) ?? [];
  const needed = withAncestors([...drawn, ...joints, ...[...nodes.keys()].filter(isAnchor)]);
  // A node keeps its name unless all that it stands for is hidden. So an empty node stays usable as a mount.
  const gone = new Set([...withAncestors(hidden)].filter((index) => !needed.has(index)));
  const names = new Set([...nodes.keys()].filter((index) => !gone.has(index)));
  const left = new Set([...names].flatMap((index) => [index, nodes[index]?.name]));
  const stillThere = (list: NodeReference[] | undefined) => list?.filter((node) => left.has(node));

  return {
    hidden: hidden.length,
    kept: { meshes: drawn, names },
    trimPart(part) {
      if (!part.nodes) return part;
      const [only, omit] = [stillThere(part.nodes.only), unlessEmpty(stillThere(part.nodes.omit) ?? [])];
      return patched(part, { nodes: unlessEmpty(patched(part.nodes, { only, omit })) });
    },
  };
}

/** Reads the slots that a model's nodes declare in their `extras`, where Blender exports custom properties. */
import type { GltfNode, GltfOutline } from './model/outline.ts';
import { valueAt } from './problems.ts';
import type { NodeReference, PartJson, Slot } from './schema.ts';

export const SLOT_EXTRAS = [
  'slot',
  'slot_kind',
  'slot_label',
  'slot_default',
  'slot_group',
  'slot_category',
  'slot_tags',
  'slot_required',
] as const;

interface Declared {
  index: number;
  node: NodeReference;
  slot: Slot & { kind: string[] };
}

function slotOf({ name: nodeName, extras }: GltfNode, index: number): Declared['slot'] | undefined {
  const value = (key: (typeof SLOT_EXTRAS)[number]) => valueAt(extras, [key]);
  const text = (key: (typeof SLOT_EXTRAS)[number]) =>
    [value(key)]
      .flat()
      .filter((item) => typeof item === 'string')
      .join()
      .trim();
  const list = (key: 'slot_kind' | 'slot_tags') =>
    text(key)
      .split(',')
      .flatMap((item) => item.trim() || []);
  if (!value('slot')) return undefined;
  const name = (text('slot') || nodeName || `slot_${index}`).replaceAll('/', '_');
  return {
    name,
    kind: list('slot_kind').length > 0 ? list('slot_kind') : [name],
    ...(text('slot_label') && { label: text('slot_label') }),
    ...(text('slot_default') && { default: text('slot_default') }),
    ...(text('slot_group') && { group: text('slot_group') }),
    ...(text('slot_category') && { category: text('slot_category') }),
    ...(list('slot_tags').length > 0 && { tags: list('slot_tags') }),
    ...(Boolean(value('slot_required')) && { required: true }),
  };
}

function declaredIn(nodes: GltfNode[]): Map<number, Declared> {
  const declared = new Map<number, Declared>();
  const [names, nodeNames] = [new Set<string>(), new Map<string | undefined, number>()];
  for (const { name } of nodes) nodeNames.set(name, (nodeNames.get(name) ?? 0) + 1);
  for (const [index, node] of nodes.entries()) {
    const slot = slotOf(node, index);
    if (!slot) continue;
    // Duplicating an object in Blender duplicates its properties.
    const { name } = slot;
    for (let count = 2; names.has(slot.name); count++) slot.name = `${name}_${count}`;
    names.add(slot.name);
    declared.set(index, { index, slot, node: node.name && nodeNames.get(node.name) === 1 ? node.name : index });
  }
  return declared;
}

/** Finds the nearest declared slots at or below some nodes, and tells whether any mesh lies outside those slots. */
function survey(starts: number[], nodes: GltfNode[], declared: Map<number, Declared>) {
  const found = { slots: [] as Declared[], hasMesh: false };
  const reached = new Set(starts);
  for (const index of reached) {
    const slot = declared.get(index);
    if (slot) found.slots.push(slot);
    else for (const child of nodes[index]?.children ?? []) reached.add(child);
    found.hasMesh ||= !slot && nodes[index]?.mesh !== undefined;
  }
  return found;
}

/**
 * Returns the part with its model's slots added, followed by a default part for each slot whose node has geometry. The
 * part's own slots override those of the same name.
 */
export function withSlotsOf({ slotsFromModel: _asked, ...part }: PartJson, { nodes = [] }: GltfOutline): PartJson[] {
  const declared = declaredIn(nodes);
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  const roots = [...nodes.keys()].filter((index) => !children.has(index));
  const { units, up, forward, scale, rotation } = part.transform ?? {};
  const transform = part.transform && { transform: { units, up, forward, scale, rotation } };
  const holders = [{ holder: part as PartJson, below: roots }];

  for (const { holder, below } of holders) {
    for (const { index, node, slot } of survey(below, nodes, declared).slots) {
      // In a damaged file, a node may be its own descendant.
      if (!declared.delete(index) || holder.slots?.some(({ name }) => name === slot.name)) continue;
      const inner = survey([index], nodes, declared);
      const identity = `${part.identity}.${slot.name}`;
      const isPart = inner.hasMesh || inner.slots.length > 0;
      holder.slots = [...(holder.slots ?? []), { ...(isPart && { default: identity }), ...slot, mount: { node } }];
      if (!isPart) continue;
      holder.nodes = { ...holder.nodes, omit: [...(holder.nodes?.omit ?? []), node] };
      const own = { identity, name: slot.label ?? slot.name, fits: slot.kind, ...(slot.tags && { tags: slot.tags }) };
      holders.push({
        holder: { ...own, model: part.model, nodes: { only: [node], origin: node }, ...transform },
        below: [index],
      });
    }
  }
  return holders.map(({ holder }) => holder);
}

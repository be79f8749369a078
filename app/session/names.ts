import { lineage } from '../../src/assembly/paths.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { labelOf } from '../../src/catalog/parts.ts';
import { pairAt } from './pairs.ts';

/** Lists the labels from the top slot down to `path`. A pair with both sides in `paths` uses the pair's label. */
export function trailTo(path: string, snapshot: Snapshot, paths: readonly string[] = []): string[] {
  const touched = new Set(paths.flatMap(lineage));
  return lineage(path).flatMap((above) => {
    const report = snapshot.at(above);
    if (!report) return [];
    const pair = pairAt(report, snapshot, new Set());
    return pair?.members.every((member) => touched.has(member.path)) ? pair.label : labelOf(report.slot);
  });
}

/** Gives a slot's display name, such as "Hood", "Front wheels" or "Tyre (front wheels)". */
export function slotName(path: string, snapshot: Snapshot, paths: readonly string[] = []): string {
  const trail = trailTo(path, snapshot, paths);
  const pairedAt = lineage(path).findIndex((above) => above !== path && snapshot.at(above)?.slot.group);
  const side = trail[pairedAt];
  return `${trail.at(-1) ?? snapshot.vehicle.name}${side ? ` (${side.toLowerCase()})` : ''}`;
}

/** Groups the items that are the same for both sides of a pair, and names the slots of each group. */
export function byPair<Item>(
  items: readonly Item[],
  snapshot: Snapshot,
  describe: (item: Item) => [path: string, says: unknown],
): { name: string; item: Item; paths: string[] }[] {
  const lines = new Map<string, { item: Item; paths: string[] }>();
  for (const item of items) {
    const [path, says] = describe(item);
    const shape = lineage(path).map((above) => snapshot.at(above)?.slot.group ?? above.split('/').at(-1));
    const key = JSON.stringify([shape, says]);
    const line = lines.get(key) ?? { item, paths: [] };
    lines.set(key, line);
    line.paths.push(path);
  }
  return [...lines.values()].map((line) => ({ ...line, name: slotName(line.paths[0] ?? '', snapshot, line.paths) }));
}

/** Names all the slots that take one choice, such as "Front wheels and rear wheels". */
export function slotNames(slots: readonly { path: string }[], snapshot: Snapshot): string {
  return byPair(slots, snapshot, ({ path }) => [path, undefined])
    .map(({ name }, at) => (at > 0 ? name.charAt(0).toLowerCase() + name.slice(1) : name))
    .join(' and ');
}

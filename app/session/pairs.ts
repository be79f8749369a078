/** Slots that the UI changes together. The engine's `fill` always changes one slot. */
import { childPath, lineage, parentPath } from '../../src/assembly/paths.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { holdSame, type SlotReport } from '../../src/assembly/tree.ts';
import { kindsOf } from '../../src/catalog/parts.ts';

export interface Pair {
  key: string;
  label: string;
  members: SlotReport[];
  /** Its members hold the same parts all the way down, and the user has not separated them. */
  isJoined: boolean;
}

function siblingsOf({ path }: SlotReport, snapshot: Snapshot): readonly SlotReport[] {
  return snapshot.at(parentPath(path))?.slots ?? [];
}

export function pairAt(report: SlotReport, snapshot: Snapshot, separated: ReadonlySet<string>): Pair | undefined {
  const label = report.slot.group;
  if (!label) return undefined;
  const members = siblingsOf(report, snapshot).filter(({ slot }) => slot.group === label);
  const key = JSON.stringify([snapshot.vehicle.guid, parentPath(report.path), label]);
  const isJoined = !separated.has(key) && members.every((member) => holdSame(report, member));
  return members.length > 1 ? { key, label, members, isJoined } : undefined;
}

/** The slot itself, or the nearest one above it, that has a partner. */
export function pairedAbove(path: string, snapshot: Snapshot): SlotReport | undefined {
  return lineage(path)
    .map((above) => snapshot.at(above))
    .findLast((report) => report && pairAt(report, snapshot, new Set()));
}

/** The slots of the same kind in other pairs, as the rear wheels are to a front one. */
export function peersOf(report: SlotReport, snapshot: Snapshot): SlotReport[] {
  const kinds = kindsOf(report.slot).join();
  return siblingsOf(report, snapshot).filter(
    ({ slot }) => slot.group && slot.group !== report.slot.group && kindsOf(slot).join() === kinds,
  );
}

/** Lists `path`, followed by the paths of the slots that change together with it. */
export function together(path: string, snapshot: Snapshot, separated: ReadonlySet<string>, allRound = false): string[] {
  let paths = [''];
  for (const above of lineage(path)) {
    const report = snapshot.at(above);
    if (!report) return [path];
    const pair = pairAt(report, snapshot, separated);
    const partners = pair?.isJoined ? [...pair.members, ...(allRound ? peersOf(report, snapshot) : [])] : [];
    paths = paths.flatMap((holder) => [report, ...partners].map(({ name }) => childPath(holder, name)));
  }
  return [...new Set(paths)].filter((other) => snapshot.at(other));
}

/** Names the box that sends one slot's choices to the other pairs too. Both sides of a pair share the box. */
export function allRoundKey(path: string, snapshot: Snapshot): string {
  const names = lineage(path).map((above) => snapshot.at(above)?.slot.group ?? above.split('/').at(-1));
  return JSON.stringify([snapshot.vehicle.guid, names]);
}

/** Lists the slots that take a choice made at `path`, which comes first. */
export function chosenTogether(
  path: string,
  snapshot: Snapshot,
  separated: ReadonlySet<string>,
  allRound: ReadonlySet<string>,
): string[] {
  return together(path, snapshot, separated, allRound.has(allRoundKey(path, snapshot)));
}

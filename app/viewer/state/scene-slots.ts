import { DEEPEST_CARRIED } from '../../../src/assembly/build.ts';
import { carriedIn } from '../../../src/assembly/carried.ts';
import { hiddenNodesOf } from '../../../src/assembly/hidden-nodes.ts';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { MOST_DRAWN_SLOTS } from '../../session/slot-limits.ts';
import type { Subject } from './view-state.ts';

/** A slot in the scene. The slots of a carried build are included, under the slot that carries it. */
export interface SceneSlot {
  /** Its path from the outermost vehicle. */
  fullPath: string;
  report: SlotReport;
  /** The path of the build that the slot belongs to, and that build. */
  scope: string;
  snapshot: Snapshot;
  /** The build that it carries. */
  carried: Snapshot | undefined;
  holder: SceneSlot | undefined;
}

/** Lists every slot of a subject by its path, each before the slots below it. */
export function sceneSlotsOf({ snapshot: root, carried: shown }: Omit<Subject, 'highlighted'>): Map<string, SceneSlot> {
  const sceneSlots = new Map<string, SceneSlot>();
  const visit = (report: SlotReport, snapshot: Snapshot, scope: string, depth: number, holder?: SceneSlot) => {
    if (sceneSlots.size >= MOST_DRAWN_SLOTS) return;
    const fullPath = childPath(scope, report.path);
    const inner = fullPath === shown?.scope ? shown.snapshot : carriedIn(snapshot).get(report.path);
    const carried = depth < DEEPEST_CARRIED ? inner : undefined;
    const sceneSlot = { fullPath, report, scope, snapshot, carried, holder };
    sceneSlots.set(fullPath, sceneSlot);
    if (carried) for (const below of carried.root.slots) visit(below, carried, fullPath, depth + 1, sceneSlot);
    else for (const below of report.slots) visit(below, snapshot, scope, depth, sceneSlot);
  };
  visit(root.root, root, '', 0);
  return sceneSlots;
}

/** Whether a slot has no position of its own, and its vehicle no model. All parts then share one coordinate space. */
export function isUnmounted({ snapshot, report }: SceneSlot): boolean {
  return !snapshot.vehicle.model && !report.slot.mount && !report.slot.marker;
}

/** Names the nodes of a slot's model that its build hides. A carried part is judged in its own build. */
export function hiddenNodesAt({ report, snapshot, carried }: SceneSlot): string[] {
  const { fill } = carried?.root ?? report;
  return fill ? hiddenNodesOf(fill, (carried ?? snapshot).evaluator) : [];
}

/** Names the sockets of a slot's figure that hold a part. */
export function filledSocketsAt({ report, carried }: SceneSlot): string[] {
  return (carried?.root ?? report).slots.flatMap(({ from, fill, name }) => (from === 'socket' && fill ? [name] : []));
}

/** The slot and those above it, nearest first. */
export function upFrom(sceneSlot: SceneSlot | undefined): SceneSlot[] {
  return sceneSlot ? [sceneSlot, ...upFrom(sceneSlot.holder)] : [];
}

export function isVehicleAt(fullPath: string, sceneSlots: ReadonlyMap<string, SceneSlot>): boolean {
  return sceneSlots.get(fullPath)?.report.fill?.part.fits.includes('main') ?? false;
}

import { DEEPEST_CARRIED } from '../../../src/assembly/carried.ts';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';

/** A slot in the scene. The slots of carried builds are spots too, under the slot that carries them. */
export interface Spot {
  /** Its path from the outermost vehicle. */
  address: string;
  report: SlotReport;
  /** The address of the build that the slot belongs to, and that build. */
  scope: string;
  snapshot: Snapshot;
  /** The build that it carries. */
  carried: Snapshot | undefined;
  holder: Spot | undefined;
}

/** Every spot, each before those below it. `carriedAt` gives the build that a slot carries. */
export function spotsOf(
  root: Snapshot,
  carriedAt: (outer: Snapshot, path: string, address: string) => Snapshot | undefined,
): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const visit = (report: SlotReport, snapshot: Snapshot, scope: string, depth: number, holder?: Spot) => {
    const address = childPath(scope, report.path);
    const carried = depth < DEEPEST_CARRIED ? carriedAt(snapshot, report.path, address) : undefined;
    const spot = { address, report, scope, snapshot, carried, holder };
    spots.set(address, spot);
    if (carried) for (const inner of carried.root.slots) visit(inner, carried, address, depth + 1, spot);
    else for (const inner of report.slots) visit(inner, snapshot, scope, depth, spot);
  };
  visit(root.root, root, '', 0);
  return spots;
}

/** Whether a slot has no place of its own and no shell to be on, as in a mod, whose parts are all in one space. */
export function isUnmounted({ snapshot, report }: Spot): boolean {
  return !snapshot.vehicle.model && !report.slot.mount && !report.slot.marker;
}

/** The spot and those above it, nearest first. */
export function upFrom(spot: Spot | undefined): Spot[] {
  return spot ? [spot, ...upFrom(spot.holder)] : [];
}

export function isVehicleAt(address: string, spots: ReadonlyMap<string, Spot>): boolean {
  return spots.get(address)?.report.fill?.part.fits.includes('main') ?? false;
}

import { sameEntries } from '../../../src/assembly/build.ts';
import type { Attempt } from '../../../src/assembly/errors.ts';
import { sameLivery } from '../../../src/assembly/livery.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { differenceRows } from '../../session/difference-rows.ts';
import type { Units } from '../../ui/units.ts';

/**
 * Says what a refused or suggested edit would change. The name of an undo step has a part's name, but not the value of a
 * setting or a paint, so those are given in full: "Ride height: −20 → −35 mm".
 */
export function describeAttempt({ base, build, step }: Attempt, now: Snapshot, units: Units): string {
  const isFinishOnly =
    build.vehicle === base.vehicle &&
    sameLivery(base.livery, build.livery) &&
    now.index.find(base.vehicle) &&
    sameEntries(base.config, build.config);
  const rows = isFinishOnly
    ? differenceRows(now.with(base), now.with(build), units).flatMap((group) => group.rows)
    : [];
  const [{ label = '', cells = [] } = {}, second] = rows;
  const [from, to] = cells.map(({ text }) => text || 'blank');
  if (second || from === undefined || to === undefined) return step;
  const unit = /\d(\s?\D+)$/.exec(to)?.[1];
  const isQuantity = unit !== undefined && /^[−+-]?\d/.test(from) && from.endsWith(unit);
  return `${label}: ${isQuantity ? from.slice(0, -unit.length) : from} → ${to}`;
}

/** Finds the wheels whose size can be chosen. */
import { kindMisfit } from '../../../../src/assembly/fit.ts';
import { lineage, parentPath } from '../../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import type { CatalogIndex } from '../../../../src/catalog/catalog.ts';
import { indexBy } from '../../../../src/catalog/indexes.ts';
import { kindsOf, labelOf, memoised } from '../../../../src/catalog/parts.ts';
import type { Part } from '../../../../src/catalog/schema.ts';

/** The wheels that have one size: a pair of slots, or a slot that has no partner. */
export interface Axle {
  label: string;
  /** The slots' spec `axle`, such as `front`. */
  end: unknown;
  paths: [string, ...string[]];
}

export const WHEEL_SIZE = ['diameterIn', 'widthIn', 'offsetMm'];

/** Whether a part has these parameters. One that is tagged `stock` has them only to describe what a vehicle came with. */
export function comesInAny(part: Part | undefined, names: readonly string[]): boolean {
  const has = (name: string) => part?.parameters?.some((parameter) => parameter.name === name);
  return names.every(has) && !part?.tags?.includes('stock');
}

function isWheelInAnySize(part: Part | undefined): boolean {
  return comesInAny(part, WHEEL_SIZE);
}

const designsIn = memoised((index: CatalogIndex) => index.parts.filter(isWheelInAnySize));

/**
 * The wheel that a slot gets in another size. A shop's wheel comes in one size only, so the design that it is drawn with
 * stands in for it, or else the slot's default.
 */
export function resizableWheel({ slot, fill }: SlotReport, { index }: Snapshot): Part | undefined {
  if (!fill || !kindsOf(slot).includes('wheel')) return undefined;
  const { part } = fill;
  if (isWheelInAnySize(part)) return part;
  const [design, fallback] = [part.generated?.design, index.find(slot.default ?? '')];
  const designs = designsIn(index);
  return (
    designs.find(({ generated }) => design && generated?.design === design) ??
    (isWheelInAnySize(fallback) ? fallback : designs.find((other) => !kindMisfit(other, slot)))
  );
}

/** The path of the wheel that is in a slot or holds it, if that wheel can be had in any size. */
export function resizableAbove(path: string, snapshot: Snapshot): string | undefined {
  return lineage(path).find((above) => {
    const report = snapshot.at(above);
    return report && resizableWheel(report, snapshot);
  });
}

/** Lists the axles of the vehicle that has a wheel. */
export function axlesAround(path: string, snapshot: Snapshot): Axle[] {
  const wheels = (snapshot.at(parentPath(path))?.slots ?? []).filter((report) => resizableWheel(report, snapshot));
  return [...indexBy(wheels, ({ slot, path: own }) => [slot.group ?? own]).values()].flatMap(([first, ...others]) =>
    first
      ? {
          label: first.slot.group ?? labelOf(first.slot),
          end: first.slot.specs?.axle,
          paths: [first.path, ...others.map((other) => other.path)],
        }
      : [],
  );
}

export function tyreSlotOf(wheel: SlotReport | undefined): SlotReport | undefined {
  return wheel?.slots.find(({ slot }) => kindsOf(slot).includes('tyre'));
}

/** Finds the wheels whose size can be chosen. */
import { lineage, parentPath } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { indexBy } from '../../../src/catalog/indexes.ts';
import { kindsOf, labelOf } from '../../../src/catalog/parts.ts';
import type { Part } from '../../../src/catalog/schema.ts';

/** The wheels that have one size: a pair of slots, or a slot that has no partner. */
export interface Axle {
  label: string;
  /** The slots' spec `axle`, such as `front`. */
  end: unknown;
  paths: [string, ...string[]];
}

const WHEEL_SIZE = ['diameterIn', 'widthIn', 'offsetMm'];

function isWheelInAnySize(part: Part | undefined): part is Part {
  return WHEEL_SIZE.every((name) => part?.parameters?.some((parameter) => parameter.name === name));
}

/**
 * The wheel that a slot gets in another size. A shop's wheel comes in one size only, so the design that it is drawn with
 * stands in for it, or else the slot's default.
 */
export function resizableWheel({ slot, fill }: SlotReport, { index }: Snapshot): Part | undefined {
  if (!fill || !kindsOf(slot).includes('wheel')) return undefined;
  const { part } = fill;
  const design = part.generated?.design;
  const fallback = index.find(slot.default ?? '');
  if (isWheelInAnySize(part)) return fill.part;
  const designs = index.parts.filter(isWheelInAnySize);
  return (
    designs.find(({ generated }) => design && generated?.design === design) ??
    (isWheelInAnySize(fallback) ? fallback : undefined)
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

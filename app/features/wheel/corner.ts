import { lineage } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';

/** The catalog's named values that a cross-section is drawn from. They are the ones that its rules and mounts read. */
const VALUES = [
  'pokeMm',
  'insetMm',
  'netOffsetMm',
  'spacerMm',
  'tyreWidthMm',
  'tyreRadiusMm',
  'rimRadiusMm',
  'camberDeg',
  'heightChangeMm',
  'fenderLipMm',
  'fenderGapMm',
  'strutGapMm',
  'archGapMm',
  'barrelGapMm',
  'spokeGapMm',
  'discSizeMm',
] as const;

type Measured = (typeof VALUES)[number] | 'strutMm' | 'archMm' | 'lipMm' | 'barrelRadiusMm' | 'spokeClearanceMm';

/** One corner of a vehicle in millimetres: outward from the hub's face, and up from its centre. */
export type Corner = Record<Measured, number>;

/** The corner at a wheel's slot, or `undefined` where the catalog lacks any of its numbers. */
export function cornerAt(path: string, snapshot: Snapshot): Corner | undefined {
  const report = snapshot.at(path);
  if (!report?.fill || report.slot.specs?.strutMm === undefined) return undefined;
  const { strutMm, archMm, lipMm } = report.slot.specs;
  const { barrelRadiusMm, spokeClearanceMm } = report.fill.part.specs ?? {};
  const corner = {
    ...Object.fromEntries(VALUES.map((name) => [name, snapshot.value(name, path)])),
    strutMm,
    archMm,
    lipMm,
    barrelRadiusMm,
    spokeClearanceMm,
  };
  return Object.values(corner).every(Number.isFinite) ? (corner as Corner) : undefined;
}

/** The wheel that a slot is, or is on. */
export function wheelAbove(path: string, snapshot: Snapshot): string | undefined {
  return lineage(path).find((above) => cornerAt(above, snapshot));
}

import type { JsonObject } from '../catalog/schema.ts';
import type { ValueName } from './values.ts';

/**
 * The measurements at one wheel of a vehicle. Distances along the axle are from the hub's mounting face, and heights
 * are from the hub's centre. A negative gap is an overlap.
 */
export interface Corner {
  /** The distance from the hub face out to the rim's outer edge. */
  pokeMm: number;
  /** The distance from the hub face in to the rim's inner edge. */
  insetMm: number;
  /** The wheel's offset, less the spacer. */
  netOffsetMm: number;
  spacerMm: number;
  tyreWidthMm: number;
  tyreRadiusMm: number;
  rimRadiusMm: number;
  /** The camber, which is negative when the top of the wheel leans inward. */
  camberDeg: number;
  /** The change of ride height from stock. It is negative when the vehicle is lowered. */
  heightChangeMm: number;
  /** The distance from the hub face out to the lip of the fitted fender. */
  fenderLipMm: number;
  fenderGapMm: number;
  strutGapMm: number;
  archGapMm: number;
  /** The distance from the caliper to the inside of the barrel. */
  barrelGapMm: number;
  /** The distance from the caliper to the back of the spokes. */
  spokeGapMm: number;
  /** The diameter of the brake disc. */
  discSizeMm: number;
  /** The distance from the hub face in to the strut. */
  strutMm: number;
  /** The height of the top of the wheel well, at stock ride height. */
  archMm: number;
  /** The height of the fender's lip, at stock ride height. */
  lipMm: number;
  /** The radius inside the wheel's barrel. */
  barrelRadiusMm: number;
  /** The distance from the wheel's mounting face out to the back of its spokes. */
  spokeClearanceMm: number;
}

/** What `cornerAt` reads of a resolved build. An assembly's `snapshot` is one. */
export interface ResolvedBuild {
  at(path: string): { slot: { specs?: JsonObject }; fill: { part: { specs?: JsonObject } } | null } | undefined;
  value(name: string, path: string): unknown;
}

/**
 * Measures the wheel at a slot path. Returns `undefined` if the slot is empty or the catalog lacks any measurement.
 *
 * @example
 * cornerAt('wheel_fl', assembly.snapshot)?.fenderGapMm;
 */
export function cornerAt(path: string, build: ResolvedBuild): Corner | undefined {
  const report = build.at(path);
  if (!report?.fill || report.slot.specs?.strutMm === undefined) return undefined;
  const { strutMm, archMm, lipMm } = report.slot.specs;
  const { barrelRadiusMm, spokeClearanceMm } = report.fill.part.specs ?? {};
  const value = (name: ValueName) => build.value(name, path);
  const corner: Record<keyof Corner, unknown> = {
    pokeMm: value('pokeMm'),
    insetMm: value('insetMm'),
    netOffsetMm: value('netOffsetMm'),
    spacerMm: value('spacerMm'),
    tyreWidthMm: value('tyreWidthMm'),
    tyreRadiusMm: value('tyreRadiusMm'),
    rimRadiusMm: value('rimRadiusMm'),
    camberDeg: value('camberDeg'),
    heightChangeMm: value('heightChangeMm'),
    fenderLipMm: value('fenderLipMm'),
    fenderGapMm: value('fenderGapMm'),
    strutGapMm: value('strutGapMm'),
    archGapMm: value('archGapMm'),
    barrelGapMm: value('barrelGapMm'),
    spokeGapMm: value('spokeGapMm'),
    discSizeMm: value('discSizeMm'),
    strutMm,
    archMm,
    lipMm,
    barrelRadiusMm,
    spokeClearanceMm,
  };
  return Object.values(corner).every(Number.isFinite) ? (corner as Corner) : undefined;
}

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

const ALWAYS_KNOWN = ['spacerMm', 'tyreWidthMm', 'tyreRadiusMm', 'rimRadiusMm', 'camberDeg', 'heightChangeMm'] as const;

/** As much of a corner as is known. That is at least enough to draw the rim and the tyre. */
export type KnownCorner = Partial<Corner> &
  Pick<Corner, (typeof ALWAYS_KNOWN)[number]> & {
    /** The rim's nominal width, between its flanges. */
    rimWidthMm: number;
  };

function measure(path: string, build: ResolvedBuild): Record<keyof Corner, unknown> | undefined {
  const report = build.at(path);
  if (!report?.fill || report.fill.part.specs?.diameterIn === undefined) return undefined;
  const { strutMm, archMm, lipMm } = report.slot.specs ?? {};
  const { barrelRadiusMm, spokeClearanceMm } = report.fill.part.specs ?? {};
  const value = (name: ValueName) => build.value(name, path);
  return {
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
}

/**
 * Measures the wheel at a slot path. Returns `undefined` if the slot is empty or the catalog lacks any measurement.
 *
 * @example
 * cornerAt('wheel_fl', assembly.snapshot)?.fenderGapMm;
 */
export function cornerAt(path: string, build: ResolvedBuild): Corner | undefined {
  const corner = measure(path, build);
  return corner && Object.values(corner).every(Number.isFinite) ? (corner as Corner) : undefined;
}

/**
 * Measures the wheel at a slot path as far as its figures are known, and leaves out the rest. Returns `undefined` if
 * the slot holds no wheel and tyre of a known size.
 *
 * @example
 * knownCornerAt('wheel_fl', assembly.snapshot)?.barrelGapMm; // `undefined` for a wheel with no barrel radius
 */
export function knownCornerAt(path: string, build: ResolvedBuild): KnownCorner | undefined {
  const corner = measure(path, build);
  const widthIn = build.at(path)?.fill?.part.specs?.widthIn;
  if (!corner || typeof widthIn !== 'number' || !ALWAYS_KNOWN.every((name) => Number.isFinite(corner[name])))
    return undefined;
  // Without the offset, the tyre may lie under the lip, so a gap to the arch would promise too much.
  if (corner.netOffsetMm === undefined && Number(corner.archGapMm) > 0) corner.archGapMm = undefined;
  const known = Object.entries(corner).filter(([, figure]) => Number.isFinite(figure));
  return { ...Object.fromEntries(known), rimWidthMm: widthIn * 25.4 } as KnownCorner;
}

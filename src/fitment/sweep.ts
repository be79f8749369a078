/** Measures a wheel in its well at any steering angle and compression, with the model that the rules use. */
import { contactsOf, motionOf, tightestOf, WELL_VALUES } from '../figures/wheel-well.ts';
import type { Contact, Pose, Tightest, Well } from '../figures/wheel-well.ts';
import type { ResolvedBuild } from './corner.ts';

/** How far a wheel can move, and where each rule finds it tightest. */
export interface Sweep {
  /** The steering angle at full lock. It is 0 for a wheel that does not steer. */
  lockDeg: number;
  /** The travel that is left at this ride height. */
  bumpMm: number;
  /** The distance from the hub face in to the steering axis, which is upright. */
  axisMm: number;
  /** The tightest gap when steered, when fully compressed, and when both. */
  worst: Record<'lock' | 'bump' | 'both', Tightest>;
}

/** A wheel in one pose. It leans to `camberDeg` about its hub, turns about the steering axis, and then rises. */
export interface PosedWheel {
  /** Positive to the vehicle's left. */
  steerDeg: number;
  riseMm: number;
  /** The whole camber, with what compression adds. */
  camberDeg: number;
  /** The gap to each part of the well, the tightest first. */
  contacts: Contact[];
}

function wellAt(path: string, build: ResolvedBuild): Well | undefined {
  if (build.at(path)?.slot.specs?.travelMm === undefined) return undefined;
  const values = WELL_VALUES.map((name) => [name, build.value(name, path)] as const);
  return values.every(([, value]) => Number.isFinite(value)) ? (Object.fromEntries(values) as Well) : undefined;
}

/**
 * Describes the movement of the wheel at a slot path. Returns `undefined` if the well or the wheel is not known.
 *
 * @example
 * sweepAt('wheel_fl', assembly.snapshot)?.worst.lock.gapMm;
 */
export function sweepAt(path: string, build: ResolvedBuild): Sweep | undefined {
  const well = wellAt(path, build);
  if (!well) return undefined;
  const { lockDeg, bumpMm, axisMm } = well;
  const side = sideOf(path, build);
  const tightest = (isSteered: boolean, bump: number): Tightest => {
    const found = tightestOf(well, isSteered && lockDeg > 0, bump);
    return { ...found, pose: { steer: side * found.pose.steer + 0, bump } };
  };
  return {
    lockDeg,
    bumpMm,
    axisMm,
    worst: { lock: tightest(true, 0), bump: tightest(false, 1), both: tightest(true, 1) },
  };
}

/** Steering to the left turns the front of a left wheel outward, and that of a right wheel inward. */
function sideOf(path: string, build: ResolvedBuild): 1 | -1 {
  const corner = build.at(path)?.slot.specs?.corner;
  return typeof corner === 'string' && corner.endsWith('r') ? -1 : 1;
}

/**
 * Poses the wheel at a slot path. `steer` runs from −1, full lock to the right, to 1, and `bump` from 0 to 1.
 *
 * @example
 * contactsAt('wheel_fl', assembly.snapshot, { steer: 1, bump: 0.5 })?.contacts[0];
 */
export function contactsAt(path: string, build: ResolvedBuild, pose: Pose): PosedWheel | undefined {
  const well = wellAt(path, build);
  if (!well) return undefined;
  const contacts = contactsOf(well, { ...pose, steer: sideOf(path, build) * pose.steer });
  return { ...motionOf(well, pose), contacts };
}

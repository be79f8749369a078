/** Puts a vehicle's four corners together. */
import type { RangeVariable, Vector } from '../../catalog/schema.ts';
import { type Model, onJoint, type Surface } from '../../modelling/model.ts';
import { offset, rod } from '../kit/castings.ts';
import type { Chassis } from '../kit/chassis.ts';
import { RUBBER } from '../kit/finishes.ts';
import { bentPipe } from '../kit/pipes.ts';
import { driveShaft, lowerArm, trackRod } from './arms.ts';
import { type AxleLayout, type Corner, cornerOf } from './corner.ts';
import { liveAxle, propellerShaft } from './live-axle.ts';
import { type Look, LOOKS } from './looks.ts';
import { fixed, joined, onAxle, type Rig, rigged } from './rig.ts';
import { strut } from './strut.ts';

/** How a vehicle's running gear is laid out, in mm. */
export interface Underpinnings {
  chassis: Chassis;
  front: AxleLayout;
  rear: AxleLayout | 'live';
  /** The axles with drive shafts. */
  driven: ('front' | 'rear')[];
  /** Where the propeller shaft starts, if there is one. */
  output?: Vector;
  /** What else carries the drive to the shafts, and stays on the body. */
  driveline?: () => Model;
}

export interface SuspensionStyle {
  kind: keyof typeof LOOKS;
  /** How much lower than stock the wheels hang from the body. */
  liftMm?: number;
  /** The finish of the remote reservoirs, if the dampers have them. */
  reservoirs?: Surface;
}

/** This keeps clear of the differential, and of a tyre. */
export const REAR_AXLE: AxleLayout = {
  arm: { drop: 125, z: [-70, 170] },
  rack: { drop: 60, z: -170 },
  antiRollBar: { drop: 115, z: -220 },
};

/** A damper's remote reservoir, with the hose from `port`. */
function reservoir(port: Vector, surface: Surface): Model {
  const start = offset(port, [0, 0, 110]);
  return [rod(start, offset(start, [0, 0, 170]), 30, surface), bentPipe([port, start], 7, RUBBER)];
}

function independent(corner: Corner, look: Look, isDriven: boolean): Rig {
  return joined(
    strut(corner, look),
    lowerArm(corner, look),
    trackRod(corner),
    ...(isDriven ? [driveShaft(corner)] : []),
  );
}

/** The model of a suspension part, in the vehicle's space, with the linkage that keeps it on the hubs. */
export function suspension(vehicle: Underpinnings, { kind, liftMm = 0, reservoirs }: SuspensionStyle) {
  const { chassis, driven, output, driveline = () => [] } = vehicle;
  const look = kind === 'truck' && liftMm > 0 ? { ...LOOKS.truck, spring: LOOKS.sport.spring } : LOOKS[kind];
  const axles = (['front', 'rear'] as const).map((end) => {
    const layout = vehicle[end];
    const corner = cornerOf(chassis, chassis[end], layout === 'live' ? REAR_AXLE : layout, liftMm);
    const links = layout === 'live' ? liveAxle(corner, look) : independent(corner, look, driven.includes(end));
    const port = offset(corner.top, layout === 'live' ? [-100, -125, 190] : [-10, -50, 0]);
    const extras = { joints: [], model: () => (reservoirs ? onJoint('Rod', reservoir(port, reservoirs)) : []) };
    return onAxle(joined(links, extras), corner.hub, end, chassis[end].z * 1000);
  });
  const differential: Vector = [0, chassis.tyreDiameterMm / 2 - liftMm, chassis.rear.z * 1000];
  return rigged(joined(...(output ? [propellerShaft(output, differential)] : []), fixed(driveline), ...axles));
}

/** The variables of an adjustable suspension. A negative ride is lower, and a negative camber leans the wheel in. */
export function adjustments(
  rideMm: Pick<RangeVariable, 'min' | 'max' | 'default'>,
  mostCamberDeg: number,
): RangeVariable[] {
  const ride = { unit: 'mm', step: 5, ...rideMm };
  const camber = { unit: '°', step: 0.5, min: mostCamberDeg, max: 0, default: -1 };
  return [
    { name: 'rideFrontMm', label: 'Front ride height', ...ride },
    { name: 'rideRearMm', label: 'Rear ride height', ...ride },
    { name: 'camberFrontDeg', label: 'Front camber', ...camber },
    { name: 'camberRearDeg', label: 'Rear camber', ...camber },
  ];
}

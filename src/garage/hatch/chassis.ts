import type { Vector } from '../../catalog/schema.ts';
import { type Chassis, hubHeight } from '../kit/chassis.ts';
import type { Frame } from '../kit/ports.ts';

export const HATCH_CHASSIS: Chassis = {
  front: { z: 1.27, hubX: 0.822, fenderMm: 82, strutMm: 171, archMm: 380, wellX: 0.495 },
  rear: { z: -1.33, hubX: 0.826, fenderMm: 86, strutMm: 182, archMm: 380, wellX: 0.53 },
  steering: { lockDeg: 35, axisMm: 65 },
  bump: { travelMm: 50, camberDegPerMm: 0.035 },
  tyreDiameterMm: 637.2,
  hub: { boltCount: 5, boltCircleMm: 112, boreMm: 57.1 },
};

export const AXLES = [HATCH_CHASSIS.front, HATCH_CHASSIS.rear];
export const HUB_Y = hubHeight(HATCH_CHASSIS);
/** The radius of the wheel openings in the standard fenders. */
export const ARCH_RADIUS = 0.352;
/** The origin of the driver's seat, on the cabin floor. */
export const SEAT: Vector = [0.37, 0.275, -0.2];
/** The engine and the motor lie across the car, with their final drives in line with the front axle. */
export const CRANK: Frame = { origin: [-80, 410, 1420], turn: 90 };
export const MOTOR_AXIS: Frame = { origin: [-200, 415, 1446], turn: 90 };

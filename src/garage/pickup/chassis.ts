import type { Chassis } from '../kit/chassis.ts';
import type { Frame } from '../kit/ports.ts';

/** The modelled distances from the hub's centre up to the edge of the wheel opening and to the top of the well. */
export const OPENING_MM = 480;
export const WELL_MM = 500;
/** A 4×4 needs suspension travel, so the rules reserve this much of the modelled gap. */
const BUMP_TRAVEL_MM = 70;

/** All four corners have these specs. 33″ tyres clear the well but not its lip, and 35″ tyres clear neither. */
export const CORNER_SPECS = {
  fenderMm: 125,
  strutMm: 185,
  archMm: WELL_MM - BUMP_TRAVEL_MM,
  lipMm: OPENING_MM - BUMP_TRAVEL_MM,
};

const AXLE = { ...CORNER_SPECS, hubX: 0.85 };

export const PICKUP_CHASSIS: Chassis = {
  front: { ...AXLE, z: 1.78, wellX: 0.48 },
  rear: { ...AXLE, z: -1.49, wellX: 0.62 },
  steering: { lockDeg: 35, axisMm: 60 },
  bump: { travelMm: 62, camberDegPerMm: 0 },
  tyreDiameterMm: 801.7,
  hub: { boltCount: 6, boltCircleMm: 139.7, boreMm: 106.1 },
};

/** The centre of the bellhousing face. */
export const CRANK: Frame = { origin: [0, 700, 1320], turn: 0 };

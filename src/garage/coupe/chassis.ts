import type { Chassis } from '../kit/chassis.ts';
import type { Frame } from '../kit/ports.ts';

export const COUPE_CHASSIS: Chassis = {
  front: { z: 1.36, hubX: 0.83, fenderMm: 102, strutMm: 182, archMm: 405, wellX: 0.48 },
  rear: { z: -1.32, hubX: 0.85, fenderMm: 110, strutMm: 200, archMm: 405, wellX: 0.56 },
  steering: { lockDeg: 35, axisMm: 60 },
  bump: { travelMm: 50, camberDegPerMm: 0.035 },
  tyreDiameterMm: 686.5,
  hub: { boltCount: 5, boltCircleMm: 114.3, boreMm: 66.1 },
};

/** The centre of the bellhousing face. */
export const CRANK: Frame = { origin: [0, 330, 880], turn: 0 };

/** One axle at stock ride height. Distances in mm are measured from the hub's mounting face. */
export interface Axle {
  z: number;
  /** Distance of the hub's mounting face from the centre line, in metres. */
  hubX: number;
  /** The distance out to the lip of the standard fender. */
  fenderMm: number;
  /** The distance in to the strut. */
  strutMm: number;
  /** The distance from the hub's centre up to the top of the wheel well. */
  archMm: number;
}

/** The dimensions that a vehicle's body, its running gear and the fitment rules all share. */
export interface Chassis {
  front: Axle;
  rear: Axle;
  /** The overall diameter of the stock tyre. The hubs are at half this height. */
  tyreDiameterMm: number;
  hub: { boltCount: number; boltCircleMm: number; boreMm: number };
}

export function hubHeight(chassis: Chassis): number {
  return chassis.tyreDiameterMm / 2000;
}

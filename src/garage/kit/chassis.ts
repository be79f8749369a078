/** One axle at stock ride height. Distances in mm are measured from the hub's mounting face. */
export interface Axle {
  z: number;
  /** Distance of the hub's mounting face from the centre line, in metres. */
  hubX: number;
  /** Outward, to the lip of the standard fender. */
  fenderMm: number;
  /** Inward, to the strut. */
  strutMm: number;
  /** From the hub's centre up to the top of the wheel well. */
  archMm: number;
}

/** The hard points that a vehicle's body, its running gear and the fit rules all take their numbers from. */
export interface Chassis {
  front: Axle;
  rear: Axle;
  /** Overall diameter of the stock tyre. The hubs stand at half of it. */
  tyreDiameterMm: number;
  hub: { boltCount: number; boltCircleMm: number; boreMm: number };
}

export function hubHeight(chassis: Chassis): number {
  return chassis.tyreDiameterMm / 2000;
}

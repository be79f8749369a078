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
  /** Distance of the wheel well's inner wall from the centre line, in metres. */
  wellX: number;
}

/** The dimensions that a vehicle's body, its running gear and the fitment rules all share. */
export interface Chassis {
  front: Axle;
  rear: Axle;
  /** The angle of the front wheels at full lock, and the distance from their hub faces in to the steering axis. */
  steering: { lockDeg: number; axisMm: number };
  /** The travel from stock ride height to the bump stops, and the negative camber that each millimetre adds. */
  bump: { travelMm: number; camberDegPerMm: number };
  /** The overall diameter of the stock tyre. The hubs are at half this height. */
  tyreDiameterMm: number;
  hub: { boltCount: number; boltCircleMm: number; boreMm: number };
}

export function hubHeight(chassis: Chassis): number {
  return chassis.tyreDiameterMm / 2000;
}

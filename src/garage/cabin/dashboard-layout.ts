import type { Vector } from '../../catalog/schema.ts';

/** A cabin's hard points, in the vehicle's space. */
export interface DashboardLayout {
  /** The width between the door cards. */
  width: number;
  /** The windscreen's base on the centre line, and how much further back and lower it is at the dashboard's ends. */
  cowl: { y: number; z: number; sweep: number; drop?: number };
  /** The origin of the driver's seat. */
  seat: Vector;
  /** The console stands on the floor, covers a tunnel of this size and runs back to `endZ`. */
  tunnel: { halfWidth: number; top: number; endZ: number };
}

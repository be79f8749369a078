import type { Vector } from '../../catalog/schema.ts';

/**
 * The one driving position that seats, dashboards and drivers share. Seat space has its origin on the floor under the
 * hip point and faces +Z.
 */
export const DRIVING_POSITION = {
  hip: [0, 0.19, 0] as Vector,
  /** The left heel. */
  heel: [0.11, 0.03, 0.86] as Vector,
  eyes: [0, 0.86, -0.12] as Vector,
  /** This is within reach of a driver who leans on the backrest and has bent elbows. */
  wheelCentre: [0, 0.585, 0.47] as Vector,
  /** The top of the wheel leans this far away from the driver. */
  wheelTiltDegrees: 20,
  /** The distance from the wheel's centre to the middle of the rim, where the hands go. */
  gripRadius: 0.17,
  /** The point where the shoulder straps wrap round a roll cage's bar. */
  harnessBar: [0, 0.64, -0.47] as Vector,
};

/** Converts a point from seat space to the space of a vehicle whose seat is at `seat`. */
export function fromSeat(seat: Vector, [x, y, z]: Vector): Vector {
  return [seat[0] + x, seat[1] + y, seat[2] + z];
}

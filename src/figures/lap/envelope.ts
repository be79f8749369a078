/** Tabulates what a car can do over its range of speeds, so that each step of a lap only looks it up. */
import { combinedKg } from '../loads.ts';
import {
  brakeKg,
  DRIVER_KG,
  GRAVITY,
  pullOf,
  resistanceN,
  topSpeedKmh,
  type BrakeNm,
  type Car,
} from '../performance.ts';
import { gripOf, type Handling } from './handling.ts';
import type { Envelope } from './solver.ts';

export interface LapCar {
  car: Car;
  handling: Handling;
  brakeNm: BrakeNm;
}

/** Grip changes smoothly with the square of the speed. The engine's pull has a step at each shift, and needs more rows. */
const GRIP_ROWS = 6;
const PULL_ROWS = 240;

/** Reads a table at a share of its range, between its rows. */
function lookUp(table: readonly number[], share: number): number {
  const place = share * (table.length - 1);
  const row = Math.min(Math.floor(place), table.length - 2);
  const low = table[row] ?? 0;
  return low + ((table[row + 1] ?? 0) - low) * (place - row);
}

/**
 * Returns the acceleration in the best gear at equal steps of speed. The time of a shift is spread over the gear that
 * follows it, so that a lap time has no jump where one more shift fits into a straight.
 */
function pullTable(car: Car, topSpeed: number): number[] {
  const pullIn = pullOf(car);
  const gears: number[][] = [[]];
  for (let row = 0; row <= PULL_ROWS; row++) {
    // The top speed may be the redline, which rounding must not pass.
    const speed = Math.min(row / PULL_ROWS, 0.9999) * topSpeed;
    const gearAtLimit = (gear: number) => pullIn(gear, speed) === -Infinity && gear + 1 < car.ratios.length;
    while (pullIn(gears.length, speed) > pullIn(gears.length - 1, speed) || gearAtLimit(gears.length - 1))
      gears.push([]);
    gears.at(-1)?.push(Math.max(0, pullIn(gears.length - 1, speed)));
  }
  return gears.flatMap((pulls, gear) => {
    const shiftSPerSpeed = gear > 0 ? car.shiftS / ((pulls.length / PULL_ROWS) * topSpeed) : 0;
    return pulls.map((pull) => pull / (1 + pull * shiftSPerSpeed));
  });
}

export function envelopeOf({ car, handling, brakeNm }: LapCar, roughness?: number): Envelope {
  const [grip, topSpeed] = [gripOf(handling, roughness), topSpeedKmh(car) / 3.6];
  const speeds = Array.from({ length: GRIP_ROWS + 1 }, (_, row) => topSpeed * Math.sqrt(row / GRIP_ROWS));
  const table = (inG: (speed: number, row: number) => number) => speeds.map((speed, row) => inG(speed, row) * GRAVITY);
  const brakes = { front: brakeKg(car.front, brakeNm.front), rear: brakeKg(car.rear, brakeNm.rear) };

  const pull = pullTable(car, topSpeed);
  const resistance = speeds.map((speed) => resistanceN(car, speed) / (combinedKg(car) + DRIVER_KG));
  const cornering = table((speed) => grip.corneringG(speed));
  const traction = table((speed) => grip.drivingG(speed, car.driven, 0));
  const tractionInCorner = table((speed, row) => grip.drivingG(speed, car.driven, (cornering[row] ?? 0) / GRAVITY));
  const braking = table((speed) => grip.brakingG(speed, brakes));
  const locking = table((speed) => grip.brakingG(speed, { front: Infinity, rear: Infinity }));
  /** The friction ellipse: the share of the tyres' grip that cornering leaves. */
  const left = (used: number) => Math.sqrt(1 - used * used);

  return {
    topSpeed,
    cornering: (speed) => lookUp(cornering, (speed / topSpeed) ** 2),
    cornerSpeed(curvature) {
      const neededPerRow = (curvature * topSpeed ** 2) / GRIP_ROWS;
      const row = cornering.findIndex((held, at) => at > 0 && held < at * neededPerRow);
      if (row < 0) return topSpeed;
      const spare = (cornering[row - 1] ?? 0) - (row - 1) * neededPerRow;
      const lacking = row * neededPerRow - (cornering[row] ?? 0);
      return topSpeed * Math.sqrt((row - 1 + spare / (spare + lacking)) / GRIP_ROWS);
    },
    acceleration(speed, used) {
      const share = (speed / topSpeed) ** 2;
      const held = lookUp(traction, share) * (1 - used) + lookUp(tractionInCorner, share) * used;
      return Math.min(lookUp(pull, speed / topSpeed), held * left(used) - lookUp(resistance, share));
    },
    deceleration(speed, used) {
      const share = (speed / topSpeed) ** 2;
      return Math.min(lookUp(braking, share), lookUp(locking, share) * left(used)) + lookUp(resistance, share);
    },
  };
}

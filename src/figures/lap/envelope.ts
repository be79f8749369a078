/** Tabulates what a car can do over its range of speeds, so that each step of a lap only looks it up. */
import { combinedKg } from '../car/loads.ts';
import {
  brakeKg,
  DRIVER_KG,
  GRAVITY,
  pullOf,
  resistanceN,
  topSpeedKmh,
  type BrakeNm,
  type Car,
} from '../car/performance.ts';
import { gripOf, type Handling } from './handling.ts';
import type { Envelope } from './solver.ts';

export interface LapCar {
  car: Car;
  handling: Handling;
  brakeNm: BrakeNm;
}

/** Grip is tabulated every 5 m/s, in at most this many rows. The engine's pull has a step at each shift, and needs more. */
const GRIP_STEP = 5;
const MOST_GRIP_ROWS = 40;
const PULL_ROWS = 240;
const SHIFT_SPREAD = 0.1;

/** Reads a table between its rows. */
function lookUp(table: readonly number[], place: number): number {
  const row = Math.min(Math.floor(place), table.length - 2);
  const low = table[row] ?? 0;
  return low + ((table[row + 1] ?? 0) - low) * (place - row);
}

/**
 * Returns, at equal steps of speed, the acceleration in the best gear and the seconds that shifting adds to each m/s. A
 * shift is spread over the speeds around it, so that a lap time has no jump where one more shift fits into a straight.
 */
function gearTables(car: Car, topSpeed: number) {
  const pullIn = pullOf(car);
  const [pull, shifting] = [[] as number[], Array<number>(PULL_ROWS + 1).fill(0)];
  for (let row = 0, gear = 0; row <= PULL_ROWS; row++) {
    // The top speed may be the redline, which rounding must not pass.
    const speed = Math.min(row / PULL_ROWS, 0.9999) * topSpeed;
    const gearBefore = gear;
    while (gear + 1 < car.ratios.length && pullIn(gear + 1, speed) >= pullIn(gear, speed)) gear++;
    pull.push(Math.max(0, pullIn(gear, speed)));
    if (gear === gearBefore || row === 0) continue;
    const reach = Math.ceil(row * SHIFT_SPREAD);
    for (let other = row - reach; other < Math.min(row + reach, shifting.length); other++)
      shifting[other] = (shifting[other] ?? 0) + (car.shiftS * PULL_ROWS) / (2 * reach * topSpeed);
  }
  return { pull, shifting };
}

export function envelopeOf({ car, handling, brakeNm }: LapCar, roughness?: number): Envelope {
  const [grip, topSpeed] = [gripOf(handling, roughness), topSpeedKmh(car) / 3.6];
  const step = Math.max(GRIP_STEP, topSpeed / MOST_GRIP_ROWS);
  const speeds = Array.from({ length: Math.ceil(topSpeed / step) + 1 }, (_, row) => row * step);
  const table = (inG: (speed: number, row: number) => number) => speeds.map((speed, row) => inG(speed, row) * GRAVITY);
  const brakes = { front: brakeKg(car.front, brakeNm.front), rear: brakeKg(car.rear, brakeNm.rear) };

  const { pull, shifting } = gearTables(car, topSpeed);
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
    cornering: (speed) => lookUp(cornering, speed / step),
    cornerSpeed(curvature) {
      const row = cornering.findIndex((held, at) => held < curvature * (at * step) ** 2);
      if (row < 1) return topSpeed;
      // Between two rows the grip is a straight line, which meets curvature × speed² at the root of a quadratic.
      const slope = ((cornering[row] ?? 0) - (cornering[row - 1] ?? 0)) / step;
      const atRest = (cornering[row] ?? 0) - slope * row * step;
      return Math.min(topSpeed, (slope + Math.sqrt(slope ** 2 + 4 * curvature * atRest)) / (2 * curvature));
    },
    acceleration(speed, used) {
      const [row, gearRow] = [speed / step, (speed / topSpeed) * PULL_ROWS];
      const held = lookUp(traction, row) * (1 - used) + lookUp(tractionInCorner, row) * used;
      const gain = Math.min(lookUp(pull, gearRow), held * left(used) - lookUp(resistance, row));
      return gain / (1 + Math.max(0, gain) * lookUp(shifting, gearRow));
    },
    deceleration(speed, used) {
      const row = speed / step;
      return Math.min(lookUp(braking, row), lookUp(locking, row) * left(used)) + lookUp(resistance, row);
    },
  };
}

import { peakTorque, torqueAt, type Engine } from './engine.ts';
import { axleLoadsKg, combinedKg, trailerBrakingKg, type Masses } from './loads.ts';

/** The constants of the model. They are the same for every vehicle. */
const AIR_DENSITY = 1.2;
export const GRAVITY = 9.81;
const ROLLING_RESISTANCE = 0.012;
const DRIVETRAIN_EFFICIENCY = 0.88;
export const DRIVER_KG = 75;
/** The rotating inertia of the wheels and of the geared engine, as fractions of the car's mass. */
const WHEEL_INERTIA = 0.04;
const ENGINE_INERTIA = 0.0008;
export const HUNDRED = 100 / 3.6;
const STEPS = 100;
const QUARTER_MILE_M = 402.336;

export interface Axle {
  tyreDiameterMm: number;
  /** The tyres' coefficient of friction. */
  grip: number;
  /** The area times the coefficient of the downforce on this axle. Lift is negative. */
  downforceM2?: number;
}

export interface Chassis extends Masses {
  cgHeightM: number;
  front: Axle;
  rear: Axle;
}

export interface Car extends Chassis {
  engine: Engine;
  ratios: readonly number[];
  finalDrive: number;
  shiftS: number;
  driven: 'front' | 'rear' | 'all';
  dragAreaM2: number;
  limiterKmh?: number;
}

/** Returns the downforce on an axle at a speed in m/s, as the mass whose weight it equals. */
export function downforceKg({ downforceM2 = 0 }: Axle, speed: number): number {
  return (AIR_DENSITY * downforceM2 * speed ** 2) / 2 / GRAVITY;
}

/** Returns the loads on the axles at a speed, with the driver and the downforce. */
export function loadsAt(chassis: Chassis, speed: number) {
  const { front, rear } = axleLoadsKg(chassis, DRIVER_KG);
  return {
    front: Math.max(0, front + downforceKg(chassis.front, speed)),
    rear: Math.max(0, rear + downforceKg(chassis.rear, speed)),
  };
}

export function resistanceN(car: Car, speed: number): number {
  const loadKg = combinedKg(car) + DRIVER_KG + downforceKg(car.front, speed) + downforceKg(car.rear, speed);
  return (AIR_DENSITY * car.dragAreaM2 * speed ** 2) / 2 + ROLLING_RESISTANCE * loadKg * GRAVITY;
}

/** Returns crankshaft radians per metre of road. Torque times this is the force at the tyres, before losses. */
function gearing(car: Car, ratio: number): number {
  return (ratio * car.finalDrive) / ((car.driven === 'front' ? car.front : car.rear).tyreDiameterMm / 2000);
}

const rpmAt = (speed: number, geared: number) => (speed * geared * 30) / Math.PI;

/** Returns the lowest of three speeds: where drag matches power, the redline in the best gear, and the limiter. */
export function topSpeedKmh(car: Car): number {
  let best = 0;
  for (const ratio of car.ratios.toReversed()) {
    const geared = gearing(car, ratio);
    const redline = car.engine.redlineRpm / rpmAt(1, geared);
    const pulls = (speed: number) =>
      torqueAt(car.engine, rpmAt(speed, geared)) * geared * DRIVETRAIN_EFFICIENCY >= resistanceN(car, speed);
    let [low, high] = [redline, redline];
    while (low > Math.max(best, 1) && !pulls(low)) [low, high] = [low * 0.95, low];
    if (!pulls(low)) continue;
    while (high - low > 0.005)
      [low, high] = pulls((low + high) / 2) ? [(low + high) / 2, high] : [low, (low + high) / 2];
    best = Math.max(best, low);
  }
  return Math.min(best * 3.6, car.limiterKmh ?? Infinity);
}

/** Returns the highest acceleration that the driven tyres allow, including weight transfer to the rear. */
function gripLimit(car: Car, speed: number): number {
  const { driven, front, rear, cgHeightM, wheelbaseM } = car;
  const [loads, mass] = [loadsAt(car, speed), combinedKg(car) + DRIVER_KG];
  const transfer = ((car.massKg + DRIVER_KG) / mass) * (cgHeightM / wheelbaseM);
  const [frontGrip, rearGrip] = [driven === 'rear' ? 0 : front.grip, driven === 'front' ? 0 : rear.grip];
  const limit =
    (frontGrip * loads.front + rearGrip * loads.rear) / mass / Math.max(1 - (rearGrip - frontGrip) * transfer, 0.1);
  return Math.min(limit, (Math.max(frontGrip, rearGrip) * (loads.front + loads.rear)) / mass) * GRAVITY;
}

/**
 * Returns a function that gives the acceleration in a gear, less resistance, if the tyres hold. In first gear the clutch
 * slips until the engine turns at `launchRpm`.
 */
export function pullOf(car: Car, launchRpm = 0): (gear: number, speed: number) => number {
  const mass = combinedKg(car) + DRIVER_KG;
  return (gear, speed) => {
    const ratio = car.ratios[gear];
    if (ratio === undefined) return -Infinity;
    const geared = gearing(car, ratio);
    const rpm = rpmAt(speed, geared);
    if (rpm > car.engine.redlineRpm) return -Infinity;
    const push = torqueAt(car.engine, gear === 0 ? Math.max(rpm, launchRpm) : rpm) * geared * DRIVETRAIN_EFFICIENCY;
    const inertia = 1 + WHEEL_INERTIA + ENGINE_INERTIA * (ratio * car.finalDrive) ** 2;
    return (push - resistanceN(car, speed)) / (mass * inertia);
  };
}

/**
 * Simulates a run from rest through the gears, in equal steps of speed. It ends at the target, once it has covered
 * `mostMetres`, or where the car gains no more speed.
 */
function runTo(car: Car, target: number, steps: number, mostMetres = Infinity) {
  const [pull, mass] = [pullOf(car, peakTorque(car.engine).rpm), combinedKg(car) + DRIVER_KG];
  const [gripAtRest, gripAtTarget] = [gripLimit(car, 0), gripLimit(car, target)];
  let [seconds, metres, gear, step] = [0, 0, 0, 0];
  for (; step < steps && metres < mostMetres; step++) {
    const speed = ((step + 0.5) / steps) * target;
    const mostByGrip =
      gripAtRest + (gripAtTarget - gripAtRest) * (speed / target) ** 2 - resistanceN(car, speed) / mass;
    const accelerationIn = (other: number) => Math.min(pull(other, speed), mostByGrip);
    const before = seconds;
    for (; accelerationIn(gear + 1) > accelerationIn(gear); gear++) seconds += step > 0 ? car.shiftS : 0;
    const acceleration = accelerationIn(gear);
    if (acceleration > 0) seconds += target / steps / acceleration;
    metres += (seconds - before) * speed;
    if (acceleration <= 0) break;
  }
  return { seconds, metres, speed: (step / steps) * target };
}

/** Returns `undefined` if the car cannot reach the speed. */
export function secondsToReach(car: Car, kmh: number): number | undefined {
  const { seconds, speed } = runTo(car, kmh / 3.6, STEPS);
  return speed < kmh / 3.6 || (car.limiterKmh ?? Infinity) < kmh ? undefined : seconds;
}

export function zeroToHundredS(car: Car): number | undefined {
  return secondsToReach(car, 100);
}

/** Returns the time for a quarter mile from rest. A car that reaches its top speed on the way holds it. */
export function quarterMileS(car: Car): number {
  const { seconds, metres, speed } = runTo(car, topSpeedKmh(car) / 3.6, 4 * STEPS, QUARTER_MILE_M);
  return seconds + (QUARTER_MILE_M - metres) / speed;
}

export type BrakeNm = Record<'front' | 'rear', number>;

/** Returns the force of an axle's two brakes at the road, as the mass whose weight it equals. */
export function brakeKg({ tyreDiameterMm }: Axle, torqueNm: number): number {
  return (2 * torqueNm) / (tyreDiameterMm / 2000) / GRAVITY;
}

/**
 * Returns the deceleration in g. Each axle is limited by its tyres or its two brakes, whichever is weaker. A trailer adds
 * its mass and its own brakes.
 */
function slowingG(chassis: Chassis, brakeNm: BrakeNm, speed: number): number {
  const loads = loadsAt(chassis, speed);
  const forceOf = (axle: 'front' | 'rear', loadKg: number) =>
    Math.min(chassis[axle].grip * loadKg, brakeKg(chassis[axle], brakeNm[axle]));
  let slowing = 0;
  // Braking moves weight to the front, which changes the braking force. A few iterations converge.
  for (let round = 0; round < 8; round++) {
    const movedKg = Math.min(loads.rear, slowing * pitchKg(chassis));
    const ownForce = forceOf('front', loads.front + movedKg) + forceOf('rear', loads.rear - movedKg);
    slowing = (ownForce + trailerBrakingKg(chassis)) / (combinedKg(chassis) + DRIVER_KG);
  }
  return slowing;
}

/** Returns the load that moves from one axle to the other at an acceleration of 1 g. */
export function pitchKg({ massKg, cgHeightM, wheelbaseM }: Chassis): number {
  return ((massKg + DRIVER_KG) * cgHeightM) / wheelbaseM;
}

/** Returns the stopping distance from 100 km/h. Downforce fades as the car slows, so it is summed over bands of energy. */
export function brakingM(chassis: Chassis, brakeNm: BrakeNm): number {
  const bands = (chassis.front.downforceM2 ?? 0) || (chassis.rear.downforceM2 ?? 0) ? 4 : 1;
  let metres = 0;
  for (let band = 0.5; band < bands; band++)
    metres += HUNDRED ** 2 / bands / (2 * slowingG(chassis, brakeNm, HUNDRED * Math.sqrt(band / bands)) * GRAVITY);
  return metres;
}

import { peakTorque, torqueAt, type Engine } from './engine.ts';
import { axleLoadsKg, combinedKg, trailerBrakingKg, type Masses } from './loads.ts';

/** The constants of the model. They are the same for every vehicle. */
const AIR_DENSITY = 1.2;
const GRAVITY = 9.81;
const ROLLING_RESISTANCE = 0.012;
const DRIVETRAIN_EFFICIENCY = 0.88;
export const DRIVER_KG = 75;
/** The rotating inertia of the wheels and of the geared engine, as fractions of the car's mass. */
const WHEEL_INERTIA = 0.04;
const ENGINE_INERTIA = 0.0008;
const HUNDRED = 100 / 3.6;
const STEPS = 100;

export interface Axle {
  tyreDiameterMm: number;
  /** The tyres' coefficient of friction. */
  grip: number;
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

function resistanceN(car: Car, speed: number): number {
  return (AIR_DENSITY * car.dragAreaM2 * speed ** 2) / 2 + ROLLING_RESISTANCE * (combinedKg(car) + DRIVER_KG) * GRAVITY;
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
function gripLimit(car: Car): number {
  const { driven, front, rear, cgHeightM, wheelbaseM } = car;
  const [loads, mass] = [axleLoadsKg(car, DRIVER_KG), combinedKg(car) + DRIVER_KG];
  const transfer = ((car.massKg + DRIVER_KG) / mass) * (cgHeightM / wheelbaseM);
  const [frontGrip, rearGrip] = [driven === 'rear' ? 0 : front.grip, driven === 'front' ? 0 : rear.grip];
  const limit =
    (frontGrip * loads.front + rearGrip * loads.rear) / mass / Math.max(1 - (rearGrip - frontGrip) * transfer, 0.1);
  return Math.min(limit, (Math.max(frontGrip, rearGrip) * (loads.front + loads.rear)) / mass) * GRAVITY;
}

/**
 * Simulates a run through the gears, starting with the clutch slipping at peak torque. Returns `undefined` if the car
 * cannot reach the speed.
 */
export function secondsToReach(car: Car, kmh: number): number | undefined {
  const target = kmh / 3.6;
  const mass = combinedKg(car) + DRIVER_KG;
  const launchRpm = peakTorque(car.engine).rpm;
  const mostByGrip = gripLimit(car);
  const accelerationIn = (gear: number, speed: number) => {
    const ratio = car.ratios[gear];
    if (ratio === undefined) return -Infinity;
    const geared = gearing(car, ratio);
    const rpm = rpmAt(speed, geared);
    if (rpm > car.engine.redlineRpm) return -Infinity;
    const push = torqueAt(car.engine, gear === 0 ? Math.max(rpm, launchRpm) : rpm) * geared * DRIVETRAIN_EFFICIENCY;
    const inertia = 1 + WHEEL_INERTIA + ENGINE_INERTIA * (ratio * car.finalDrive) ** 2;
    return Math.min((push - resistanceN(car, speed)) / (mass * inertia), mostByGrip - resistanceN(car, speed) / mass);
  };

  let [seconds, gear] = [0, 0];
  for (let step = 0; step < STEPS; step++) {
    const speed = ((step + 0.5) / STEPS) * target;
    for (; accelerationIn(gear + 1, speed) > accelerationIn(gear, speed); gear++) seconds += step > 0 ? car.shiftS : 0;
    const acceleration = accelerationIn(gear, speed);
    if (acceleration <= 0) return undefined;
    seconds += target / STEPS / acceleration;
  }
  return (car.limiterKmh ?? Infinity) < kmh ? undefined : seconds;
}

export function zeroToHundredS(car: Car): number | undefined {
  return secondsToReach(car, 100);
}

/**
 * Returns the stopping distance from 100 km/h. Each axle is limited by its tyres or its two brakes, whichever is
 * weaker. A trailer adds its mass and its own brakes.
 */
export function brakingM(chassis: Chassis, brakeNm: { front: number; rear: number }): number {
  const loads = axleLoadsKg(chassis, DRIVER_KG);
  const weight = (combinedKg(chassis) + DRIVER_KG) * GRAVITY;
  const forceOf = (axle: 'front' | 'rear', loadKg: number) =>
    Math.min(chassis[axle].grip * loadKg * GRAVITY, (2 * brakeNm[axle]) / (chassis[axle].tyreDiameterMm / 2000));
  let slowingG = 0;
  // Braking moves weight to the front, which changes the braking force. A few iterations converge.
  for (let round = 0; round < 8; round++) {
    const movedKg = Math.min(
      loads.rear,
      ((chassis.massKg + DRIVER_KG) * slowingG * chassis.cgHeightM) / chassis.wheelbaseM,
    );
    const ownForce = forceOf('front', loads.front + movedKg) + forceOf('rear', loads.rear - movedKg);
    slowingG = (ownForce + trailerBrakingKg(chassis) * GRAVITY) / weight;
  }
  return HUNDRED ** 2 / (2 * slowingG * GRAVITY);
}

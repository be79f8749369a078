/** The grip of four tyres, as load moves between them, as they lean, and as the springs follow the road or fail to. */
import { combinedKg, trailerBrakingKg } from '../car/loads.ts';
import {
  downforceKg,
  DRIVER_KG,
  GRAVITY,
  HUNDRED,
  loadsAt,
  pitchKg,
  type Car,
  type Chassis,
} from '../car/performance.ts';

export interface AxleSetup {
  trackMm: number;
  /** The width of each tyre that bears on the road. Without it, load and lean cost no grip. */
  treadMm: number | undefined;
  camberDeg: number;
  /** How far a tyre's own flex leans it in a corner. */
  leanDegPerG: number;
  /** The travel left to the bump stops. It is negative if the axle is lowered further than that. */
  travelMm: number | undefined;
}

export interface Handling {
  chassis: Chassis;
  front: AxleSetup;
  rear: AxleSetup;
  /** The natural frequency of the body on its springs. Without it, the body does not roll and bumps cost no grip. */
  springHz: number | undefined;
  /** Scales what bumps cost. Better dampers make it less than 1. */
  harshness: number;
  /** The front axle's share of the load that moves outward in a corner. */
  frontRollShare: number;
  /** The share of the rear tyres' grip that a driver leaves unused at 100 km/h, since a slide at speed cannot be caught. */
  rearReserve: number;
  /** The most torque that the differential gives one wheel, as a multiple of the other's. An open one has 1. */
  torqueBias: number;
}

/** A tyre has its stated grip under this load for each millimetre of tread. Twice the load loses a seventh of that. */
const RATED_KG_PER_MM = 1.6;
const LOAD_SENSITIVITY = 0.2;
/** The grip that is lost for the square of each degree between a tyre and the road, for each millimetre of tread. */
const LEAN_LOSS = 1.4e-5;
/** The share of the roll on bare springs that reaches the tyres as lean, past the anti-roll bars and the linkage. */
const ROLL_AS_LEAN = 0.45;
/** On an ordinary circuit, bumps cost this much grip times the square of the springs' frequency. */
const BUMP_LOSS = 0.004;
/** Bumps use this much travel at 1 Hz, and less on stiffer springs. */
const BUMP_MM = 45;
/** The grip that is lost for the square of each millimetre of travel that is missing. */
const BOTTOMING_LOSS = 2.5e-5;
/** A locking differential resists turning, which costs the front tyres this much for each step of its torque bias. */
const LOCK_LOSS = 0.002;
const ROUNDS = 5;

/** Returns a function that gives the force of an axle's two tyres. Loads and forces are the masses whose weights they equal. */
function axleOf(handling: Handling, name: 'front' | 'rear', roughness: number) {
  const { chassis, springHz = 0, harshness, frontRollShare } = handling;
  const { trackMm, treadMm, camberDeg, leanDegPerG, travelMm = Infinity } = handling[name];
  const standingKg = loadsAt(chassis, 0)[name];
  const sagM = springHz && GRAVITY / (2 * Math.PI * springHz) ** 2;
  const rollDegPerG = ((sagM * chassis.cgHeightM) / (trackMm / 2000) ** 2) * (180 / Math.PI);
  const rollShare = name === 'front' ? frontRollShare : 1 - frontRollShare;
  const outwardKgPerG = (rollShare * (chassis.massKg + DRIVER_KG) * chassis.cgHeightM) / (trackMm / 1000);

  const tyreKg = (loadKg: number, leanDeg: number) =>
    treadMm
      ? (loadKg * (1 + LOAD_SENSITIVITY)) /
        (1 + (LOAD_SENSITIVITY * loadKg) / (RATED_KG_PER_MM * treadMm)) /
        (1 + LEAN_LOSS * treadMm * leanDeg ** 2)
      : loadKg;
  const gripAt = (speed: number) => {
    if (!springHz) return chassis[name].grip;
    const usedMm = (roughness * BUMP_MM) / springHz + (1000 * sagM * downforceKg(chassis[name], speed)) / standingKg;
    const bumps = roughness * harshness * BUMP_LOSS * springHz ** 2;
    return chassis[name].grip / (1 + bumps + BOTTOMING_LOSS * Math.max(0, usedMm - travelMm) ** 2);
  };
  return {
    standingKg,
    /** The outer wheel passes on at most `torqueBias` times the force of the inner one. */
    forceKg(speed: number, loadKg: number, corneringG: number, torqueBias = Infinity): number {
      const outwardKg = Math.min(loadKg / 2, corneringG * outwardKgPerG);
      const leanDeg = corneringG * (ROLL_AS_LEAN * rollDegPerG + leanDegPerG);
      const inner = tyreKg(loadKg / 2 - outwardKg, leanDeg - camberDeg);
      const outer = tyreKg(loadKg / 2 + outwardKg, leanDeg + camberDeg);
      return gripAt(speed) * (inner + (torqueBias < Infinity ? Math.min(outer, inner * torqueBias) : outer));
    },
  };
}

/** Finds the acceleration that the load which it moves allows. Each round goes only part of the way, so it cannot swing. */
function settle(start: number, allowed: (g: number) => number): number {
  let g = allowed(start);
  for (let round = 0; round < ROUNDS; round++) g = (g + 2 * allowed(g)) / 3;
  return g;
}

/** Returns the accelerations, in g, that the tyres allow at a speed in m/s. */
export function gripOf(handling: Handling, roughness = 1) {
  const { chassis, rearReserve, torqueBias } = handling;
  const [front, rear] = [axleOf(handling, 'front', roughness), axleOf(handling, 'rear', roughness)];
  const [massKg, movedKgPerG] = [combinedKg(chassis) + DRIVER_KG, pitchKg(chassis)];
  const tippingG = (handling.front.trackMm + handling.rear.trackMm) / 4000 / chassis.cgHeightM;
  return {
    /** The weaker axle limits it, unless the vehicle tips over first. */
    corneringG(speed: number): number {
      const loads = loadsAt(chassis, speed);
      const held = settle(chassis.front.grip, (g) =>
        Math.min(
          front.forceKg(speed, loads.front, g) / front.standingKg / (1 + LOCK_LOSS * (torqueBias - 1)),
          rear.forceKg(speed, loads.rear, g) / rear.standingKg / (1 + rearReserve * (speed / HUNDRED) ** 2),
        ),
      );
      return Math.min(held, (tippingG * (loads.front + loads.rear)) / (front.standingKg + rear.standingKg));
    },

    /** With four driven wheels, the differential is the rear one and the front one is open. */
    drivingG(speed: number, driven: Car['driven'], corneringG: number): number {
      const loads = loadsAt(chassis, speed);
      return settle(0, (g) => {
        const movedKg = Math.min(loads.front, g * movedKgPerG);
        const frontBias = driven === 'front' ? torqueBias : 1;
        const frontKg = driven === 'rear' ? 0 : front.forceKg(speed, loads.front - movedKg, corneringG, frontBias);
        const rearKg = driven === 'front' ? 0 : rear.forceKg(speed, loads.rear + movedKg, corneringG, torqueBias);
        return (frontKg + rearKg) / massKg;
      });
    },

    /** `brakes` are the forces that each axle's brakes can give. */
    brakingG(speed: number, brakes: Record<'front' | 'rear', number>): number {
      const loads = loadsAt(chassis, speed);
      return settle(chassis.front.grip, (g) => {
        const movedKg = Math.min(loads.rear, g * movedKgPerG);
        const frontKg = Math.min(brakes.front, front.forceKg(speed, loads.front + movedKg, 0));
        const rearKg = Math.min(brakes.rear, rear.forceKg(speed, loads.rear - movedKg, 0));
        return (frontKg + rearKg + trailerBrakingKg(chassis)) / massKg;
      });
    },
  };
}

/** The figures of a build, by name. A figure that lacks data is absent. */
import type { Value } from '../expression/value.ts';
import { peakPower, peakTorque } from './car/engine.ts';
import {
  brakingOf,
  carOf,
  chassisOf,
  engineOf,
  field,
  handlingOf,
  lapCarOf,
  massesOf,
  positive,
  trailerOf,
  type FigureInputs,
} from './inputs.ts';
import { envelopeOf } from './lap/envelope.ts';
import { gripOf } from './lap/handling.ts';
import { lineOf } from './lap/line.ts';
import { solveLap, type Lap } from './lap/solver.ts';
import { axleLoadsKg } from './car/loads.ts';
import {
  brakingM,
  downforceKg,
  HUNDRED,
  quarterMileS,
  secondsToReach,
  topSpeedKmh,
  zeroToHundredS,
} from './car/performance.ts';
import { TOWING_RATINGS, towingLoads, type Towing } from './towing.ts';

/** Functions that compute figures, by name. Expressions read the results as `figures.name`. */
export type Derived = Readonly<Record<string, (inputs: FigureInputs) => Value>>;

function from<Input>(read: (inputs: FigureInputs) => Input | undefined, derive: (input: Input) => number | undefined) {
  return (inputs: FigureInputs) => {
    const input = read(inputs);
    return input && positive(derive(input));
  };
}

export const DOWNFORCE_KMH = 200;

/** The downforce on each axle, if the catalog states it for either. */
function downforceOf(inputs: FigureInputs) {
  const chassis = chassisOf(inputs);
  if (!chassis || (chassis.front.downforceM2 ?? chassis.rear.downforceM2) === undefined) return undefined;
  const [front, rear] = [
    downforceKg(chassis.front, DOWNFORCE_KMH / 3.6),
    downforceKg(chassis.rear, DOWNFORCE_KMH / 3.6),
  ];
  return { front, rear, total: front + rear };
}

/** Where an axle has lift, there is no whole to take a share of. */
function downforceFrontPercent(inputs: FigureInputs): number | undefined {
  const { front = 0, rear = 0, total = 0 } = downforceOf(inputs) ?? {};
  return total > 0 && front >= 0 && rear >= 0 ? (100 * front) / total : undefined;
}

/** Drives a lap of the circuit with an id, or else of the first. */
function driveLap(inputs: FigureInputs, id?: Value): Lap | undefined {
  const circuit = inputs.circuits?.find((other) => id === undefined || other.id === id);
  const car = circuit && lapCarOf(inputs);
  const lap = car && solveLap(lineOf(circuit), envelopeOf(car, circuit.roughness));
  return positive(lap?.seconds) ? lap : undefined;
}

/** The built-in figures, which rules read as `figures.name`. */
export const FIGURES = {
  price: (inputs) => positive(inputs.total('price')),
  massKg: (inputs) => positive(inputs.total('massKg')),
  powerKw: from(engineOf, (engine) => peakPower(engine).value),
  torqueNm: from(engineOf, (engine) => peakTorque(engine).value),
  zeroToHundredS: from(carOf, zeroToHundredS),
  topSpeedKmh: from(carOf, topSpeedKmh),
  brakingM: from(brakingOf, ({ chassis, ...brakeNm }) => brakingM(chassis, brakeNm)),
  quarterMileS: from(carOf, quarterMileS),
  downforceKg: (inputs) => downforceOf(inputs)?.total,
  downforceFrontPercent,
  corneringG: from(handlingOf, (handling) => gripOf(handling).corneringG(HUNDRED)),
  lapS: (inputs) => driveLap(inputs)?.seconds,
} satisfies Derived;

/** Rules call this as `figures.lapOn(id)`, for the time on any circuit. */
export const LAP_FIGURES = { lapOn: (inputs) => (id) => driveLap(inputs, id)?.seconds } satisfies Derived;

/** The standing loads on the axles, without people or luggage, and the loads of towing. Rules read them as figures. */
export const AXLE_LOADS = {
  frontAxleKg: (inputs) => axleLoadOf(inputs, 'front'),
  rearAxleKg: (inputs) => axleLoadOf(inputs, 'rear'),
  towing: towingOf,
} satisfies Derived;

function towingOf(inputs: FigureInputs): Towing | undefined {
  const trailer = trailerOf(inputs);
  const ratings = Object.fromEntries(TOWING_RATINGS.map((key) => [key, positive(field(inputs, 'towing', key))]));
  return trailer && towingLoads(inputs.total('massKg') - trailer.massKg, trailer, ratings);
}

function axleLoadOf(inputs: FigureInputs, axle: 'front' | 'rear'): number | undefined {
  const masses = massesOf(inputs);
  return masses && axleLoadsKg(masses)[axle];
}

export const SIXTY_MPH_KMH = 96.56064;

/** The run that US units show in place of `zeroToHundredS`. */
export const zeroToSixtyMphS = from(carOf, (car) => secondsToReach(car, SIXTY_MPH_KMH));

export type FigureName = keyof typeof FIGURES;
export type Figures = Partial<Record<FigureName, number>>;

export function figuresOf(snapshot: { figure(name: string): Value }): Figures {
  const figures = Object.keys(FIGURES).map((name) => [name, snapshot.figure(name)]);
  return Object.fromEntries(figures.filter(([, value]) => value !== undefined));
}

/** A snapshot, as far as the figures read it. */
interface Measurable {
  /** Returns `undefined` if a value that `derive` reads cannot be worked out. */
  derive<Result>(derive: (inputs: FigureInputs) => Result): Result | undefined;
}

/**
 * Drives a build round the circuit with an id, or else round the catalog's first. Returns `undefined` if there is no such
 * circuit, or if the catalog lacks the data.
 *
 * @example
 * const { seconds, stepM, speeds } = lapOf(car.snapshot, 'fast');
 */
export function lapOf(snapshot: Measurable, circuitId?: string): Lap | undefined {
  return snapshot.derive((inputs) => driveLap(inputs, circuitId));
}

export function lapSecondsOf(snapshot: Measurable, circuitId?: string): number | undefined {
  return lapOf(snapshot, circuitId)?.seconds;
}

/** Reads a build's merged sections and named values into the performance model. A figure that lacks data is absent. */
import { index, isList, type Value } from '../expression/value.ts';
import { peakPower, peakTorque, type Engine } from './engine.ts';
import { axleLoadsKg, type Masses, type Trailer } from './loads.ts';
import { brakingM, secondsToReach, topSpeedKmh, zeroToHundredS, type Car, type Chassis } from './performance.ts';
import { TOWING_RATINGS, towingLoads, type Towing } from './towing.ts';

/** What a figure is computed from. */
export interface FigureInputs {
  /** Returns a section, merged over all the parts. */
  section(name: string): Value;
  /** Returns one of the catalog's named values, evaluated at the vehicle. */
  value(name: string): Value;
  /** Adds up the part in a slot, the parts on it and all that they carry. Without a path, that is the whole build. */
  total(total: 'price' | 'massKg', path?: string): number;
}

/** Functions that compute figures, by name. Expressions read the results as `figures.name`. */
export type Derived = Readonly<Record<string, (inputs: FigureInputs) => Value>>;

function positive(value: Value): number | undefined {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : undefined;
}

function field(inputs: Pick<FigureInputs, 'section'>, section: string, key: string): Value {
  const table = inputs.section(section);
  return typeof table === 'object' && table !== null ? index(table, key) : undefined;
}

/** Returns the fields if all of them are defined. */
function complete<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]: NonNullable<Fields[Key]> } | undefined {
  return Object.values(fields).includes(undefined) ? undefined : (fields as never);
}

export function engineOf(inputs: Pick<FigureInputs, 'section'>): Engine | undefined {
  const points = field(inputs, 'engine', 'torqueCurve');
  const scale = positive(field(inputs, 'engine', 'torqueScale')) ?? 1;
  const curve = (isList(points) ? points : [])
    .flatMap((point) =>
      isList(point) && typeof point[0] === 'number' && typeof point[1] === 'number'
        ? [[point[0], point[1] * scale] as const]
        : [],
    )
    .toSorted((first, second) => first[0] - second[0]);
  const redlineRpm = positive(field(inputs, 'engine', 'redlineRpm') ?? curve.at(-1)?.[0]);
  return redlineRpm && curve.length > 0 ? { curve, redlineRpm } : undefined;
}

const USUAL_HITCH_SHARE = 0.1;

/** The section `towing` names the slot of the trailer. Everything in that slot, and on it, is towed. */
function trailerOf(inputs: FigureInputs): Trailer | undefined {
  const slot = field(inputs, 'towing', 'slot');
  const massKg = typeof slot === 'string' && slot ? positive(inputs.total('massKg', slot)) : undefined;
  if (!massKg) return undefined;
  const [hitchShare = USUAL_HITCH_SHARE, overhangM = 0, brakingG = 0] = ['hitchShare', 'overhangM', 'brakingG'].map(
    (key) => positive(field(inputs, 'towing', key)),
  );
  return { massKg, hitchShare: Math.min(hitchShare, 1), overhangM, brakingG };
}

function massesOf(inputs: FigureInputs): Masses | undefined {
  if (!field(inputs, 'body', 'wheelbaseM')) return undefined;
  const trailer = trailerOf(inputs);
  const own = complete({
    massKg: positive(inputs.total('massKg') - (trailer?.massKg ?? 0)),
    frontShare: positive(field(inputs, 'body', 'frontShare')),
    wheelbaseM: positive(field(inputs, 'body', 'wheelbaseM')),
  });
  return own && { ...own, trailer };
}

function chassisOf(inputs: FigureInputs): Chassis | undefined {
  const axle = (name: string) =>
    complete({
      tyreDiameterMm: positive(inputs.value(`${name}TyreMm`)),
      grip: positive(inputs.value(`${name}Grip`)),
    });
  const masses = massesOf(inputs);
  if (!masses) return undefined;
  const rest = complete({
    cgHeightM: positive(field(inputs, 'body', 'cgHeightM')),
    front: axle('front'),
    rear: axle('rear'),
  });
  return rest && { ...masses, ...rest };
}

function carOf(inputs: FigureInputs): Car | undefined {
  const [chassis, ratios] = [chassisOf(inputs), field(inputs, 'gearbox', 'ratios')];
  const [drag, area] = ['dragCoefficient', 'frontalAreaM2'].map((key) => positive(field(inputs, 'body', key)));
  const drive = complete({
    engine: engineOf(inputs),
    ratios: isList(ratios) ? ratios.flatMap((ratio) => positive(ratio) ?? []) : undefined,
    finalDrive: positive(field(inputs, 'drivetrain', 'finalDrive')),
    shiftS: positive(field(inputs, 'gearbox', 'shiftS')) ?? 0,
    driven: (['front', 'rear', 'all'] as const).find((axle) => axle === field(inputs, 'drivetrain', 'driven')),
    dragAreaM2: drag && area && drag * area,
  });
  return chassis && drive && { ...chassis, ...drive, limiterKmh: positive(field(inputs, 'drivetrain', 'limiterKmh')) };
}

function from<Input>(read: (inputs: FigureInputs) => Input | undefined, derive: (input: Input) => number | undefined) {
  return (inputs: FigureInputs) => {
    const input = read(inputs);
    return input && positive(derive(input));
  };
}

function brakingOf(inputs: FigureInputs) {
  const [front, rear] = ['frontBrakeNm', 'rearBrakeNm'].map((name) => positive(inputs.value(name)));
  return complete({ chassis: chassisOf(inputs), front, rear });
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
} satisfies Derived;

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

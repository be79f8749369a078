/** Reads a build's merged sections and named values into the performance model. A figure that lacks data is absent. */
import { index, isList, type Value } from '../expression/value.ts';
import { peakPower, peakTorque, type Engine } from './engine.ts';
import { brakingM, topSpeedKmh, zeroToHundredS, type Car, type Chassis } from './performance.ts';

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

function chassisOf(inputs: FigureInputs): Chassis | undefined {
  const axle = (name: string) =>
    complete({
      tyreDiameterMm: positive(inputs.value(`${name}TyreMm`)),
      grip: positive(inputs.value(`${name}Grip`)),
    });
  const body = (key: string) => positive(field(inputs, 'body', key));
  return complete({
    massKg: positive(inputs.total('massKg')),
    frontShare: body('frontShare'),
    cgHeightM: body('cgHeightM'),
    wheelbaseM: body('wheelbaseM'),
    front: axle('front'),
    rear: axle('rear'),
  });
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

export type FigureName = keyof typeof FIGURES;
export type Figures = Partial<Record<FigureName, number>>;

export function figuresOf(snapshot: { figure(name: string): Value }): Figures {
  const figures = Object.keys(FIGURES).map((name) => [name, snapshot.figure(name)]);
  return Object.fromEntries(figures.filter(([, value]) => value !== undefined));
}

/** Reads a build's merged sections and named values into the performance model. A figure that lacks data is absent. */
import type { Derived, Reading } from '../assembly/reading.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Placed } from '../assembly/tree.ts';
import { index, isList, type Value } from '../expression/value.ts';
import { peakPower, peakTorque, type Engine } from './engine.ts';
import { brakingM, topSpeedKmh, zeroToHundredS, type Car, type Chassis } from './performance.ts';

function positive(value: Value): number | undefined {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : undefined;
}

function field(reading: Reading, section: string, key: string): Value {
  const table = reading.section(section);
  return typeof table === 'object' && table !== null ? index(table, key) : undefined;
}

/** The fields, if none of them is missing. */
function complete<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]: NonNullable<Fields[Key]> } | undefined {
  return Object.values(fields).includes(undefined) ? undefined : (fields as never);
}

export function engineOf(reading: Reading): Engine | undefined {
  const points = field(reading, 'engine', 'torqueCurve');
  const scale = positive(field(reading, 'engine', 'torqueScale')) ?? 1;
  const curve = (isList(points) ? points : [])
    .flatMap((point) =>
      isList(point) && typeof point[0] === 'number' && typeof point[1] === 'number'
        ? [[point[0], point[1] * scale] as const]
        : [],
    )
    .toSorted((first, second) => first[0] - second[0]);
  const redlineRpm = positive(field(reading, 'engine', 'redlineRpm') ?? curve.at(-1)?.[0]);
  return redlineRpm && curve.length > 0 ? { curve, redlineRpm } : undefined;
}

function chassisOf(reading: Reading, root: Placed): Chassis | undefined {
  const axle = (name: string) =>
    complete({
      tyreDiameterMm: positive(reading.value(`${name}TyreMm`, root)),
      grip: positive(reading.value(`${name}Grip`, root)),
    });
  const body = (key: string) => positive(field(reading, 'body', key));
  return complete({
    massKg: positive(field(reading, 'totals', 'massKg')),
    frontShare: body('frontShare'),
    cgHeightM: body('cgHeightM'),
    wheelbaseM: body('wheelbaseM'),
    front: axle('front'),
    rear: axle('rear'),
  });
}

function carOf(reading: Reading, root: Placed): Car | undefined {
  const [chassis, ratios] = [chassisOf(reading, root), field(reading, 'gearbox', 'ratios')];
  const [drag, area] = ['dragCoefficient', 'frontalAreaM2'].map((key) => positive(field(reading, 'body', key)));
  const drive = complete({
    engine: engineOf(reading),
    ratios: isList(ratios) ? ratios.flatMap((ratio) => positive(ratio) ?? []) : undefined,
    finalDrive: positive(field(reading, 'drivetrain', 'finalDrive')),
    shiftS: positive(field(reading, 'gearbox', 'shiftS')) ?? 0,
    driven: (['front', 'rear', 'all'] as const).find((axle) => axle === field(reading, 'drivetrain', 'driven')),
    dragAreaM2: drag && area && drag * area,
  });
  return chassis && drive && { ...chassis, ...drive, limiterKmh: positive(field(reading, 'drivetrain', 'limiterKmh')) };
}

function from<Input>(
  read: (reading: Reading, root: Placed) => Input | undefined,
  derive: (input: Input) => number | undefined,
) {
  return (reading: Reading, root: Placed) => {
    const input = read(reading, root);
    return input && positive(derive(input));
  };
}

function brakingOf(reading: Reading, root: Placed) {
  const [front, rear] = ['frontBrakeNm', 'rearBrakeNm'].map((name) => positive(reading.value(name, root)));
  return complete({ chassis: chassisOf(reading, root), front, rear });
}

/** What rules read as `figures.name`. */
export const FIGURES = {
  price: (reading) => positive(field(reading, 'totals', 'price')),
  massKg: (reading) => positive(field(reading, 'totals', 'massKg')),
  powerKw: from(engineOf, (engine) => peakPower(engine).value),
  torqueNm: from(engineOf, (engine) => peakTorque(engine).value),
  zeroToHundredS: from(carOf, zeroToHundredS),
  topSpeedKmh: from(carOf, topSpeedKmh),
  brakingM: from(brakingOf, ({ chassis, ...brakeNm }) => brakingM(chassis, brakeNm)),
} satisfies Derived;

export type FigureName = keyof typeof FIGURES;
export type Figures = Partial<Record<FigureName, number>>;

export function figuresOf(snapshot: Snapshot): Figures {
  const figures = Object.keys(FIGURES).map((name) => [name, snapshot.figure(name)]);
  return Object.fromEntries(figures.filter(([, value]) => value !== undefined));
}

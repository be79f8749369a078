/** Reads a build's merged sections and named values into the models. What lacks its data is `undefined`. */
import { index, isList, type Value } from '../expression/value.ts';
import type { Engine } from './car/engine.ts';
import type { LapCar } from './lap/envelope.ts';
import type { Handling } from './lap/handling.ts';
import type { Circuit } from './lap/line.ts';
import type { Masses, Trailer } from './car/loads.ts';
import type { Car, Chassis } from './car/performance.ts';

/** What a figure is computed from. */
export interface FigureInputs {
  /** Returns a section, merged over all the parts. */
  section(name: string): Value;
  /** Returns one of the catalog's named values, evaluated at the vehicle. */
  value(name: string): Value;
  /** Adds up the part in a slot, the parts on it and all that they carry. Without a path, that is the whole build. */
  total(total: 'price' | 'massKg', path?: string): number;
  /** The catalog's circuits. */
  circuits?: readonly Circuit[];
}

function finite(value: Value): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export function positive(value: Value): number | undefined {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : undefined;
}

export function field(inputs: Pick<FigureInputs, 'section'>, section: string, key: string): Value {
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
export function trailerOf(inputs: FigureInputs): Trailer | undefined {
  const slot = field(inputs, 'towing', 'slot');
  const massKg = typeof slot === 'string' && slot ? positive(inputs.total('massKg', slot)) : undefined;
  if (!massKg) return undefined;
  const [hitchShare = USUAL_HITCH_SHARE, overhangM = 0, brakingG = 0] = ['hitchShare', 'overhangM', 'brakingG'].map(
    (key) => positive(field(inputs, 'towing', key)),
  );
  return { massKg, hitchShare: Math.min(hitchShare, 1), overhangM, brakingG };
}

export function massesOf(inputs: FigureInputs): Masses | undefined {
  if (!field(inputs, 'body', 'wheelbaseM')) return undefined;
  const trailer = trailerOf(inputs);
  const own = complete({
    massKg: positive(inputs.total('massKg') - (trailer?.massKg ?? 0)),
    frontShare: positive(field(inputs, 'body', 'frontShare')),
    wheelbaseM: positive(field(inputs, 'body', 'wheelbaseM')),
  });
  return own && { ...own, trailer };
}

export function chassisOf(inputs: FigureInputs): Chassis | undefined {
  const axle = (name: string) => {
    const tyres = complete({
      tyreDiameterMm: positive(inputs.value(`${name}TyreMm`)),
      grip: positive(inputs.value(`${name}Grip`)),
    });
    return tyres && { ...tyres, downforceM2: finite(inputs.value(`${name}DownforceM2`)) };
  };
  const masses = massesOf(inputs);
  if (!masses) return undefined;
  const rest = complete({
    cgHeightM: positive(field(inputs, 'body', 'cgHeightM')),
    front: axle('front'),
    rear: axle('rear'),
  });
  return rest && { ...masses, ...rest };
}

export function carOf(inputs: FigureInputs): Car | undefined {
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

export function brakingOf(inputs: FigureInputs) {
  const [front, rear] = ['frontBrakeNm', 'rearBrakeNm'].map((name) => positive(inputs.value(name)));
  return complete({ chassis: chassisOf(inputs), front, rear });
}

/** Only the tracks are needed. Each other value that is absent leaves its effect out. */
export function handlingOf(inputs: FigureInputs): Handling | undefined {
  const chassis = chassisOf(inputs);
  if (!chassis) return undefined;
  const setting = (key: string) => positive(field(inputs, 'handling', key));
  const axle = (name: 'front' | 'rear') => {
    const value = (key: string) => finite(inputs.value(name + key));
    const trackMm = positive(value('TrackMm'));
    if (!trackMm) return undefined;
    return {
      trackMm,
      treadMm: positive(value('TreadMm')),
      camberDeg: value('CamberDeg') ?? 0,
      leanDegPerG: value('LeanDegPerG') ?? 0,
      travelMm: value('TravelMm'),
    };
  };
  const axles = complete({ front: axle('front'), rear: axle('rear') });
  return (
    axles && {
      ...axles,
      chassis: { ...chassis, cgHeightM: positive(inputs.value('loweredCgM')) ?? chassis.cgHeightM },
      springHz: setting('springHz'),
      harshness: setting('harshness') ?? 1,
      frontRollShare: Math.min(setting('frontRollShare') ?? chassis.frontShare, 1),
      rearReserve: setting('rearReserve') ?? 0,
      torqueBias: Math.max(setting('torqueBias') ?? 1, 1),
    }
  );
}

/** A lap uses the torque that the brakes have when they are hot, if the catalog gives it. */
export function lapCarOf(inputs: FigureInputs): LapCar | undefined {
  const brake = (axle: string) => positive(inputs.value(`${axle}HotBrakeNm`) ?? inputs.value(`${axle}BrakeNm`));
  const handling = handlingOf(inputs);
  return (
    handling &&
    complete({ handling, car: carOf(inputs), brakeNm: complete({ front: brake('front'), rear: brake('rear') }) })
  );
}

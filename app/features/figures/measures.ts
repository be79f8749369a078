import { useMemo } from 'react';
import { isCustomersOwn } from '../../../src/assembly/ownership.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { orderOf } from '../../../src/buying/order.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import { lapSecondsOf, SIXTY_MPH_KMH, zeroToSixtyMphS, type FigureName } from '../../../src/figures/figures.ts';
import { useChosenFigure } from '../../session/chosen-figure.ts';
import { useSession } from '../../session/context.tsx';
import { formatOf, useFormat, type Format } from '../../ui/format.ts';
import { US_UNITS, useUnits, type Units } from '../../ui/units.ts';

/** How a figure is shown. */
export interface Measure {
  label: string;
  unit: string;
  /** From the engine's metric value to the unit. */
  factor: number;
  /** This is 1 if more is better, -1 if less is, and 0 for the price. */
  better: number;
  /** The figure of a build, before `factor`. */
  of: (snapshot: Snapshot) => number | undefined;
  number: (value: number) => string;
  difference: (value: number, from: number) => string;
}

/** The figures that are always worked out. The others are one level down, or wait for the first picture. */
const MAIN = ['price', 'powerKw', 'torqueNm', 'massKg', 'zeroToHundredS', 'topSpeedKmh', 'brakingM'] as const;
export type MainFigureName = (typeof MAIN)[number];

const toSixtyMph = memoised((snapshot: Snapshot) => ({ seconds: snapshot.derive(zeroToSixtyMphS) }));
const lapsOf = memoised((_snapshot: Snapshot) => new Map<string, number | undefined>());

function lapOn(snapshot: Snapshot, circuit: string): number | undefined {
  const laps = lapsOf(snapshot);
  if (!laps.has(circuit)) laps.set(circuit, lapSecondsOf(snapshot, circuit));
  return laps.get(circuit);
}

/** Works out only the one figure, so that no lap is driven until one is shown. */
function figureOf(snapshot: Snapshot, name: FigureName, units: Units, circuit?: string): number | undefined {
  // A vehicle that cannot be bought here costs what its changes do.
  if (name === 'price' && isCustomersOwn(snapshot.vehicle, snapshot.index)) return orderOf(snapshot).price;
  if (name === 'lapS' && circuit) return lapOn(snapshot, circuit);
  // In the US, a car accelerates to 60 mph and brakes from it. A braking distance goes with the square of the speed.
  if (name === 'zeroToHundredS' && units === 'us') return toSixtyMph(snapshot).seconds;
  const value = snapshot.figure(name);
  if (typeof value !== 'number') return undefined;
  return name === 'brakingM' && units === 'us' ? value * (SIXTY_MPH_KMH / 100) ** 2 : value;
}

function measureIn(
  format: Format,
  label: string,
  unit: string,
  better: number,
  factor = 1,
  digits = 0,
): Omit<Measure, 'of'> {
  const rounded = (value: number) => Number((value * factor).toFixed(digits));
  return {
    label,
    unit,
    factor,
    better,
    number: (value) => format.formatNumber(value * factor, digits),
    difference: (value, from) => format.difference(rounded(value) - rounded(from), digits),
  };
}

export function measuresIn(
  units: Units,
  currency: string,
  format = formatOf(),
  circuit?: string,
): Record<FigureName, Measure> {
  const measure = measureIn.bind(undefined, format);
  const price: Omit<Measure, 'of'> = {
    ...measure('Price', '', 0),
    number: (value) => format.formatPrice(value, currency),
    difference: (value, from) => format.priceDifference(value - from, currency),
  };
  const main = {
    metric: {
      price,
      powerKw: measure('Power', 'kW', 1),
      torqueNm: measure('Torque', 'Nm', 1),
      massKg: measure('Mass', 'kg', -1),
      zeroToHundredS: measure('0–100 km/h', 's', -1, 1, 1),
      topSpeedKmh: measure('Top speed', 'km/h', 1),
      brakingM: measure('100–0 km/h', 'm', -1, 1, 1),
    },
    us: {
      price,
      powerKw: measure('Power', 'hp', 1, US_UNITS.kW[1]),
      torqueNm: measure('Torque', 'lb-ft', 1, US_UNITS.Nm[1]),
      massKg: measure('Weight', 'lb', -1, US_UNITS.kg[1]),
      zeroToHundredS: measure('0–60 mph', 's', -1, 1, 1),
      topSpeedKmh: measure('Top speed', 'mph', 1, US_UNITS['km/h'][1]),
      brakingM: measure('60–0 mph', 'ft', -1, US_UNITS.m[1]),
    },
  }[units];
  const { unit, factor } = main.massKg;
  const measures = {
    ...main,
    lapS: measure('Lap time', 's', -1, 1, 2),
    quarterMileS: measure('Quarter mile', 's', -1, 1, 2),
    corneringG: measure('Cornering grip', 'g', 1, 1, 2),
    downforceKg: measure('Downforce', unit, 1, factor),
    downforceFrontPercent: measure('Aero balance', '% front', 0),
  };
  const entries = Object.entries(measures).map(([name, shown]) => [
    name,
    { ...shown, of: (snapshot: Snapshot) => figureOf(snapshot, name as FigureName, units, circuit) },
  ]);
  return Object.fromEntries(entries);
}

/** Every figure, with the lap time on the chosen circuit. */
export function useAllMeasures(): Record<FigureName, Measure> {
  const [units, format, { currency }] = [useUnits(), useFormat(), useSession().catalog];
  const { circuit } = useChosenFigure();
  return useMemo(() => measuresIn(units, currency, format, circuit), [units, currency, format, circuit]);
}

/** The main figures, in the order of the strip. */
export function useMeasures(): Record<MainFigureName, Measure> {
  const all = useAllMeasures();
  return useMemo(() => Object.fromEntries(MAIN.map((name) => [name, all[name]])) as typeof all, [all]);
}

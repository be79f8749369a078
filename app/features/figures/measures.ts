import { useMemo } from 'react';
import { isCustomersOwn } from '../../../src/assembly/ownership.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { totalAt } from '../../../src/assembly/totals.ts';
import { orderOf } from '../../../src/buying/order.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import {
  figuresOf,
  SIXTY_MPH_KMH,
  zeroToSixtyMphS,
  type FigureName,
  type Figures,
} from '../../../src/figures/figures.ts';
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

/** A vehicle that cannot be bought here costs what its changes do. */
const metricFigures = memoised((snapshot: Snapshot): Figures => {
  const figures = figuresOf(snapshot);
  return isCustomersOwn(snapshot.vehicle, snapshot.index) ? { ...figures, price: orderOf(snapshot).price } : figures;
});

/** In the US, a car accelerates to 60 mph and brakes from it. A braking distance goes with the square of the speed. */
const usFigures = memoised((snapshot: Snapshot): Figures => {
  const figures = metricFigures(snapshot);
  return {
    ...figures,
    zeroToHundredS: zeroToSixtyMphS({
      section: (name) => snapshot.section(name),
      value: (name) => snapshot.value(name),
      total: (total, path = '') => totalAt(snapshot, path, total) ?? 0,
    }),
    brakingM: figures.brakingM && figures.brakingM * (SIXTY_MPH_KMH / 100) ** 2,
  };
});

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

export function measuresIn(units: Units, currency: string, format = formatOf()): Record<FigureName, Measure> {
  const measure = measureIn.bind(undefined, format);
  const price: Omit<Measure, 'of'> = {
    ...measure('Price', '', 0),
    number: (value) => format.formatPrice(value, currency),
    difference: (value, from) => format.priceDifference(value - from, currency),
  };
  const measures = {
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
  const figuresIn = units === 'us' ? usFigures : metricFigures;
  const entries = Object.entries(measures).map(([name, shown]) => [
    name,
    { ...shown, of: (snapshot: Snapshot) => figuresIn(snapshot)[name as FigureName] },
  ]);
  return Object.fromEntries(entries);
}

export function useMeasures(): Record<FigureName, Measure> {
  const [units, format, { currency }] = [useUnits(), useFormat(), useSession().catalog];
  return useMemo(() => measuresIn(units, currency, format), [units, currency, format]);
}

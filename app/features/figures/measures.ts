import { useMemo } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import { figuresOf, type FigureName, type Figures } from '../../../src/figures/figures.ts';
import { useSession } from '../../session/context.tsx';
import { difference, formatNumber, formatPrice, priceDifference } from '../../ui/format.ts';
import { US_UNITS, useUnits, type Units } from '../../ui/units.ts';

/** How a figure is shown. */
export interface Measure {
  label: string;
  unit: string;
  /** From the engine's metric value to the unit. */
  factor: number;
  /** This is 1 if more is better, -1 if less is, and 0 for the price. */
  better: number;
  number: (value: number) => string;
  difference: (value: number, from: number) => string;
}

function measure(label: string, unit: string, better: number, factor = 1, digits = 0): Measure {
  const rounded = (value: number) => Number((value * factor).toFixed(digits));
  return {
    label,
    unit,
    factor,
    better,
    number: (value) => formatNumber(value * factor, digits),
    difference: (value, from) => difference(rounded(value) - rounded(from), digits),
  };
}

function measuresIn(units: Units, currency: string): Record<FigureName, Measure> {
  const price: Measure = {
    ...measure('Price', '', 0),
    number: (value) => formatPrice(value, currency),
    difference: (value, from) => priceDifference(value - from, currency),
  };
  return {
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
      zeroToHundredS: measure('0–62 mph', 's', -1, 1, 1),
      topSpeedKmh: measure('Top speed', 'mph', 1, US_UNITS['km/h'][1]),
      brakingM: measure('62–0 mph', 'ft', -1, 1 / 0.3048),
    },
  }[units];
}

export function useMeasures(): Record<FigureName, Measure> {
  const [units, { currency }] = [useUnits(), useSession().catalog];
  return useMemo(() => measuresIn(units, currency), [units, currency]);
}

export const shownFigures = memoised((snapshot: Snapshot): Figures => figuresOf(snapshot));

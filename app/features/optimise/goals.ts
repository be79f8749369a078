/** The figures that the panel can search for, and how it writes them. */
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { FigureName } from '../../../src/figures/figures.ts';
import type { Format } from '../../ui/format.ts';
import type { Units } from '../../ui/units.ts';
import { measuresIn } from '../figures/measures.ts';

/** Each has the decimals that tell two builds apart, which may be more than the strip shows. */
const DECIMALS = {
  lapS: 2,
  zeroToHundredS: 2,
  quarterMileS: 2,
  topSpeedKmh: 1,
  brakingM: 2,
  corneringG: 3,
  powerKw: 0,
  torqueNm: 0,
  massKg: 1,
} satisfies Partial<Record<FigureName, number>>;

export interface Goal {
  name: FigureName;
  circuit?: string;
  label: string;
  unit: string;
  better: 'less' | 'more';
  /** The name of the figure in the worker. */
  figure: string;
  /** That figure for the present build. */
  now: number;
  /** From that figure to the unit. */
  factor: number;
  number: (value: number) => string;
  /** Writes what a gain does to the figure, with its sign. It is empty if that rounds to zero. */
  gain: (gain: number) => string;
  /** How much better than the present build a figure is, once both are rounded as they are shown. */
  gainOf: (value: number) => number;
}

/** Lists the goals that a build has a figure for. A lap is one for each circuit. */
export function goalsOf(snapshot: Snapshot, units: Units, format: Format): Goal[] {
  const { currency = 'USD', circuits = [] } = snapshot.index.source;
  return (Object.keys(DECIMALS) as (keyof typeof DECIMALS)[]).flatMap((name) =>
    (name === 'lapS' ? circuits : [undefined]).flatMap((circuit): Goal[] => {
      const measure = measuresIn(units, currency, format, circuit?.id)[name];
      const shown = measure.of(snapshot);
      if (shown === undefined) return [];
      const isToSixty = name === 'zeroToHundredS' && units === 'us';
      // In US units, the braking distance is from a lower speed, and so a fixed share of the figure.
      const now = name === 'brakingM' ? Number(snapshot.figure(name)) : shown;
      const factor = (measure.factor * shown) / now;
      const rounded = (value: number) => Number((value * factor).toFixed(DECIMALS[name])) / factor;
      return [
        {
          name,
          circuit: circuit?.id,
          label: circuit ? `Lap of ${circuit.name}` : measure.label,
          unit: measure.unit,
          better: measure.better > 0 ? 'more' : 'less',
          figure: circuit ? 'chosenLapS' : isToSixty ? 'zeroToSixtyMphS' : name,
          now,
          factor,
          number: (value) => format.formatNumber(value * factor, DECIMALS[name]),
          gain: (gain) => format.difference(gain * factor * measure.better, DECIMALS[name]),
          gainOf: (value) => measure.better * (rounded(value) - rounded(now)),
        },
      ];
    }),
  );
}

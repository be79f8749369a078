import { useFormat } from '../../ui/format.ts';
import { useUnits } from '../../ui/units.ts';
import { useAllMeasures } from '../figures/measures.ts';

const METRES_IN_MILE = 1609.344;

/** Writes the speeds, distances and gaps of a lap in the user's units. Speeds are given in m/s. */
export function useLapWords() {
  const { formatNumber, difference } = useFormat();
  const { topSpeedKmh } = useAllMeasures();
  const [distanceUnit, metresInUnit] = useUnits() === 'us' ? ['mi', METRES_IN_MILE] : ['km', 1000];
  return {
    speedUnit: topSpeedKmh.unit,
    speedFactor: 3.6 * topSpeedKmh.factor,
    speed: (speed: number) => topSpeedKmh.number(3.6 * speed),
    distance: (metres: number) => `${formatNumber(metres / metresInUnit, 2)} ${distanceUnit}`,
    gap: (seconds: number) => `${difference(seconds, 2) || formatNumber(0, 2)} s`,
    /** Such as "0.52 s ahead of Stock". */
    standing(seconds: number, rival: string) {
      if (!difference(seconds, 2)) return `level with ${rival}`;
      return `${formatNumber(Math.abs(seconds), 2)} s ${seconds < 0 ? 'ahead of' : 'behind'} ${rival}`;
    },
  };
}

export function toneOfGap(seconds: number): string {
  return Math.abs(seconds) < 0.005 ? '' : seconds < 0 ? 'pass' : 'block';
}

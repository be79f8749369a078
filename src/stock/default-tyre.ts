/** Chooses the garage's tyre that an imported wheel is shown with. */
import type { WheelSize } from '../fitment/sizes/wheel-size.ts';

/** The guids of two of the garage's tyres, which are made in any size. */
const TYRES = { car: 'rczb', truck: '8ouj' };

export function isForTrucks({ patterns = [], offsetMm = 0 }: Partial<WheelSize>): boolean {
  return patterns.length > 0
    ? patterns.every(({ count, circleMm }) => count > 5 || (circleMm >= 127 && circleMm !== 130))
    : offsetMm < 0;
}

/** A bolt pattern tells what kind of car a wheel is for, and so how tall its tyres usually are. */
function usualDiameterMm(wheel: WheelSize): number {
  if (isForTrucks(wheel)) return 802;
  const heights = (wheel.patterns ?? []).map(({ count, circleMm }) => (count < 5 ? 600 : circleMm <= 112 ? 637 : 687));
  return heights.length > 0 ? Math.min(...heights) : 662;
}

/** The rim's width over the tyre's, in the middle of the approved range for an aspect ratio. */
function rimShare(aspect: number): number {
  return aspect >= 70
    ? 0.75
    : aspect >= 50
      ? 0.8
      : aspect >= 45
        ? 0.875
        : aspect >= 35
          ? 0.92
          : aspect >= 30
            ? 0.9
            : 0.92;
}

/** Gives a reference to a tyre that is approved for the rim, and is as near to the usual height as such a tyre can be. */
export function defaultTyreFor(wheel: WheelSize): string {
  const { diameterIn, widthIn } = wheel;
  const wanted = usualDiameterMm(wheel);
  const sizes = Array.from({ length: 13 }, (_, step) => {
    const aspect = 25 + 5 * step;
    const idealMm = (widthIn * 25.4) / rimShare(aspect);
    const widthMm = Math.min(Math.max(10 * Math.floor(idealMm / 10) + 5, 125), 455);
    const tallMm = diameterIn * 25.4 + (widthMm * aspect) / 50;
    // A tyre that is too tall rubs, and one that is too wide or too narrow is not approved.
    const miss = Math.max(2 * (tallMm - wanted), wanted - tallMm) + 100 * Math.max(0, Math.abs(widthMm - idealMm) - 5);
    return { widthMm, aspect, miss };
  });
  const { widthMm, aspect } = sizes.reduce((best, size) => (size.miss < best.miss ? size : best));
  return `${TYRES[isForTrucks(wheel) ? 'truck' : 'car']}(${widthMm},${aspect},${diameterIn})`;
}

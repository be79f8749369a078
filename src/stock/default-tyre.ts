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

/** The rim's width over the tyre's lies between these shares, which are a little inside the approved range. */
function rimShares(aspect: number): [least: number, most: number] {
  if (aspect <= 30) return [0.89, 0.93];
  return aspect >= 70 ? [0.7, 0.83] : aspect >= 50 ? [0.75, 0.87] : aspect >= 45 ? [0.83, 0.92] : [0.88, 0.97];
}

function tyreOfHeight({ diameterIn, widthIn }: WheelSize, wantedMm: number): [widthMm: number, aspect: number] {
  let best = { miss: Infinity, widthMm: 0, aspect: 0 };
  for (let aspect = 25; aspect <= 85; aspect += 5) {
    const [least, most] = rimShares(aspect);
    for (let widthMm = 105; widthMm <= 455; widthMm += 10) {
      const share = (widthIn * 25.4) / widthMm;
      const tallerMm = diameterIn * 25.4 + (widthMm * aspect) / 50 - wantedMm;
      // A tyre that is too tall rubs, so that counts double. Among equals, the narrower one rubs less.
      const miss = Math.max(2 * tallerMm, -tallerMm) + widthMm / 2 + 1e5 * Math.max(0, least - share, share - most);
      if (miss < best.miss) best = { miss, widthMm, aspect };
    }
  }
  return [best.widthMm, best.aspect];
}

function treadFor(wheel: WheelSize): string {
  return TYRES[isForTrucks(wheel) ? 'truck' : 'car'];
}

/** Gives an expression for the tyre that is as tall as the vehicle's stock one. The garage works out its size. */
export function suitedTyreFor(wheel: WheelSize): string {
  return `suitedTyreSize and '${treadFor(wheel)}' .. suitedTyreSize`;
}

/** Gives a reference to a tyre that is approved for the rim, and is as near to the usual height as such a tyre can be. */
export function defaultTyreFor(wheel: WheelSize): string {
  const size = [...tyreOfHeight(wheel, usualDiameterMm(wheel)), wheel.diameterIn];
  return `${treadFor(wheel)}(${size.join()})`;
}

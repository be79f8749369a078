import { MathUtils, Vector3 } from 'three';
import { GOLDEN_ANGLE, overheadLight } from '../../../viewer/refine/samples.ts';
import type { Place } from '../places/place.ts';

/** The direction to each sample's light: the key light at `bearing` radians for its share of them, and the sky for the rest. */
export function lightsOf({ key }: Place, bearing: number, samples: number): Vector3[] {
  const keysBefore = (sample: number) => Math.floor(sample * key.share);
  const keys = keysBefore(samples);
  return Array.from({ length: samples }, (_, sample) => {
    const at = keysBefore(sample);
    if (keysBefore(sample + 1) === at)
      return overheadLight(sample - at, samples - keys).applyAxisAngle(new Vector3(0, 1, 0), bearing);
    const spread = MathUtils.degToRad(key.radiusDeg) * Math.sqrt(at / keys);
    const fromAbove = MathUtils.degToRad(90 - key.heightDeg) + spread * Math.sin(at * GOLDEN_ANGLE);
    return new Vector3().setFromSphericalCoords(1, fromAbove, bearing + spread * Math.cos(at * GOLDEN_ANGLE));
  });
}

/** Prefilters a light for each roughness, so that the browser does not have to. */
import { MathUtils, PMREMGenerator, Vector3 } from 'three';

/** Gives the light that comes from a direction: one number for grey, or red, green and blue. */
export type Radiance = (direction: Vector3) => readonly number[];

const SIZE = 256;
const SAMPLES = [1, 48, 192, 768, 2048, 4096];

function faceDirection(face: number, u: number, v: number): Vector3 {
  const directions = [
    [1, -v, -u],
    [-1, -v, u],
    [u, 1, v],
    [u, -1, -v],
    [u, -v, 1],
    [-u, -v, -1],
  ];
  return new Vector3().fromArray(directions[face] ?? []).normalize();
}

/** Directions of a GGX lobe about +Z, for a view along the normal. */
function lobe(roughness: number, count: number): Vector3[] {
  const alpha = roughness ** 2;
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    const half = Math.atan(alpha * Math.sqrt(share / (1 - share)));
    const turn = index * Math.PI * (3 - Math.sqrt(5));
    return new Vector3(Math.sin(2 * half) * Math.cos(turn), Math.sin(2 * half) * Math.sin(turn), Math.cos(2 * half));
  }).filter((direction) => direction.z > 0);
}

function prefiltered(radiance: Radiance, normal: Vector3, samples: Vector3[]): number[] {
  const across = new Vector3(0, 1, 0).cross(normal).normalize();
  const up = normal.clone().cross(across);
  const direction = new Vector3();
  const sums: number[] = [];
  let weight = 0;
  for (const { x, y, z } of samples) {
    const light = radiance(direction.copy(normal).multiplyScalar(z).addScaledVector(across, x).addScaledVector(up, y));
    for (let channel = 0; channel < light.length; channel++)
      sums[channel] = (sums[channel] ?? 0) + z * (light[channel] ?? 0);
    weight += z;
  }
  return sums.map((sum) => sum / weight);
}

function byteOf(light: number): number {
  return MathUtils.clamp(Math.round(128 + 28 * Math.log2(light)), 0, 255);
}

/** Yields a logarithmic byte for each channel of each texel, by face and then by level. `stride` skips texels. */
export function* texelsOf(radiance: Radiance, stride = 1): Iterable<number[]> {
  const lobes = SAMPLES.map((count, level) => lobe(PMREMGenerator.lodToRoughness(level, SAMPLES.length - 1), count));
  let index = 0;
  for (let face = 0; face < 6; face++) {
    for (const [level, samples] of lobes.entries()) {
      const size = SIZE >> level;
      for (let texel = 0; texel < size * size; texel++) {
        if (index++ % stride > 0) continue;
        const u = (((texel % size) + 0.5) / size) * 2 - 1;
        const v = ((Math.floor(texel / size) + 0.5) / size) * 2 - 1;
        yield prefiltered(radiance, faceDirection(face, u, v), samples).map(byteOf);
      }
    }
  }
}

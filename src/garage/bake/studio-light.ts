/** Bakes the studio's light for the viewer, prefiltered for each roughness so that the browser does not have to. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { MathUtils, PMREMGenerator, Vector3 } from 'three';
import { BAKED } from './families.ts';

const SIZE = 256;
const SAMPLES = [1, 48, 192, 768, 2048, 4096];

/** Returns 1 inside the range and 0 outside it, with edges as wide as `soft`. */
function band(value: number, from: number, to: number, soft: number): number {
  return (
    MathUtils.smoothstep(value, from - soft, from + soft) * (1 - MathUtils.smoothstep(value, to - soft, to + soft))
  );
}

/** Returns the radiance in a direction. The studio is grey and symmetric, so any paint looks good from either side. */
function radiance({ x, y, z }: Vector3): number {
  const side = Math.abs(x);
  const end = Math.abs(z);
  const floor = 0.1 + 0.3 * MathUtils.smoothstep(-y, 0.02, 0.55);
  const wall = 0.09 + 1.25 * Math.exp(-Math.max(y, 0) * 5.5);
  let light = MathUtils.lerp(floor, wall, MathUtils.smoothstep(y, -0.012, 0.012));
  if (y <= 0) return light;

  const ceiling = band(side / y, -1, 0.42, 0.03) * band(end / y, -1, 1.05, 0.06);
  light += ceiling * (4.2 - 1.6 * (end / y));
  const strip = band(y / side, 0.42, 0.6, 0.012) * band(end / side, -1, 1.5, 0.25);
  light += strip * 5.5;
  const softBox = band(y / end, 0.22, 0.5, 0.03) * band(side / end, -1, 0.4, 0.06);
  return light + softBox * 2.4;
}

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

function prefiltered(normal: Vector3, samples: Vector3[]): number {
  const across = new Vector3(0, 1, 0).cross(normal).normalize();
  const up = normal.clone().cross(across);
  const direction = new Vector3();
  let light = 0;
  let weight = 0;
  for (const { x, y, z } of samples) {
    light += z * radiance(direction.copy(normal).multiplyScalar(z).addScaledVector(across, x).addScaledVector(up, y));
    weight += z;
  }
  return light / weight;
}

const bytes: number[] = [];
for (let face = 0; face < 6; face++) {
  for (const [level, count] of SAMPLES.entries()) {
    const size = SIZE >> level;
    const samples = lobe(PMREMGenerator.lodToRoughness(level, SAMPLES.length - 1), count);
    for (let texel = 0; texel < size * size; texel++) {
      const u = (((texel % size) + 0.5) / size) * 2 - 1;
      const v = ((Math.floor(texel / size) + 0.5) / size) * 2 - 1;
      bytes.push(
        MathUtils.clamp(Math.round(128 + 28 * Math.log2(prefiltered(faceDirection(face, u, v), samples))), 0, 255),
      );
    }
  }
}
writeFileSync(join(BAKED, '../studio.light'), deflateRawSync(Uint8Array.from(bytes), { level: 9 }));

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIGHTS, planesOf, ROOT } from './files.ts';
import { texelsOf } from './prefilter.ts';

/** A prime, so that the texels that are baked again lie all over each face and level. */
const STRIDE = 101;

/** The share of the sampled bytes in which a file differs from its source. */
function staleShare(path, radiance) {
  const bytes = inflateRawSync(readFileSync(join(ROOT, path)));
  const planes = planesOf(texelsOf(radiance, STRIDE));
  const length = bytes.length / planes.length;
  const wrong = planes.flatMap((plane, channel) =>
    [...plane].filter((byte, at) => byte !== bytes[channel * length + at * STRIDE]),
  );
  return wrong.length / (planes.length * planes[0].length);
}

test.each(Object.keys(LIGHTS))('%s is baked from the source as it is; if not, run `npm run bake:light`', (path) => {
  expect(staleShare(path, LIGHTS[path])).toBe(0);
});

test('a light that is 2% brighter in one small patch counts as stale', () => {
  const [path, radiance] = Object.entries(LIGHTS)[0];
  const changed = (direction) => radiance(direction).map((light) => light * (direction.y > 0.99 ? 1.02 : 1));
  expect(staleShare(path, changed)).toBeGreaterThan(0);
});

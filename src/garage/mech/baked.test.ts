import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BAKED, hashFileOf, MECH, mechHash } from '../bake/families.ts';
import { SHAPES } from './shapes.ts';

test('public/mech is baked from the source as it is; if not, run `npm run bake:mech`', () => {
  expect(readFileSync(hashFileOf(MECH), 'utf8')).toBe(mechHash());
  const models = readdirSync(join(BAKED, MECH)).filter((file) => file.endsWith('.glb'));
  expect(new Set(models)).toEqual(new Set(Object.keys(SHAPES).map((name) => `${name}.glb`)));
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { garageCatalog } from './catalog.ts';
import { modelPoints, unpacked } from '../fixtures/models.ts';
import { BAKED, familyNames, isBaked } from './families.ts';

const { parts } = JSON.parse(readFileSync(join(BAKED, 'catalog.json'), 'utf8'));

describe('public/garage', () => {
  it('is baked from the source as it is; if not, run `npm run bake`', async () => {
    expect(familyNames().filter((family) => !isBaked(family))).toEqual([]);
    expect(JSON.parse(readFileSync(join(BAKED, 'catalog.json'), 'utf8'))).toEqual(
      JSON.parse(JSON.stringify(await garageCatalog())),
    );
  });

  it('has every picture that the catalog names', () => {
    const pictures = parts
      .flatMap(({ picture, presets = [] }) => [picture, ...presets.map((preset) => preset.picture)])
      .filter(Boolean);
    expect(pictures.length).toBeGreaterThan(200);
    expect(pictures.filter((picture) => !existsSync(join(BAKED, picture)))).toEqual([]);
  });

  it('has a different model for every part, since a recolour is not a part', async () => {
    const shapes = new Map();
    for (const { identity, model } of parts.filter((part) => part.model)) {
      const points = await modelPoints(model);
      const shape = `${points.length} ${points.reduce((sum, { x, y, z }) => sum + x + 2 * y + 3 * z, 0).toFixed(4)}`;
      shapes.set(shape, [...(shapes.get(shape) ?? []), identity]);
    }
    expect([...shapes.values()].filter((alike) => alike.length > 1)).toEqual([]);
  });

  it('passes the Khronos validator, packed and unpacked', async () => {
    const faults = [];
    for (const model of parts.flatMap((part) => [part.model, part.fineModel]).filter(Boolean)) {
      // The validator does not decode meshopt, so only the unpacked copy has its vertices checked.
      for (const bytes of [new Uint8Array(readFileSync(join(BAKED, model))), await unpacked(model)]) {
        const { issues } = await validateBytes(bytes, { maxIssues: 20 });
        faults.push(...issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => `${model}: ${code}`));
      }
    }
    expect([...new Set(faults)]).toEqual([]);
  }, 180_000);
});

import { expect, test } from 'vitest';
import { parseCatalog } from '../../../../src/catalog/catalog.ts';
import { filesReached } from './vehicle-files.ts';

const part = (identity, fits, more = {}) => ({
  identity,
  fits,
  model: `${identity}.glb`,
  picture: `${identity}.webp`,
  ...more,
});
const slots = (...kinds) => ({ slots: kinds.map((kind) => ({ name: kind, kind })) });
const catalog = parseCatalog({
  format: 1,
  id: 'test',
  name: 'Test',
  parts: [
    part('car', ['main', 'load'], { ...slots('driver'), presets: [{ name: 'Fast', picture: 'fast.webp' }] }),
    part('truck', ['main'], slots('trailer')),
    part('trailer', ['trailer'], slots('load', 'trailer')),
    part('driver', ['driver'], { humanoid: { roles: { righthand: 'Hand' } } }),
    part('flag', ['righthand']),
    part('unused', ['nothing']),
  ],
});
const both = (...names) => names.flatMap((name) => [`${name}.glb`, `${name}.webp`]);

test("a vehicle reaches its slots' parts, their sockets' parts, its presets' pictures and the showroom's", () => {
  expect(new Set(filesReached(catalog, 'car'))).toEqual(
    new Set([...both('car', 'driver', 'flag'), 'fast.webp', 'truck.webp']),
  );
});

test('it reaches what it can carry, and a part that fits its own slot ends the search', () => {
  expect(new Set(filesReached(catalog, 'truck'))).toEqual(
    new Set([...both('truck', 'trailer', 'car', 'driver', 'flag'), 'fast.webp']),
  );
});

test('a vehicle that an update has removed reaches only the showroom', () => {
  expect(filesReached(catalog, 'gone')).toEqual(['car.webp', 'truck.webp']);
});

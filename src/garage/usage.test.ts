import { expect, it } from 'vitest';
import { partsOf } from '../assembly/fixtures/catalogs.ts';
import { Assembly } from '../index.ts';
import { garage } from './fixtures/garage.ts';

it('configures a car, swaps a wheel, explains a misfit, and lists slots and candidates', () => {
  const car = new Assembly(garage, 'vehicles.Coupe');

  car.configure({
    wheel_fl: 'parts.SportWheel',
    wheel_fr: 'parts.SportWheel',
    wheel_rl: 'parts.SportWheel',
    wheel_rr: 'parts.SportWheel',
    engine: { part: 'parts.V8', turbo: 'parts.Turbo' },
    seat: 'parts.BucketSeat',
  });
  expect(partsOf(car)).toMatchObject({
    wheel_rr: 'parts.SportWheel',
    engine: 'parts.V8',
    'engine/turbo': 'parts.Turbo',
    seat: 'parts.BucketSeat',
  });

  const before = car.snapshot;
  car.fill('wheel_fl', 'parts.OffroadWheel');
  const rebuilt = car.snapshot.reports.filter(({ path, fill }) => fill !== before.at(path).fill);
  expect(rebuilt.map(({ path }) => path)).toEqual(['wheel_fl', 'wheel_fl/tyre']);

  expect(car.fits('wheel_fl', 'parts.V8')).toMatchObject({
    fits: false,
    reason: "'parts.V8' is of kind 'engine', but slot 'wheel_fl' wants kind 'wheel'",
  });

  const lines = car
    .resolve()
    .flatMap((slot) => [
      `${slot.path} ${slot.part} ${slot.source}`,
      ...slot.slots.map((inner) => `  ${inner.path} ${inner.part}`),
    ]);
  expect(lines).toEqual(
    expect.arrayContaining([
      'wheel_fl parts.OffroadWheel config',
      'hood coupe.StandardHood default',
      '  engine/turbo parts.Turbo',
    ]),
  );

  const engines = car.candidates('engine').map(({ identity }) => identity);
  expect(engines).toEqual(expect.arrayContaining(['parts.V6', 'parts.V8']));
  expect(engines).not.toContain('parts.V12');
});

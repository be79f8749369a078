import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { drawn } from '../../../src/garage/fixtures/drawn.ts';
import { garage } from '../../../src/garage/fixtures/garage.ts';
import { Assembly } from '../../../src/index.ts';
import { shotFor } from './shots.ts';

/** How far the target of a slot's close-up is from the middle of the slot's own part, in metres. */
async function offCentre(config, paths, path) {
  const car = new Assembly(garage, 'vehicles.Pickup');
  expect(car.load({ config, vars: {} })).toEqual([]);
  const layout = await drawn(car.snapshot, ['', ...paths]);
  const posed = layout.posed({ explode: 0, open: () => 0, arrived: () => 1 });
  const setting = { layout, posed, scope: '', lens: { fov: 30, aspect: 1.5 } };
  const { target } = shotFor({ view: 'slot', path }, setting);
  return target.distanceTo(layout.places.get(path).box.getCenter(new Vector3()));
}

const preset = (name) => garage.find('vehicles.Pickup').presets.find((each) => each.name === name).config;

it('frames a hitch without the trailer that dwarfs it', async () => {
  expect(await offCentre(preset('Race hauler'), ['hitch', 'hitch/trailer'], 'hitch')).toBeLessThan(0.2);
});

it('frames a roof rack together with its tent', async () => {
  expect(await offCentre(preset('Overlander'), ['rack', 'rack/tent'], 'rack')).toBeGreaterThan(0.3);
});

import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { drawn } from '../../../src/garage/fixtures/drawn.ts';
import { garage } from '../../../src/garage/fixtures/garage.ts';
import { loaded } from '../../../src/garage/fixtures/loaded.ts';
import { shotFor } from './shots.ts';

/** How far the target of a slot's close-up is from the middle of the slot's own part, in metres. */
async function offCentre(vehicle, preset, path, held) {
  const { config } = garage.find(vehicle).presets.find(({ name }) => name === preset);
  const car = loaded(vehicle, config);
  const layout = await drawn(car.snapshot, ['', path, `${path}/${held}`]);
  const posed = layout.posed({ explode: 0, open: () => 0, arrived: () => 1 });
  const setting = { layout, posed, scope: '', lens: { fov: 30, aspect: 1.5 } };
  const { target } = shotFor({ view: 'slot', path }, setting);
  return target.distanceTo(layout.places.get(path).box.getCenter(new Vector3()));
}

it('frames a motor without the battery that dwarfs it', async () => {
  expect(await offCentre('vehicles.Hatch', 'Electric', 'drivetrain/motor', 'battery')).toBeLessThan(0.2);
});

it('frames a roof rack together with its tent', async () => {
  expect(await offCentre('vehicles.Pickup', 'Overlander', 'rack', 'tent')).toBeGreaterThan(0.3);
});

import { expect, it } from 'vitest';
import { garage } from '../../../src/garage/fixtures/garage.ts';
import { Assembly } from '../../../src/index.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import { uncover } from './covers.ts';

function uncovered(vehicle, path) {
  const sceneSlots = sceneSlotsOf({ snapshot: new Assembly(garage, vehicle).snapshot });
  const { opened, ghosted } = uncover(sceneSlots, { aim: { view: 'slot', path } }, '');
  const pathsOf = (set) => [...set].map(({ fullPath }) => fullPath);
  return { opened: pathsOf(opened), ghosted: pathsOf(ghosted) };
}

it.each([
  ['vehicles.Coupe', 'engine'],
  ['vehicles.Pickup', 'engine'],
  ['vehicles.Hatch', 'drivetrain/engine'],
])('shows the engine of %s in its bay, under an open hood', (vehicle, path) => {
  expect(uncovered(vehicle, path)).toEqual({ opened: ['hood'], ghosted: [] });
});

it('makes the body transparent for a part that no hinge uncovers', () => {
  const { ghosted } = uncovered('vehicles.Coupe', 'gearbox');
  expect(ghosted).toContain('');
  expect(ghosted).not.toContain('gearbox');
});

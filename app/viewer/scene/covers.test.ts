import { expect, it } from 'vitest';
import { loaded } from '../../../src/garage/fixtures/loaded.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import { uncover } from './covers.ts';

function uncovered(vehicle, path, config = {}) {
  const car = loaded(vehicle, config);
  const sceneSlots = sceneSlotsOf({ snapshot: car.snapshot });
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

it.each([
  ['vehicles.Coupe', 'differential'],
  ['vehicles.Pickup', 'gearbox'],
  ['vehicles.Hatch', 'drivetrain/gearbox'],
])('keeps the shafts and hubs of %s solid beside its %s', (vehicle, path) => {
  const { ghosted } = uncovered(vehicle, path);
  expect(ghosted).toContain('wheel_fl');
  for (const linked of ['suspension', 'brake_fl', 'brake_rr']) expect(ghosted).not.toContain(linked);
});

it('makes a linked part transparent together with all that it follows', () => {
  expect(uncovered('vehicles.Coupe', 'seat').ghosted).toEqual(
    expect.arrayContaining(['', 'differential', 'suspension']),
  );
});

it("shows the hatch's exhaust in its bumper", () => {
  expect(uncovered('vehicles.Hatch', 'drivetrain/exhaust')).toEqual({ opened: [], ghosted: [] });
});

it('sees through the driver to the seat, and through the cage to the driver, but shows the harness on the driver', () => {
  const racer = { cage: 'coupe.FullCage', driver: 'parts.RaceDriver', seat: 'parts.WingedSeat' };
  const among = (path) => uncovered('vehicles.Coupe', path, racer).ghosted.filter((each) => each in racer);
  expect(among('seat').toSorted()).toEqual(['cage', 'driver']);
  expect(among('driver')).toEqual(['cage']);
  expect(among('seat/harness')).toEqual([]);
});

import { describe, expect, it } from 'vitest';
import { planFor } from '../assembly/plan.ts';
import { Assembly } from '../index.ts';
import { coupe, garage, together } from './fixtures/garage.ts';

function search({ snapshot }, path, part) {
  return planFor(
    snapshot,
    together(path, snapshot).map((member) => ({ path: member, part })),
    { together },
  );
}
const changesOf = ({ changes }) =>
  Object.fromEntries(changes.map(({ path, part }) => [path, part && garage.find(part).identity]));
const front = (path, part) => ({ [path.replace('*', 'fl')]: part, [path.replace('*', 'fr')]: part });

describe('the best plan on the coupe', () => {
  it.each([
    ['wheel_fl', 'parts.Steel_17', front('brake_*', 'parts.Brake320')],
    ['wheel_fl', 'parts.Race6_19', front('wheel_*/spacer', 'parts.Spacer10')],
    [
      'wheel_fl',
      'parts.Rally_15',
      { ...front('wheel_*/spacer', 'parts.Adapter114To112'), ...front('brake_*', 'parts.Brake300') },
    ],
    ['engine', 'parts.V12', { gearbox: 'parts.DualClutch7', hood: 'coupe.CutOutHood' }],
    ['engine/turbo', 'parts.Blower', { hood: 'coupe.CutOutHood' }],
    ['wing', 'coupe.SwanNeckWing', { 'front_bumper/splitter': 'coupe.LipSplitter' }],
    ['fenders', 'coupe.WideFenders', { skirts: 'coupe.SportSkirts' }],
  ])('makes %s take %s', (path, part, changes) => {
    const car = coupe();
    const [plan] = search(car, path, part).plans;
    expect(changesOf(plan)).toEqual(changes);
    const { price } = car.snapshot;
    car.apply(plan.steps);
    expect([car.slot(path).part, car.snapshot.price - price]).toEqual([part, plan.priceDelta]);
    car.undo();
    expect(car.config).toEqual({});
  });

  it("offers a spacer for the biggest brakes, and leads with it if the wheels are the user's own", () => {
    const spacers = front('wheel_*/spacer', 'parts.Spacer5');
    expect(search(coupe(), 'brake_fl', 'parts.Brake410').plans.map(changesOf)).toContainEqual(spacers);
    const own = coupe();
    own.load({ config: front('wheel_*', 'parts.Twin5_20') });
    expect(changesOf(search(own, 'brake_fl', 'parts.Brake410').plans[0])).toEqual(spacers);
  });

  it.each([
    ['wheel_fl', 'parts.TruckWheel'],
    ['wheel_fl', 'parts.Multi_19'],
    ['wheel_fl/tyre', 'parts.AllTerrain275_55R20'],
  ])('is known not to exist for %s and %s', (path, part) => expect(search(coupe(), path, part).status).toBe('none'));
});

describe('a finding on the coupe', () => {
  it('is fixed by turning down the boost just enough, or by other parts', () => {
    const car = coupe({ 'engine/turbo': 'parts.TwinTurbo' });
    const { tuning, plans } = car.fix(car.findings[0], { together });
    expect(plans.length).toBeGreaterThan(0);
    for (const { steps } of plans)
      expect(car.try(steps).result.findings.map(({ rule }) => rule)).not.toContain('gearbox-torque');
    car.tune(tuning.variable.name, tuning.value + tuning.variable.step);
    expect(car.findings).toMatchObject([{ rule: 'gearbox-torque' }]);
    car.tune(tuning.variable.name, tuning.value);
    expect(car.findings).toEqual([]);
  });
});

it("takes a lift kit off by smaller tyres on every axle, and keeps the user's wheels", () => {
  const pickup = new Assembly(garage, 'vehicles.Pickup');
  pickup.load(pickup.snapshot.vehicle.presets.find(({ name }) => name === 'Desert runner'));
  const [plan] = search(pickup, 'suspension', null).plans;
  expect(plan.changes.length).toBeGreaterThanOrEqual(4);
  expect(plan.changes.filter(({ path }) => !path.endsWith('/tyre'))).toEqual([]);
  expect(plan.overridden).toBe(0);
});

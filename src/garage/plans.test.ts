import { describe, expect, it } from 'vitest';
import { planFor } from '../assembly/plan.ts';
import { Assembly } from '../index.ts';
import { atCorners, coupe, garage, together } from './fixtures/garage.ts';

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
  ])('is known not to exist for %s and %s', (path, part) => expect(search(coupe(), path, part).status).toBe('none'));
});

describe('a plan with a slider', () => {
  function lowered() {
    const car = coupe({ suspension: 'coupe.Coilovers' });
    car.tune('rideFrontMm', -45);
    return car;
  }

  it('raises the body for a spacer before it offers to buy wheels', () => {
    const car = lowered();
    const { plans } = search(car, 'wheel_fl/spacer', 'parts.Spacer15');
    expect(plans[0].reasons).toEqual([
      { steps: [{ variable: 'rideFrontMm', value: -30 }], message: expect.stringContaining('too tall') },
    ]);
    expect(plans.map(({ priceDelta }) => priceDelta)).toEqual([100, 100, -140]);
    car.apply(plans[0].steps);
    expect([car.slot('wheel_fr/spacer').part, car.build.vars]).toEqual(['parts.Spacer15', { rideFrontMm: -30 }]);
    expect(car.findings).toEqual(plans[0].adds);
    car.undo();
    expect(car.build).toEqual(lowered().build);
  });

  it('leads with two free moves, though one change of parts would do', () => {
    const car = lowered();
    car.tune('rideRearMm', -50);
    const spacers = ['fl', 'fr', 'rl', 'rr'].map((corner) => ({
      path: `wheel_${corner}/spacer`,
      part: 'parts.Spacer25',
    }));
    const { plans } = planFor(car.snapshot, spacers, { together });
    expect([plans[0].changes, plans[0].reasons.length, plans.at(-1).reasons.length]).toEqual([[], 2, 1]);
  });

  it('fits the part that brings the slider', () => {
    const car = coupe();
    const [plan] = search(car, 'wheel_fl/tyre', 'parts.AllTerrain275_55R20').plans;
    car.apply(plan.steps);
    expect([car.slot('suspension').part, car.build.vars]).toEqual(['coupe.Coilovers', { rideFrontMm: 5 }]);
  });
});

it('gives each change of a plan its own reason', () => {
  const [{ reasons }] = search(coupe(), 'engine', 'parts.V12').plans;
  expect(reasons).toMatchObject([
    { steps: [{ path: 'gearbox' }], message: expect.stringContaining('bellhousing') },
    { steps: [{ path: 'hood' }], message: expect.stringContaining('too tall') },
  ]);
});

describe('small front tyres on the pickup with its trailer', () => {
  function hauler() {
    const pickup = new Assembly(garage, 'vehicles.Pickup');
    pickup.load(pickup.snapshot.vehicle.presets.find(({ name }) => name === 'Race hauler'));
    pickup.apply(front('wheel_*', 'parts.TruckWheel'));
    return pickup;
  }

  it('are first said to be overloaded', () => {
    expect(hauler().fits('wheel_fl/tyre', 'parts.Sport215_35R18').reason).toContain('carries 450 kg');
  });

  it('have fixes that name all that they add, the one that adds least first', () => {
    const pickup = hauler();
    pickup.apply(front('wheel_*/tyre', 'parts.Sport215_35R18'));
    const named = ({ rule, path }) => `${rule} at ${path}`;
    const before = pickup.findings.map(named);
    expect(pickup.findings[0].rule).toBe('load-index');
    for (const finding of pickup.findings.filter(({ severity }) => severity === 'caution')) {
      const { plans } = pickup.fix(finding, { together });
      expect(plans[0].adds.filter(({ severity }) => severity !== 'note')).toEqual([]);
      for (const { steps, adds } of plans) {
        const added = pickup.try(steps).result.findings.filter((other) => !before.includes(named(other)));
        expect(adds).toEqual(expect.arrayContaining(added));
      }
    }
  });
});

describe('a finding on the coupe', () => {
  it('is fixed in two changes where the top speed, which every part affects, is too high for the tyres', () => {
    const wheel = { part: 'parts.Multi_18', tyre: 'parts.AllTerrain235_50R18', spacer: 'parts.Adapter114To112' };
    const car = coupe({ engine: 'parts.V8', ...atCorners('wheel', wheel, ['fl', 'fr']) });
    const tooFast = () => car.findings.find(({ rule }) => rule === 'speed-rating');
    car.apply(car.fix(tooFast(), { together, budget: 600 }).plans[0].steps);
    expect(tooFast()).toBeUndefined();
  });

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

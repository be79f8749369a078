import { beforeAll, describe, expect, it } from 'vitest';
import { parentPath } from '../assembly/paths.ts';
import { planFor } from '../assembly/plan.ts';
import { checkRule } from '../assembly/rules.ts';
import { isIndependent, isOffered, isVehicle, slotsOf } from '../catalog/parts.ts';
import { Assembly, figuresOf } from '../index.ts';
import { garage, showroom, source, together } from './fixtures/garage.ts';
import { tyreHeightsMm } from './fixtures/stance.ts';

const builds = showroom.flatMap((vehicle) =>
  [{ name: 'stock' }, ...(vehicle.presets ?? [])].map((preset) => [`${vehicle.name}, ${preset.name}`, vehicle, preset]),
);

describe.each(builds)('%s', (_, vehicle, preset) => {
  const car = new Assembly(garage, vehicle);
  const unused = car.load(preset);

  it('has no blocking finding, and nothing that the engine cannot work out', () => {
    const ids = [source, ...source.parts].flatMap(({ rules = [] }) => rules.map(({ id }) => id));
    const isFault = ({ rule, severity, message }) =>
      severity === 'block' || !ids.includes(rule) || message.startsWith('Not checked');
    expect(car.findings.filter(isFault)).toEqual([]);
  });

  it('uses every choice and setting that it holds', () => {
    expect(unused).toEqual([]);
    expect(Object.keys(car.config).filter((path) => !car.slot(path))).toEqual([]);
    const settled = Object.keys(car.build.vars).map((name) => [name, car.snapshot.settings.get(name)?.value]);
    expect(Object.fromEntries(settled)).toEqual(car.build.vars);
  });

  it('stands on its tyres, and has every figure', () => {
    expect(tyreHeightsMm(car.snapshot)).toEqual(Array(4).fill(expect.closeTo(0, 0)));
    const { downforceFrontPercent: _onlyWithDownforce, ...figures } = figuresOf(car.snapshot);
    expect(Object.keys(figures)).toHaveLength(11);
  });
});

describe('a user who tries every card on every stock vehicle, and takes the plans', () => {
  const fitted = new Set(garage.parts.filter((part) => isVehicle(part) || part.tags?.includes('stock')));
  const [passed, failed] = [new Set(), new Set()];
  const [gaveUp, unjudged] = [[], new Set()];

  function note(checks) {
    for (const check of checks) {
      if (check.error) unjudged.add(check.message());
      if (check.applies) (check.severity ? failed : passed).add(check.rule.split(':')[0]);
    }
  }

  /** A part that a mount rule refuses is never fitted, so that rule's check has to be collected separately. */
  function mountChecks({ snapshot }, { path, slot }, part) {
    const placed = { part, path, slot, parent: snapshot.at(parentPath(path)).fill };
    const rules = garage.index.rulesFor(part).filter(({ stage }) => stage === 'mount');
    return rules.map((rule) => checkRule(rule, placed, snapshot.evaluator));
  }

  /** Tries every part in each slot, and then does the same for the slots of each part that fits. */
  function explore(car, reports, seen) {
    for (const { path, slot } of reports) {
      const group = together(path, car.snapshot);
      if (group[0] === path && !slot.required)
        note(car.try(group.map((member) => ({ path: member, part: false }))).checks);
      for (const part of group[0] === path ? garage.index.ofKinds(slot).filter(isOffered) : []) {
        const card = `${path} ${part.identity}`;
        if (seen.has(card)) continue;
        seen.add(card);
        const asked = group.map((member) => ({ path: member, part }));
        const trial = car.try(asked);
        note(trial.misfits[0]?.code === 'mount' ? mountChecks(car, { path, slot }, part) : trial.checks);
        const { status, plans } = planFor(car.snapshot, asked, { together });
        if (status === 'gave-up') gaveUp.push(`${car.snapshot.vehicle.name}: ${card}`);
        if (status === 'none' || status === 'gave-up') continue;
        fitted.add(part);
        for (const { steps } of plans) note(car.try(steps).checks);
        if (slotsOf(part).length === 0 || isVehicle(part)) continue;
        const next = new Assembly(garage, car.snapshot.vehicle);
        next.load(car.build);
        next.apply(plans[0]?.steps ?? asked);
        if (isIndependent(part)) explore(next.at(path), next.at(path).resolve(), new Set());
        else explore(next, next.slot(path).slots, seen);
      }
    }
  }

  beforeAll(() => {
    for (const vehicle of [...showroom, garage.find("mine(19,8.5,35,5,114.3,60.1,245,40,98,'Y')")]) {
      const car = new Assembly(garage, vehicle);
      explore(car, car.resolve(), new Set());
    }
  }, 60_000);

  it('can fit every part to some vehicle', () => {
    expect(garage.parts.filter((part) => !fitted.has(part)).map(({ identity }) => identity)).toEqual([]);
  });

  it('meets every rule both passing and failing', () => {
    // No single card fails these. The tests of unknown figures, wheel wells and towing make builds that do.
    const unreached = new Set(['brake-rim', 'sidewall', 'tow-rating', 'payload', 'hitch-load', 'trailer-capacity']);
    const all = [...source.rules.map(({ id }) => id).filter((id) => !unreached.has(id)), 'needs', 'conflicts'];
    expect(all.filter((id) => !passed.has(id) || !failed.has(id))).toEqual([]);
  });

  it('meets no search that gives up, and no rule that cannot judge', () => {
    expect([...gaveUp, ...unjudged]).toEqual([]);
  });
});

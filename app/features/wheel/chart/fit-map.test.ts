import fc from 'fast-check';
import { expect, it } from 'vitest';
import { finish } from '../../../../src/assembly/slices.ts';
import { source } from '../../../../src/garage/fixtures/garage.ts';
import { rangeOf } from '../../../session/parameters.ts';
import { garageSession } from '../fixtures/garage-session.ts';
import { answerOf } from '../size/answer.ts';
import { bandsAt, flushSpot, mapSizes, widestSpot } from './fit-map.ts';
import { Judge } from './judge.ts';

function mapped({ sizing }, widths) {
  const now = sizing();
  const { wheel } = now.partsAt('wheel_fl');
  const samples = new Map(now.chosen.map(({ paths: [path] }) => [path, now.chosenTyreAt(path)]));
  const ranges = {
    width: rangeOf(wheel, 'widthIn'),
    offset: rangeOf(wheel, 'offsetMm'),
  };
  const judge = new Judge(now.snapshot, samples, ranges);
  const map = new Map(widths.map((widthIn) => [widthIn, finish(bandsAt(judge, widthIn, -80, 70))]));
  const bandAt = (widthIn, offsetMm) => map.get(widthIn).find(({ from, to }) => from <= offsetMm && offsetMm <= to);
  return { judge, ranges, map, bandAt };
}

const wheelFindings = ({ session }) =>
  session.store
    .getState()
    .working.findings.filter(({ path, severity }) => /^wheel_..$/.test(path) && /block|caution/.test(severity));

it('agrees with the verdict that a click brings, on both sides of every edge', () => {
  const garage = garageSession();
  const { map } = mapped(garage, [9.5]);
  for (const [widthIn, bands] of map) {
    for (const { from, to, zone, isBlocked } of bands) {
      for (const offsetMm of [from, to]) {
        garage.sizing().resize({ chosen: { wheel: { widthIn, offsetMm } } });
        const found = [wheelFindings(garage).length === 0, garage.sizing().isTrying];
        expect(found, `${widthIn} ET${offsetMm}`).toEqual([zone === 'fits', isBlocked]);
      }
    }
  }
});

it('misses no zone between the offsets that it tries', () => {
  const { judge, bandAt } = mapped(garageSession('vehicles.Hatch'), [8.5]);
  const property = fc.property(fc.integer({ min: -80, max: 70 }), (offsetMm) => {
    expect(bandAt(8.5, offsetMm).zone).toBe(judge.at(8.5, offsetMm).zone);
  });
  fc.assert(property, { seed: 13, numRuns: 50 });
});

it('names the spacer that clears the strut, and asks for height under a tall tyre', () => {
  const garage = garageSession();
  expect(mapped(garage, []).judge.at(9, 60)).toMatchObject({ zone: 'spacer', spacer: 'Spacer 10 mm' });
  garage.type('255/45R20');
  expect(mapped(garage, []).judge.at(9, 35).zone).toBe('height');
  garage.type('265/85R20');
  expect(mapped(garage, []).judge.at(9, 35).zone).toBe('rubs');
});

it('finds the flush offset, and the widest wheel that fits, beyond what the chart shows', () => {
  const garage = garageSession();
  const { judge, ranges } = mapped(garage, []);
  const map = finish(mapSizes(judge, { widths: [9], leastMm: 30, mostMm: 50 }, ranges, () => {}));
  garage.sizing().resize({ chosen: { wheel: flushSpot(map, 9) } });
  const gapMm = garage.session.assembly.snapshot.value('fenderGapMm', 'wheel_fl');
  expect(gapMm >= 0 && gapMm < 1).toBe(true);

  const widest = widestSpot(map, 'fits');
  garage.sizing().resize({ chosen: { wheel: widest } });
  expect(wheelFindings(garage)).toEqual([]);
  expect(map.get(widest.widthIn + 0.5).map(({ zone }) => zone)).not.toContain('fits');
});

function coupeWithGapsAt(measured) {
  const withoutGaps = ({ specs: { corner, axle }, ...slot }) => ({ ...slot, specs: { corner, axle } });
  const slotOf = (slot) => (slot.kind === 'wheel' && slot.specs.axle !== measured ? withoutGaps(slot) : slot);
  const parts = source.parts.map((part) =>
    part.identity === 'vehicles.Coupe' ? { ...part, slots: part.slots.map(slotOf) } : part,
  );
  return garageSession('vehicles.Coupe', { ...source, parts });
}

it('never says that a size fits a vehicle whose gaps are unknown', () => {
  const garage = coupeWithGapsAt(undefined);
  const { map, bandAt } = mapped(garage, [9]);
  expect(answerOf(garage.sizing()).headline).toBe('Its room in the arch is not known');
  expect(bandAt(9, 35).zone).toBe('unchecked');
  expect([widestSpot(map, 'fits'), flushSpot(map, 9)]).toEqual([undefined, undefined]);
});

it('goes by the one axle that is measured, and the verdict names the other', () => {
  const garage = coupeWithGapsAt('front');
  const { map, bandAt } = mapped(garage, [9]);
  expect([bandAt(9, 35).zone, flushSpot(map, 9)]).toEqual(['unchecked', { widthIn: 9, offsetMm: 26 }]);
  expect(answerOf(garage.sizing()).findings.map(({ title }) => title)).toContain('Strut clearance (rear wheels)');
});

import { describe, expect, it } from 'vitest';
import { atCorners, coupe } from './fixtures/garage.ts';
import { drawnAt, tyreHeightsMm } from './fixtures/stance.ts';

function tuned(changes, vars = {}) {
  const car = coupe(changes);
  for (const [name, value] of Object.entries(vars)) car.tune(name, value);
  return car.snapshot;
}
const level = { rideFrontMm: 0, rideRearMm: 0, camberFrontDeg: 0, camberRearDeg: 0 };
const onAir = (vars, changes) => tuned({ suspension: 'coupe.AirSuspension', ...changes }, { ...level, ...vars });
const stock = tuned({});
const { frontAxleMm, rearAxleMm } = stock.vehicle.specs;
const bodyAt = (snapshot, z) => drawnAt(snapshot, '', [0, 0, z]).y;

describe('what is drawn', () => {
  it("moves out by a spacer's thickness, on either side, while the brake and the spacer stay on the hub", () => {
    const spaced = tuned(atCorners('wheel', { spacer: 'parts.Spacer15' }));
    const moved = (path, from = path) => drawnAt(spaced, path).x - drawnAt(stock, from).x;
    expect([
      moved('wheel_fl'),
      moved('wheel_fr/tyre'),
      moved('brake_fl'),
      moved('wheel_fl/spacer', 'wheel_fl'),
    ]).toEqual([15, -15, 0, 0].map((mm) => expect.closeTo(mm)));
  });

  it('moves out by what the offset loses, as the gap to the fender does', () => {
    const lower = tuned({ wheel_fl: 'parts.Mesh_20' });
    expect(drawnAt(lower, 'wheel_fl/tyre').x - drawnAt(stock, 'wheel_fl/tyre').x).toBeCloseTo(35 - 30);
    expect(stock.value('fenderGapMm', 'wheel_fl') - lower.value('fenderGapMm', 'wheel_fl')).toBeCloseTo(35 - 30);
  });

  it('leans in at the top by the camber, and leaves the gap to the fender that the rule reads', () => {
    const leaning = onAir({ camberFrontDeg: -6 });
    const top = (snapshot, path) => drawnAt(snapshot, path, [255 / 2, 10 * 25.4, 0]).x;
    const tuckMm = top(stock, 'wheel_fl/tyre') - top(leaning, 'wheel_fl/tyre');
    expect(tuckMm).toBeGreaterThan(254 * Math.sin(Math.PI / 30));
    expect(leaning.value('fenderGapMm', 'wheel_fl') - stock.value('fenderGapMm', 'wheel_fl')).toBeCloseTo(tuckMm, 0);
    expect(top(leaning, 'wheel_fr/tyre')).toBeCloseTo(-top(leaning, 'wheel_fl/tyre'));
  });

  it('sinks by the ride height, as the gap to the arch does', () => {
    const low = onAir({ rideFrontMm: -40, rideRearMm: -40 });
    expect(bodyAt(low, 0) - bodyAt(stock, 0)).toBeCloseTo(-40);
    expect(low.value('archGapMm', 'wheel_rl') - stock.value('archGapMm', 'wheel_rl')).toBeCloseTo(-40);
  });

  it('is raked where the axles differ in ride height or in tyres', () => {
    const heights = (snapshot) =>
      [frontAxleMm, rearAxleMm].map((z) => Math.round(bodyAt(snapshot, z) - bodyAt(stock, z)) + 0);
    expect(heights(onAir({ rideFrontMm: -50, rideRearMm: 20 }))).toEqual([-50, 20]);
    expect(heights(tuned(atCorners('wheel', 'parts.Race6_18', ['fl', 'fr'])))).toEqual([
      Math.round((669.2 - 686.5) / 2),
      0,
    ]);
  });

  it.each([
    ['stock', stock],
    ['raked and leaning', onAir({ rideFrontMm: -60, rideRearMm: 50, camberFrontDeg: -8, camberRearDeg: -3 })],
    ['on one odd wheel', tuned({ wheel_fl: 'parts.Race6_18' })],
    ['leaning on spacers', onAir({ camberRearDeg: -8 }, { 'wheel_rr/spacer': 'parts.Spacer25' })],
  ])('has all four tyres on the ground: %s', (_, snapshot) => {
    expect(tyreHeightsMm(snapshot)).toEqual(Array(4).fill(expect.closeTo(0, 0)));
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Assembly } from '../../assembly/assembly.ts';
import { car, catalogOf } from '../../assembly/fixtures/catalogs.ts';
import { CIRCUITS } from '../../garage/setup/circuits.ts';
import { figuresOf, lapOf } from '../figures.ts';
import { fType } from '../fixtures/f-type.ts';
import { circle, oval, POINT_MASS, pointMass } from '../fixtures/point-mass.ts';
import { lineOf } from './line.ts';
import { solveLap } from './solver.ts';

const G = 9.81;
const error = (value, expected) => Math.abs(value / expected - 1);
/** The tyres also push against resistance, which takes a little of their grip. The closed forms leave that out. */
const CLOSE = 0.002;

describe('closed forms', () => {
  const slippery = { dragM2: 1e-9 };

  it('drives a circle at the root of grip × g × radius', () => {
    const { seconds, speeds } = lapOf(pointMass([circle(50)], slippery));
    expect(seconds).toBeCloseTo(14.2, 1);
    for (const speed of speeds) expect(error(speed, Math.sqrt(G * 50))).toBeLessThan(CLOSE);
  });

  it.each([
    [50, 1, 3],
    [120, 1.3, 2],
    [80, 0.8, -1],
  ])('drives a circle of %d m at a grip of %d with %d m² of downforce', (radiusM, grip, downforceM2) => {
    const speed = Math.sqrt((grip * G) / (1 / radiusM - (grip * 0.6 * downforceM2) / POINT_MASS.massKg));
    const { seconds } = lapOf(pointMass([circle(radiusM)], { ...slippery, grip, downforceM2 }));
    expect(error(seconds, (2 * Math.PI * radiusM) / speed)).toBeLessThan(CLOSE);
  });

  const inertKg = POINT_MASS.massKg * (1 + 0.04 + 0.0008 * (POINT_MASS.gearing / 2) ** 2);
  const pushN = POINT_MASS.torqueNm * POINT_MASS.gearing * 0.88 - 0.012 * POINT_MASS.massKg * G;

  it('runs a quarter mile against drag', () => {
    const [perSpeed2, metres] = [0.6 * POINT_MASS.dragM2, 402.336];
    const seconds = (inertKg / Math.sqrt(pushN * perSpeed2)) * Math.acosh(Math.exp((perSpeed2 * metres) / inertKg));
    expect(error(figuresOf(pointMass([])).quarterMileS, seconds)).toBeLessThan(CLOSE);
  });

  /** On each straight the car gains speed evenly, and then brakes evenly. */
  function ovalSeconds(radiusM, straightM, cornering, gain, loss) {
    const slowest = Math.sqrt(cornering * radiusM);
    const fastest = Math.sqrt(slowest ** 2 + (2 * straightM * gain * loss) / (gain + loss));
    return 2 * ((Math.PI * radiusM) / slowest + (fastest - slowest) * (1 / gain + 1 / loss));
  }

  it('accelerates and brakes along a straight', () => {
    const seconds = ovalSeconds(50, 800, G, pushN / inertKg, G * 1.012);
    expect(error(lapOf(pointMass([oval(50, 800)], slippery)).seconds, seconds)).toBeLessThan(CLOSE);
  });

  it('solves two half circles and two straights for given limits', () => {
    const tyres = (used) => 10 * Math.sqrt(1 - used ** 2);
    const { seconds } = solveLap(lineOf(oval(50, 300)), {
      topSpeed: 100,
      cornering: () => 10,
      cornerSpeed: (curvature) => Math.min(100, Math.sqrt(10 / curvature)),
      acceleration: (_, used) => Math.min(5, tyres(used)),
      deceleration: (_, used) => tyres(used),
    });
    expect(ovalSeconds(50, 300, 10, 5, 10)).toBeCloseTo(30.633, 3);
    expect(error(seconds, 30.633)).toBeLessThan(CLOSE);
  });
});

// The seconds come from `calc_vel_profile` of TUMFTM/trajectory_planning_helpers (commit aa950f6), with an exponent of 2.
// It was given the curvatures of these circuits, and tables of the same point mass's grip and pull.
it.each([
  ['tight', 0, 88.207],
  ['tight', 2.5, 86.562],
  ['fast', 0, 129.77],
  ['fast', 2.5, 122.438],
])("agrees with TUMFTM's solver on the %s circuit with %d m² of downforce", (id, downforceM2, seconds) => {
  expect(error(lapOf(pointMass(CIRCUITS, { downforceM2 }), id).seconds, seconds)).toBeLessThan(0.002);
});

describe('a catalog', () => {
  it('has no lap time without a circuit, or without the data of handling', () => {
    expect(figuresOf(pointMass([]))).not.toHaveProperty('lapS');
    const { snapshot } = fType({ format: 2, circuits: CIRCUITS });
    expect(Object.keys(figuresOf(snapshot)).slice(-2)).toEqual(['brakingM', 'quarterMileS']);
    expect(lapOf(snapshot)).toBeUndefined();
  });

  it('gives the first circuit as lapS, and any other by its id', () => {
    const snapshot = pointMass([circle(50), oval(50, 300)]);
    expect(figuresOf(snapshot).lapS).toBe(lapOf(snapshot, 'circle').seconds);
    expect(snapshot.figure('lapOn')('oval')).toBe(lapOf(snapshot, 'oval').seconds);
    expect(lapOf(snapshot, 'nowhere')).toBeUndefined();
  });

  const open =
    (circuits, format = 2) =>
    () =>
      new Assembly(catalogOf([car([])], { format, circuits }), 'car');
  const withCorners = (corners) => [{ id: 'a', name: 'A', corners, easeM: 200 }];

  it.each([
    [[circle(2)], /circuits.*corners.*a lap is 50 to 100000 m long/s],
    [[circle(20_000)], /a lap is 50 to 100000 m long/],
    [[circle(50), circle(60)], /two circuits have the same id/],
    [
      withCorners([
        [0, 0, 9],
        [99, 0, 9],
        [99, 0, 9],
      ]),
      /corners\[0\].*turns back on itself/s,
    ],
    [
      withCorners([
        [0, 0],
        [99, 0, -5],
        [99, 99],
      ]),
      /corners\[1\]\[2\]/,
    ],
  ])('is refused for a circuit that cannot be driven (%#)', (circuits, message) => {
    expect(open(circuits)).toThrow(message);
  });

  it('needs format 2 for its circuits', () => {
    expect(open([circle(50)], 1)).toThrow(/format/);
  });

  it('gives a finite lap on any circuit that it accepts, which is slower with less grip', () => {
    const place = fc.integer({ min: -300, max: 300 });
    const corners = fc.array(fc.tuple(place, place, fc.integer({ min: 1, max: 500 })), { minLength: 3, maxLength: 8 });
    fc.assert(
      fc.property(corners, (given) => {
        try {
          open(withCorners(given))();
        } catch {
          fc.pre(false);
        }
        const [sticky, slippery] = [1.2, 0.6].map((grip) => lapOf(pointMass(withCorners(given), { grip })));
        expect(sticky.speeds.every((speed) => speed > 0)).toBe(true);
        expect(sticky.seconds).toBeLessThan(slippery.seconds);
      }),
      { seed: 18, numRuns: 30 },
    );
  });
});

import { describe, expect, it } from 'vitest';
import { brakingM, topSpeedKmh, zeroToHundredS } from './performance.ts';

const axle = { tyreDiameterMm: 600, grip: 1 };
const chassis = { massKg: 1425, frontShare: 0.5, cgHeightM: 0.5, wheelbaseM: 2.5, front: axle, rear: axle };
const flat = (torqueNm, redlineRpm = 20_000) => ({ curve: [[0, torqueNm]], redlineRpm });
const car = { ...chassis, engine: flat(300), ratios: [1], finalDrive: 3, shiftS: 0.3, driven: 'rear', dragAreaM2: 0.7 };

describe('top speed', () => {
  it('is where the push meets drag and rolling resistance', () => {
    const [pushN, rollingN] = [(300 * 3 * 0.88) / 0.3, 0.012 * 1500 * 9.81];
    expect(topSpeedKmh(car)).toBeCloseTo(Math.sqrt((pushN - rollingN) / (0.5 * 1.2 * 0.7)) * 3.6, 1);
  });

  it('is no more than the redline allows, or the limiter', () => {
    expect(topSpeedKmh({ ...car, engine: flat(300, 4000) })).toBeCloseTo(((4000 / 3) * Math.PI * 0.6 * 60) / 1000, 1);
    expect(topSpeedKmh({ ...car, limiterKmh: 180 })).toBe(180);
  });

  it('is reached in the best gear, which need not be the last', () => {
    expect(topSpeedKmh({ ...car, ratios: [1, 0.3] })).toBeCloseTo(topSpeedKmh(car), 1);
  });
});

describe('0 to 100 km/h', () => {
  const mighty = { ...car, engine: flat(50_000), dragAreaM2: 0 };
  const secondsAt = (g) => 100 / 3.6 / ((g - 0.012) * 9.81);

  it('is limited by the grip of the driven axles, with weight moving to the rear', () => {
    expect(zeroToHundredS({ ...mighty, driven: 'all' })).toBeCloseTo(secondsAt(1));
    expect(zeroToHundredS({ ...mighty, driven: 'rear' })).toBeCloseTo(secondsAt(0.5 / (1 - 0.2)));
    expect(zeroToHundredS({ ...mighty, driven: 'front' })).toBeCloseTo(secondsAt(0.5 / (1 + 0.2)));
  });

  it('adds the time of each shift', () => {
    const geared = { ...car, engine: flat(300, 4000), ratios: [3, 2, 1] };
    expect(zeroToHundredS(geared) - zeroToHundredS({ ...geared, shiftS: 0 })).toBeCloseTo(0.6);
  });

  it('is absent for a car that never gets there', () => {
    for (const slow of [{ engine: flat(30) }, { engine: flat(300, 2000) }, { limiterKmh: 90 }, { ratios: [] }]) {
      expect(zeroToHundredS({ ...car, ...slow })).toBeUndefined();
    }
  });
});

describe('braking from 100 km/h', () => {
  it('takes 39.3 m at a grip of 1, once the brakes can lock the wheels', () => {
    expect(brakingM(chassis, { front: 2000, rear: 2000 })).toBeCloseTo(39.3, 1);
    expect(brakingM(chassis, { front: 9000, rear: 9000 })).toBeCloseTo(39.3, 1);
  });

  it('takes longer with brakes that cannot', () => {
    const slowing = (4 * 500) / 0.3 / 1500;
    expect(brakingM(chassis, { front: 500, rear: 500 })).toBeCloseTo((100 / 3.6) ** 2 / (2 * slowing));
  });
});

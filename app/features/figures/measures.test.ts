import { expect, test } from 'vitest';
import { coupe, garage } from '../../../src/garage/fixtures/garage.ts';
import { exactValuesOf } from '../../session/ExactFigures.tsx';
import { formatSetting } from '../../session/settings.ts';
import { inUnits } from '../../ui/units.ts';
import { measuresIn } from './measures.ts';
import { outcomeWords } from './outcome-words.ts';

const [metric, us] = [measuresIn('metric', 'USD'), measuresIn('us', 'USD')];
const stock = coupe().snapshot;
const withParts = (config) => stock.with({ ...stock.build, config });

test.each(['parts.V6', 'parts.V8', 'parts.StraightSix', 'parts.V12', 'parts.RaceFour'])(
  "the card of %s has the figure's horsepower",
  (engine) => {
    const part = garage.find(engine);
    const figure = us.powerKw.number(us.powerKw.of(withParts({ engine })));
    expect(inUnits(part.summary, 'us', exactValuesOf(stock, part))).toContain(`${figure} hp`);
  },
);

test('US units time the run to 60 mph, and brake from it', () => {
  expect([us.zeroToHundredS.label, us.brakingM.label]).toEqual(['0–60 mph', '60–0 mph']);
  const saved = metric.zeroToHundredS.of(stock) - us.zeroToHundredS.of(stock);
  expect(saved).toBeGreaterThan(0.1);
  expect(saved).toBeLessThan(0.6);
  expect(us.brakingM.of(stock) / metric.brakingM.of(stock)).toBeCloseTo(0.9324, 4);
});

test('US units give a ride height in inches, and an offset in millimetres', () => {
  const slider = (label) => ({ name: 'any', label, unit: 'mm', min: -60, max: 60 });
  expect(formatSetting(-35, slider('Front ride height'), 'us')).toBe('−1.4 in');
  expect(formatSetting(35, slider('Wheel offset'), 'us')).toBe('35 mm');
});

test('a screen reader is told of a new problem, of its cure and of the price', () => {
  const blocked = withParts({ engine: 'parts.V12', gearbox: 'parts.DualClutch7' });
  const cured = withParts({ ...blocked.build.config, hood: 'coupe.CutOutHood' });
  const words = (before, now) => outcomeWords(before, now, Object.values(metric), 'metric');
  expect(words(stock, blocked)).toMatch(/^New problem, Engine: 6\.0 V12 .* too tall .* Checks: 1 problem\. Price: \$/);
  expect(words(blocked, cured)).toMatch(/^The problem with Engine is gone\. Checks: All clear\. Price: \$118,560\./);
  expect(words(blocked, cured)).not.toContain('Power');
  expect(words(stock, withParts({}))).toBe('');
});

import { describe, expect, it } from 'vitest';
import { car, catalogOf, part, rule, slot } from '../assembly/fixtures/catalogs.ts';
import { Assembly } from '../assembly/assembly.ts';
import { contributionsTo } from '../assembly/contributions.ts';
import { figuresOf } from './figures.ts';
import { fType, PUBLISHED } from './fixtures/f-type.ts';

describe('the F-Type', () => {
  it.each(Object.entries(PUBLISHED))('comes within 8%% of its published %s of %d', (name, published) => {
    expect(Math.abs(figuresOf(fType().snapshot)[name] / published - 1)).toBeLessThan(0.08);
  });

  it('has its published mass and torque, and the power that follows from the curve', () => {
    const figures = figuresOf(fType().snapshot);
    expect(figures).toMatchObject({ massKg: 1741, torqueNm: 450 });
    expect(figures.powerKw).toBeCloseTo(250, -0.5);
  });
});

describe('the figures', () => {
  it('follow the parts through the merge modifiers', () => {
    const assembly = fType();
    const before = figuresOf(assembly.snapshot);
    const after = figuresOf(assembly.try({ 'engine/turbo': 'Turbo' }).result);
    expect(after).toMatchObject({ price: 900, massKg: 1761, torqueNm: 540 });
    expect(after.powerKw).toBeCloseTo(before.powerKw * 1.2);
    expect(after.topSpeedKmh).toBeGreaterThan(before.topSpeedKmh + 10);
    expect(after.zeroToHundredS).toBeLessThan(before.zeroToHundredS);
  });

  it('are only those that the catalog has data for', () => {
    const namesOf = (assembly, changes = {}) => Object.keys(figuresOf(assembly.try(changes).result));
    expect(namesOf(new Assembly(catalogOf([car([])]), 'car'))).toEqual([]);
    expect(namesOf(new Assembly(catalogOf([car([slot('a', 'A')]), part('A', 'a', { price: 5 })]), 'car'))).toEqual([
      'price',
    ]);
    expect(namesOf(fType(), { engine: false })).toEqual(['massKg', 'brakingM']);
    expect(namesOf(fType(), { gearbox: false })).toEqual(['massKg', 'powerKw', 'torqueNm', 'brakingM']);
    expect(namesOf(fType(), { tyres: false })).toEqual(['massKg', 'powerKw', 'torqueNm']);
  });

  it.each([5, 'V8', [], { torqueCurve: 'high' }, { torqueCurve: [[1000], null, ['a', 'b']] }])(
    'ignore the engine section %j',
    (engine) => {
      expect(figuresOf(new Assembly(catalogOf([car([], { sections: { engine } })]), 'car').snapshot)).toEqual({});
    },
  );

  it('can be read by a rule, which is judged again when a part changes them', () => {
    const rules = [rule('torque', 'gearbox', 'figures.torqueNm <= 500', { message: '{figures.torqueNm} Nm' })];
    const engine = fType({ rules }).at('engine');
    expect(engine).toBeInstanceOf(Assembly);
    expect(engine.fits('turbo', 'Turbo')).toMatchObject({ fits: false, reason: '540 Nm' });
  });

  it('name the parts that contribute', () => {
    const { result } = fType().try({ 'engine/turbo': 'Turbo' });
    const listed = (figure) =>
      contributionsTo(figure, result).map(({ report, key, sign }) => `${report.part} ${sign}${key}`);
    expect(listed('torqueNm')).toEqual(['V6 =torqueCurve', 'Turbo *torqueScale']);
    expect(listed('brakingM')).toEqual(['Sport =grip']);
    expect(contributionsTo('massKg', result).map(({ value }) => value)).toEqual([1500, 241, 20]);
  });
});

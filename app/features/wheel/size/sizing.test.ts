import { expect, it } from 'vitest';
import { source } from '../../../../src/garage/fixtures/garage.ts';
import { garageSession } from '../fixtures/garage-session.ts';
import { answerOf } from './answer.ts';
import { wheelText } from './part-sizes.ts';
import { wheelForTyre } from './resize.ts';

const STOCK = '20×9 ET35 255/35R20';

it('fits a typed size to both axles as one undo step, and the stock size leaves nothing in the build', () => {
  const { session, type, sizes, undoSteps } = garageSession();
  type('18x9.5 ET38 265/35');
  expect(sizes()).toEqual(['18×9.5 ET38 265/35R18', '18×9.5 ET38 265/35R18']);
  expect([undoSteps(), session.store.getState().staged]).toEqual([1, undefined]);
  type(STOCK);
  expect(session.assembly.build.config).toEqual({});
});

it('sizes the axles apart, and together again', () => {
  const { sizing, type, sizes } = garageSession();
  sizing().setTogether(false);
  type('20x10 ET30 285/30', 'wheel_rl');
  expect(sizes()).toEqual([STOCK, '20×10 ET30 285/30R20']);
  sizing().setTogether(true);
  expect(sizes()).toEqual([STOCK, STOCK]);
});

it('keeps the height of a tyre that must change with the rim, and brings the first one back', () => {
  const { type, sizes } = garageSession();
  type('18x9');
  expect(sizes()[0]).toBe('18×9 ET35 255/45R18');
  type('19x7.5');
  expect(sizes()[0]).toBe('19×7.5 ET35 245/45R19');
  type('20x9');
  expect(sizes()[0]).toBe(STOCK);
});

it('stages a size that does not fit, says why, and applies the next one that does as one step', () => {
  const { session, sizing, type, sizes, undoSteps } = garageSession();
  type('20x10 ET55 275/30');
  expect([session.assembly.build.config, sizing().isTrying]).toEqual([{}, true]);
  expect(answerOf(sizing())).toMatchObject({
    tone: 'block',
    findings: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringMatching(/^Front wheels: .* mm into the strut$/) }),
    ]),
  });
  type('ET38');
  expect([sizes()[0], session.store.getState().staged, undoSteps()]).toEqual(['20×10 ET38 275/30R20', undefined, 1]);
});

it('leaves other staged changes for the user to apply', () => {
  const { session, type } = garageSession();
  session.addToStaged([{ path: 'suspension', part: 'coupe.SportSuspension' }]);
  type('ET30');
  expect(session.assembly.build.config).toEqual({});
  expect(session.store.getState().staged.steps.length).toBeGreaterThan(1);
});

it('remembers a tyre that does not suit the rim, and finds the rim that it does', () => {
  const { sizing, type, sizes } = garageSession();
  type('18x7 ET35 265/35');
  const { tone, findings, bare } = answerOf(sizing());
  expect([tone, bare.length, sizes()[0]]).toEqual(['block', 4, '18×7 ET35 265/35R18']);
  expect(findings[0].message).toContain('this wheel is 7″');
  const now = sizing();
  expect(wheelText(wheelForTyre(now.wheelAt('wheel_fl'), now.partsAt('wheel_fl').tyre, now.snapshot))).toBe(
    '18×9 ET35',
  );
});

it('takes the pattern of a wheel drilled twice that suits the hub, and blocks one that has none', () => {
  const { sizing, type } = garageSession();
  type('20x9 ET33 5x112/114.3');
  expect(sizing().isTrying).toBe(false);
  type('5x120');
  expect(answerOf(sizing()).findings[0].message).toContain('Drilled 5×120');
});

it('takes a flotation size, and keeps it on another rim', () => {
  const { type, sizes } = garageSession('vehicles.Pickup');
  type('17x9 ET0 33x12.50R17');
  type('18x9');
  expect(sizes()[0]).toBe('18×9 ET0 33×12.50R18');
});

it('names the range for a size that is not made, and changes nothing', () => {
  const { type, undoSteps } = garageSession();
  expect(() => type('28x10')).toThrow('Diameter is 28 in, but must be from 13 to 26 in');
  expect(() => type('18x9 ET38 265/35R18 150Y')).toThrow('That tyre is not made here');
  expect(undoSteps()).toBe(0);
});

it('puts a design in the place of a wheel that comes in one size only', () => {
  const generated = { kind: 'wheel', design: 'Mesh' };
  const listed = source.parts.find(({ guid }) => guid === '0f6e');
  const { family: _family, sized: _sized, ...fixed } = listed;
  const parts = [
    ...source.parts.map((part) => (part === listed ? { ...part, generated } : part)),
    { ...fixed, identity: 'sku.1', guid: 'sku1', generated },
  ];
  const { session, sizing, type } = garageSession('vehicles.Coupe', { ...source, parts });
  session.assembly.fill('wheel_fl', 'sku1');
  type('ET33');
  expect(sizing().replacedWheel.guid).toBe('sku1');
  expect(sizing().partsAt('wheel_fl').wheel).toMatchObject({ sizeOf: '0f6e', specs: { diameterIn: 20, offsetMm: 33 } });
});

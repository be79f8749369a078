import { expect, it } from 'vitest';
import { partFitsSlot } from './fit.ts';

const v2 = { name: 's', allowTypes: ['a', 'b'], denyTypes: ['b', 'x'] };

it.each([
  ['a', { type: 'a' }, true],
  ['b', { type: 'a' }, false],
  [['a', 'x'], { type: 'a' }, true],
  [['a', 'x'], { type: 'b' }, false],
  ['a', v2, true],
  ['c', v2, false],
  ['b', v2, true],
  [['c', 'a'], v2, true],
  [['c'], v2, false],
  [['b'], v2, false],
  [['a', 'x'], v2, false],
  [[], v2, false],
])('a jbeam part of type %j in the slot %j fits: %s', (slotType, slot, fits) => {
  expect(partFitsSlot({ slotType }, slot).fits).toBe(fits);
});

it.each([
  [{ fits: ['a'] }, { kind: 'a' }, true],
  [{ fits: ['x', 'b'] }, { kind: ['a', 'b'] }, true],
  [{ fits: ['x', 'b'] }, { kind: ['a', 'b'], deny: ['x'] }, false],
  [{ fits: ['a'], tags: ['t', 'u', 'v'] }, { kind: 'a', tags: ['t', 'u'] }, true],
  [{ fits: ['a'], tags: ['t'] }, { kind: 'a', tags: ['t', 'u'] }, false],
  [{ fits: ['a'] }, { kind: 'a', tags: ['t'] }, false],
  [{ fits: ['a'] }, { type: 'a' }, true],
])("a catalog's part %j in the slot %j fits: %s", (part, slot, fits) => {
  expect(partFitsSlot(part, { name: 's', ...slot }).fits).toBe(fits);
});

it('names the part, the slot and the kinds at fault', () => {
  expect(partFitsSlot({ partName: 'v8', slotType: 'engine' }, { type: 'wheel' }).reason).toBe(
    "'v8' is of kind 'engine', but slot 'wheel' wants kind 'wheel'",
  );
  expect(partFitsSlot({ slotType: ['a', 'x'] }, v2).reason).toBe("the part is of kind 'x', which slot 's' denies");
});

it('inverts, when asked to, only a list of types against a slot that has a type', () => {
  const fits = (slotType, slot) => partFitsSlot({ slotType }, slot, { invertV1: true }).fits;
  expect([fits(['a', 'x'], { type: 'a' }), fits(['a', 'x'], { type: 'b' })]).toEqual([false, true]);
  expect([fits('a', { type: 'a' }), fits('a', { type: 'b' })]).toEqual([true, false]);
  expect([fits(['a'], v2), fits(['c'], v2)]).toEqual([true, false]);
});

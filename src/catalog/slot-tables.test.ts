import { expect, it } from 'vitest';
import { readSlots } from './slot-tables.ts';

const V1 = ['type', 'default', 'description'];
const V2 = ['name', 'allowTypes', 'denyTypes', 'default', 'description'];

it('turns a v1 slot into one that is named after its only kind', () => {
  expect(readSlots({ slots: [V1, ['engine', 'v8', 'Engine']] })).toEqual([
    { name: 'engine', kind: ['engine'], default: 'v8', label: 'Engine' },
  ]);
});

it('prefers the name option of a v1 slot', () => {
  expect(readSlots({ slots: [V1, ['wheel', '', '', { name: 'spare' }]] })).toEqual([
    { name: 'spare', kind: ['wheel'], default: '' },
  ]);
});

it('supplies a missing v1 header', () => {
  expect(readSlots({ slots: [['engine', 'v8', 'Engine']] })).toEqual(
    readSlots({ slots: [V1, ['engine', 'v8', 'Engine']] }),
  );
});

it('reads the allowed and denied types of a v2 slot', () => {
  expect(readSlots({ slots2: [V2, ['power', ['engine', 'motor'], ['big'], 'v8', 'Power']] })).toEqual([
    { name: 'power', kind: ['engine', 'motor'], deny: ['big'], default: 'v8', label: 'Power' },
  ]);
});

it('reads slots and not slots2, where a part has both', () => {
  expect(readSlots({ slots: [V1, ['old']], slots2: [V2, ['new', ['new']]] })).toEqual([{ name: 'old', kind: ['old'] }]);
});

it('tells a missing default from an empty one', () => {
  const slots = readSlots({ slots: [V1, ['a'], ['b', null], ['c', '']] });
  expect(slots.map((slot) => slot.default)).toEqual([undefined, undefined, '']);
});

it('makes options of all further keys but variables and a true coreSlot', () => {
  const further = { nodeOffset: { x: 1 }, kind: 'odd', variables: { $a: 1 } };
  const [core, other] = readSlots({
    slots: [V1, ['a', '', '', { ...further, coreSlot: true }], ['b', '', '', { coreSlot: false }]],
  });
  expect(core).toEqual({
    name: 'a',
    kind: ['a'],
    default: '',
    required: true,
    options: { nodeOffset: { x: 1 }, kind: 'odd' },
  });
  expect(other).toEqual({ name: 'b', kind: ['b'], default: '', options: { coreSlot: false } });
});

it('drops a row that is two cells longer than the header', () => {
  expect(readSlots({ slots: [V1, ['a', '', '', {}], ['b', '', '', {}, 1]] }).map(({ name }) => name)).toEqual(['a']);
});

it('keeps the later of two slots with one name', () => {
  expect(readSlots({ slots: [V1, ['a', 'first'], ['a', 'second']] }).map((slot) => slot.default)).toEqual(['second']);
});

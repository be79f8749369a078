import { expect, it } from 'vitest';
import { hashOf } from './hash.ts';

it.each([
  ['', 0x811c9dc5],
  ['a', 0xe40c292c],
  ['foobar', 0xbf9cf968],
])('gives the standard FNV-1a value of %j in base 36', (text, value) => {
  expect(hashOf(text)).toBe(value.toString(36));
});

it('hashes text as its UTF-8 bytes', () => {
  expect(hashOf('é')).toBe(hashOf([0xc3, 0xa9]));
  expect(hashOf('é')).not.toBe(hashOf([0xe9]));
});

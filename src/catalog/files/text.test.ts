import { expect, it } from 'vitest';
import { decodeText, textOf } from './text.ts';

it.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFFgroße')],
  ['UTF-16', Buffer.from('\uFEFFgroße', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFgroße', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('große', 'latin1')],
])('reads text in %s', async (_, bytes) => expect(await textOf(new Blob([bytes]))).toBe('große'));

it('reads the letters in which Windows-1252 differs from Latin-1, as browsers do', () => {
  expect(decodeText(Buffer.from('\x8akoda 18\x94 \x80', 'latin1'))).toBe('Škoda 18” €');
});

// Detectors that go by statistics take these for Latin-1.
it.each(['This is the wheel that we sell for the front of the car, and it is 20°', `${' '.repeat(3e5)}é`])(
  'reads UTF-8 that has only one letter outside ASCII: %#',
  (text) => expect(decodeText(Buffer.from(text)) === text).toBe(true),
);

import { expect, it } from 'vitest';
import { fingerprintOf } from './text.ts';

it('gives the fingerprints that saved builds already hold, with or without a byte order mark', () => {
  expect(['{}', '\ufeff{}', 'Größe 🚗'].map(fingerprintOf)).toEqual(['nf0rvp', 'nf0rvp', '11esduq']);
});

import { afterEach, expect, it, vi } from 'vitest';
import { readInWorker } from './reader.ts';

afterEach(() => vi.unstubAllGlobals());

it('starts no worker for an import that has already been cancelled', () => {
  const Worker = vi.fn();
  vi.stubGlobal('Worker', Worker);
  expect(() => readInWorker([], () => {}, AbortSignal.abort())).toThrow('aborted');
  expect(Worker).not.toHaveBeenCalled();
});

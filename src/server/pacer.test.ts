import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { writeFolder } from '../catalog/fixtures/files.ts';
import { temporarySite } from './fixtures/processes.ts';
import { serve } from './fixtures/servers.ts';
import { hosting } from './fixtures/wire.ts';

afterEach(() => vi.useRealTimers());

it('sends 5 MB at once and then 50 MB a second while a room is live, and otherwise all that it can', async () => {
  // Time passes only when the test says so.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { url } = await serve({ site: writeFolder(temporarySite(), { 'large.glb': new Uint8Array(12e6) }) });
  async function download() {
    const [response] = await once(get(`${url}large.glb`, { agent: false }), 'response');
    let bytes = 0;
    response.on('data', (chunk) => (bytes += chunk.length));
    /** Waits for this many megabytes, less one chunk, and tells how many came. */
    return async (megabytes) => {
      while (bytes < megabytes * 1e6 - 65_536) await once(response, 'data');
      await sleep(100);
      return Math.round(bytes / 1e6);
    };
  }
  expect(await (await download())(12)).toBe(12);

  const owner = await hosting(url);
  const received = await download();
  expect(await received(5)).toBe(5);
  vi.advanceTimersByTime(40);
  expect(await received(7)).toBe(7);
  await owner.get('leave');
  vi.advanceTimersByTime(2);
  expect(await received(12)).toBe(12);
});

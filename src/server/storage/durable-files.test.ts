import { fstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { later, temporaryFolder } from '../fixtures/processes.ts';
import { serve } from '../fixtures/servers.ts';
import { editOf, hosting } from '../fixtures/wire.ts';

/** Models a disk that keeps only what was synced: a file's bytes, and a folder's names, as they were at that moment. */
async function diskUnder(root) {
  const synced = new Map();
  const handle = await open(root);
  const prototype = Object.getPrototypeOf(handle);
  await handle.close();
  const disk = {
    isFull: false,
    /** What a file would hold after a power cut, or `undefined` if it would not exist. */
    afterPowerCut: (...names) =>
      names.reduce((folder, name) => synced.get(folder?.get(name)), synced.get(statSync(root).ino)),
  };
  for (const method of ['sync', 'datasync']) {
    const real = prototype[method];
    const spy = vi.spyOn(prototype, method).mockImplementation(async function () {
      if (disk.isFull) throw new Error('ENOSPC: no space left on device');
      const stats = fstatSync(this.fd);
      const paths = [root, ...readdirSync(root, { recursive: true }).map((name) => join(root, name))];
      const path = paths.find((each) => statSync(each).ino === stats.ino);
      const entries = () => new Map(readdirSync(path).map((name) => [name, statSync(join(path, name)).ino]));
      const content = stats.isDirectory() ? entries() : readFileSync(path, 'utf8');
      await real.call(this);
      synced.set(stats.ino, content);
    });
    later(() => spy.mockRestore());
  }
  return disk;
}

it.skipIf(process.platform === 'win32')('acknowledges a change only once a power cut would keep it', async () => {
  const root = temporaryFolder();
  const disk = await diskUnder(root);
  const { url } = await serve({ data: join(root, 'data') });
  const owner = await hosting(url);
  const kept = () => disk.afterPowerCut('data', 'rooms', `${owner.id}.room`);
  const keptRevision = () => JSON.parse(kept().split('\n').at(-2)).revision;
  const write = (revision) => ({ revision, ...editOf({ wing: 'x'.repeat(50_000) }) });
  expect(keptRevision()).toBe(1);
  // These writes are large enough that the file is replaced on the way.
  for (let revision = 1; revision < 9; revision++) {
    await owner.get('write', write(revision));
    expect(keptRevision()).toBe(revision + 1);
  }

  const health = async () => (await fetch(`${url}health`)).status;
  disk.isFull = true;
  expect(await owner.ask('write', write(9))).toMatchObject({ code: 'unavailable' });
  expect(await health()).toBe(503);
  disk.isFull = false;
  expect(await health()).toBe(200);

  await owner.get('end');
  expect(kept()).toBeUndefined();
});

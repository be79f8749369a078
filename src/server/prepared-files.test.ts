import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { writeFolder } from '../catalog/fixtures/files.ts';
import { cleanUp, later, temporaryFolder } from './fixtures/processes.ts';
import { PreparedFiles } from './prepared-files.ts';

afterAll(cleanUp);

function prepare(copiesBytes) {
  const folder = writeFolder(temporaryFolder(), { 'a.js': 'a'.repeat(1000), 'b.js': 'b'.repeat(1000) });
  const prepared = new PreparedFiles(copiesBytes);
  later(() => prepared.close());
  return { prepared, get: (name) => prepared.get(join(folder, name), statSync(join(folder, name)), 'br') };
}

it('makes copies while there is room for them, and then gives the files themselves', async () => {
  const { get } = prepare(1000);
  expect([(await get('a.js')).encoding, (await get('b.js')).encoding]).toEqual(['br', undefined]);
});

it('makes a copy once, again if the system has cleared it, and removes it at the end', async () => {
  const { prepared, get } = prepare();
  const first = await get('a.js');
  expect(await get('a.js')).toEqual(first);
  rmSync(dirname(first.file), { recursive: true });
  expect(existsSync((await get('a.js')).file)).toBe(true);
  const again = await get('a.js');
  expect(again).toMatchObject({ encoding: 'br', etag: first.etag });
  await prepared.close();
  expect(existsSync(dirname(again.file))).toBe(false);
});

import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serveProcess, temporaryFolder } from '../fixtures/processes.ts';
import { eventually, serve } from '../fixtures/servers.ts';
import { connect, editOf, hosting, joined } from '../fixtures/wire.ts';

const healthOf = async (url) => (await fetch(`${url}health`)).status;

it.concurrent('refuses to start a second server on a folder, until the first has stopped', async () => {
  const data = temporaryFolder();
  const first = await serve({ data });
  const owner = await hosting(first.url);
  await expect(serveProcess('--data', data)).rejects.toThrow(
    /^Exit code 1: error: Another server is storing rooms in .*another --data.*\n$/,
  );
  await owner.get('write', { revision: 1, ...editOf({ wing: false }) });
  await first.close();
  expect((await joined((await serve({ data })).url, owner.id)).welcome.room.build.config).toEqual({ wing: false });
});

it.concurrent.skipIf(process.platform === 'win32')(
  'acknowledges nothing on a server that lost the folder while it was suspended, until it has it back',
  async () => {
    const data = temporaryFolder();
    const first = await serveProcess('--data', data);
    const owner = await hosting(first.url);
    first.child.kill('SIGSTOP');
    const second = await serve({ data });
    await (await joined(second.url, owner.id, owner.secret)).get('write', { revision: 1, ...editOf({ wing: 'Kept' }) });
    const late = owner.ask('write', { revision: 1, ...editOf({ wing: 'Late' }) });
    first.child.kill('SIGCONT');
    expect(await late).toMatchObject({ code: 'unavailable' });
    expect([await healthOf(first.url), await healthOf(second.url)]).toEqual([503, 200]);

    await second.close();
    await eventually(async () => expect(await healthOf(first.url)).toBe(200));
    expect((await joined(first.url, owner.id)).welcome.room.build.config).toEqual({ wing: 'Kept' });
  },
);

it.concurrent('makes a deleted folder again, with every room in it', async () => {
  const data = temporaryFolder();
  const first = await serve({ data });
  const [busy, idle] = [await hosting(first.url), await hosting(first.url, { wing: 'Idle' })];
  rmSync(data, { recursive: true });
  await busy.get('write', { revision: 1, ...editOf({ wing: 'Busy' }) });
  expect(await healthOf(first.url)).toBe(200);
  await expect(serve({ data })).rejects.toThrow('Another server');

  await first.close();
  const { url } = await serve({ data });
  const wingOf = async ({ id }) => (await joined(url, id)).welcome.room.build.config.wing;
  expect([await wingOf(busy), await wingOf(idle)]).toEqual(['Busy', 'Idle']);
});

it.concurrent('refuses only the room whose file cannot be read, and skips a line that a power cut tore', async () => {
  const data = temporaryFolder();
  const first = await serve({ data });
  const { id } = await hosting(first.url, { wing: 'Whole' });
  await first.close();
  const broken = 'a'.repeat(32);
  mkdirSync(join(data, 'rooms', `${broken}.room`));
  mkdirSync(join(data, 'rooms', `${broken}.room.next`));
  appendFileSync(join(data, 'rooms', `${id}.room`), '\0\0\0\0,"expiresAt":1}\n');

  const { url } = await serve({ data });
  const wire = await connect(url);
  expect(await wire.ask('join', wire.joining(broken))).toMatchObject({
    code: 'unreadable',
    message: expect.stringContaining('EISDIR'),
  });
  expect((await joined(url, id)).welcome.room.build.config).toEqual({ wing: 'Whole' });
});

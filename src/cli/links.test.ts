import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { serveProcess, startRedis, temporaryFolder } from '../server/fixtures/processes.ts';
import { serve, STORES } from '../server/fixtures/servers.ts';
import { bytesAt, crawl, JPEG, LOGO, post, siteWithPage } from '../server/fixtures/short-links.ts';
import { linksCommand } from './links.ts';

/** Runs `coachwork links`, and gives what it has printed. */
async function links(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await linksCommand().parseAsync(args, { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

describe.for(STORES)('in the $kind store', ({ kind, skip }) => {
  it.skipIf(skip)(
    'a short link survives kill -9, and stays until the operator removes it',
    { timeout: 60_000 },
    async () => {
      const [redis, data] = [kind === 'redis' ? await startRedis() : undefined, temporaryFolder()];
      const flags = redis ? ['--redis', redis.url] : ['--data', data];
      const killed = await serveProcess(...flags, '--public-url', 'https://shop.example/garage');
      const [first, second] = [await post(killed.url), await post(killed.url, { title: 'Second' })];
      await Promise.all([killed.stop('SIGKILL'), redis?.kill()]);
      expect(first.url).toBe(`https://shop.example/garage/s-${first.id}`);
      await redis?.restart();
      // A kill in the middle of a write leaves this behind.
      if (!redis) mkdirSync(join(data, 'links', '.unfinished-000000000000'));

      // Two links fill this server.
      const { url } = await serve({ site: siteWithPage(), data, redis: redis?.url, limits: { linkBytes: 45_000 } });
      const link = `${url}s-${first.id}`;
      expect((await crawl(link)).tags['og:title']).toEqual(['Blue Monday']);
      expect([await bytesAt(`${link}.jpg`), await bytesAt(`${link}/${LOGO.hash}`)]).toEqual([JPEG, LOGO.bytes]);
      if (redis) expect(await redis.call('TTL', `coachwork:links:${first.id}`)).toBe(-1);
      expect((await post(url)).status).toBe(507);
      expect(await links('list', ...flags)).toMatch(
        new RegExp(`^\\S+Z\ts-${first.id}\tBlue Monday\n\\S+\ts-${second.id}\tSecond$`),
      );

      expect(await links('remove', `${first.url}.jpg`, ...flags)).toContain(`Removed s-${first.id}`);
      for (const gone of [link, `${link}.jpg`, `${link}/${LOGO.hash}`]) expect((await fetch(gone)).status).toBe(404);
      expect((await fetch(`${url}s-${second.id}`)).status).toBe(200);
      expect((await post(url)).status).toBe(201);
      for (const absent of [first.id, '..'])
        await expect(links('remove', absent, ...flags)).rejects.toThrow(`There is no short link ${absent}`);
      if (!redis)
        expect(readdirSync(join(data, 'links')).filter((name) => name.startsWith('.'))).toEqual(['.gitignore']);
    },
  );
});

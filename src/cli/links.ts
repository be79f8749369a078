import { resolve } from 'node:path';
import { Command } from 'commander';
import type { BundleStore } from '../server/uploads/bundle-store.ts';
import { SHORT_LINK_PREFIX } from '../sharing/short-link.ts';
import { requireRedisUrl, storeOptions } from './store-options.ts';

interface StoreOptions {
  data: string;
  redis?: string;
}

/** Works on the store directly, so it does not matter whether a server is running. */
async function withLinks({ data, redis }: StoreOptions, work: (store: BundleStore, place: string) => Promise<void>) {
  if (redis === undefined) {
    const { FolderBundles } = await import('../server/uploads/folder-bundles.ts');
    return work(new FolderBundles(data, 'links'), resolve(data));
  }
  requireRedisUrl(redis);
  const connection = await (await import('../server/redis.ts')).connectRedis(redis);
  const { RedisBundles } = await import('../server/uploads/redis-bundles.ts');
  await work(new RedisBundles(connection, 'links'), 'Redis').finally(() => connection.disconnect());
}

async function list(store: BundleStore, place: string): Promise<void> {
  const { readRecord } = await import('../server/uploads/link-record.ts');
  const lines: string[] = [];
  for (const id of await store.ids()) {
    const link = await readRecord(store, id).catch(() => undefined);
    lines.push([link?.createdAt ?? '?', SHORT_LINK_PREFIX + id, link?.title ?? '(unreadable)'].join('\t'));
  }
  if (lines.length > 0) console.log(lines.toSorted().join('\n'));
  else console.error(`There are no short links in ${place}.`);
}

async function remove(store: BundleStore, place: string, links: string[]): Promise<void> {
  const { ID_PATTERN } = await import('../server/uploads/link-record.ts');
  const pattern = new RegExp(`(?:^|(?:^|/)${SHORT_LINK_PREFIX})(${ID_PATTERN})(?![0-9a-z])`);
  const absent: string[] = [];
  for (const link of links) {
    const [, id] = pattern.exec(link.toLowerCase()) ?? [];
    if (id && (await store.remove(id))) console.log(`Removed ${SHORT_LINK_PREFIX}${id} and its pictures.`);
    else absent.push(link);
  }
  if (absent.length > 0)
    throw new Error(
      `There is no short link ${absent.join(' or ')} in ${place}. Give --data or --redis as the server has it.`,
    );
}

export function linksCommand(): Command {
  const links = new Command('links').description("list or remove a server's short links");
  for (const option of storeOptions()) links.addOption(option);
  links.configureHelp({ showGlobalOptions: true });
  links
    .command('list')
    .description('print the date, the path and the title of each short link, the oldest first')
    .action(() => withLinks(links.opts(), list));
  links
    .command('remove')
    .description('remove short links with their pictures')
    .argument('<links...>', "a link's URL or id, or the URL of one of its pictures")
    .action((given: string[]) => withLinks(links.opts(), (store, place) => remove(store, place, given)));
  return links;
}

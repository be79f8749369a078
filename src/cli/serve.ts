import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { spellingIn } from '../server/published-files.ts';
import { DEFAULT_LIMITS, DEFAULT_UPLOAD_LIMITS } from '../server/requests/limits.ts';
import type { ServerOptions } from '../server/server.ts';
import { siteUrlIn } from '../site/preview.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { requireRedisUrl, storeOptions } from './store-options.ts';

type GivenLimits = ServerOptions['limits'];

const LIMIT_NAMES = Object.keys({ ...DEFAULT_LIMITS, ...DEFAULT_UPLOAD_LIMITS });
/** Longer waits overflow a timer. */
const LONGEST_WAIT_SECONDS = 2_000_000;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function readPublicUrl(text: string): string {
  const url = siteUrlIn(text);
  if (!url) throw new InvalidArgumentError('Give the URL that visitors open, such as https://shop.example/garage/.');
  return url;
}

function readLimit(text: string, earlier: GivenLimits = {}): GivenLimits {
  const [name = '', digits] = text.split('=');
  if (!LIMIT_NAMES.includes(name)) {
    throw new InvalidArgumentError(`The limits are: ${LIMIT_NAMES.join(', ')}.`);
  }
  const value = Number(digits);
  const isWait = name === 'takeOverSeconds' || name === 'heartbeatSeconds';
  const most = isWait ? LONGEST_WAIT_SECONDS : name in DEFAULT_UPLOAD_LIMITS ? 1e13 : 1e9;
  if (!(value > 0 && value <= most)) throw new InvalidArgumentError(`Give ${name} a number above 0, up to ${most}.`);
  return { ...earlier, [name]: value };
}

async function serve({ limit, ...options }: ServerOptions & { limit?: GivenLimits }): Promise<void> {
  const { site, redis, data, host, port } = options;
  if (!existsSync(join(site, 'index.html'))) {
    throw new Error(`There is no built app in ${site}. Run "npm run build", or give --site its folder.`);
  }
  if (options.catalog !== undefined && !(await spellingIn(options.catalog, 'catalog.json'))) {
    throw new Error(`There is no catalog.json in ${options.catalog}. Give --catalog the folder that holds it.`);
  }
  if (redis !== undefined) requireRedisUrl(redis);
  if (!host) throw new Error('--host is empty. Give an address, or 0.0.0.0 for all of them.');

  // The server is imported on demand, so that other commands start without Socket.IO.
  const { startServer } = await import('../server/server.ts');
  const server = await startServer({ ...options, limits: limit }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw new Error(`Port ${port} is in use. Give another with --port.`);
    if (error.path) throw new Error(`Rooms cannot be stored in ${data} (${error.code}). Give another with --data.`);
    throw error;
  });

  // The terminal and npm each forward one Ctrl+C, so a second signal must not interrupt the shutdown.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (closing ??= server.close()));
  const others = server.otherUrls.map((url) => `On another network, use ${url}\n`).join('');
  console.log(`Coachwork is at ${server.url}\n${others}Rooms are stored in ${redis ? 'Redis' : resolve(data)}`);
  if (options.trustProxy && !options.publicUrl)
    console.log('Give --public-url too. Without it, the previews of links show no picture in most chat programs.');
}

export function serveCommand(): Command {
  const [data, redis] = storeOptions();
  return new Command('serve')
    .description('serve the app, its live rooms and its short links')
    .option('--port <number>', 'the port, or 0 for any free one', readPort, 4173)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
    .addOption(data)
    .addOption(redis)
    .addOption(new Option('--site <folder>', 'the built app').default(join(PACKAGE_ROOT, 'dist/app'), "the package's"))
    .option('--catalog <folder>', 'open this catalog in place of the built-in garage')
    .option('--trust-proxy', "take each client's address from X-Forwarded-For")
    .option('--public-url <url>', 'the URL that visitors open, for short links and their previews', readPublicUrl)
    .option('--no-uploads', 'turn off short links, and the pictures of liveries in rooms')
    .option('--limit <name=value>', `change a limit; repeatable (${LIMIT_NAMES.join(', ')})`, readLimit)
    .action(serve);
}

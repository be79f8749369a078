import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { spellingIn } from '../server/published-files.ts';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import type { ServerOptions } from '../server/server.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** Longer waits overflow a timer. */
const LONGEST_WAIT_SECONDS = 2_000_000;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function readLimit(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [name = '', digits] = text.split('=');
  if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
    throw new InvalidArgumentError(`The limits are: ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  }
  const value = Number(digits);
  const most = name === 'takeOverSeconds' || name === 'heartbeatSeconds' ? LONGEST_WAIT_SECONDS : 1e9;
  if (!(value > 0 && value <= most)) throw new InvalidArgumentError(`Give ${name} a number above 0, up to ${most}.`);
  return { ...earlier, [name]: value };
}

async function serve({ limit, ...options }: ServerOptions & { limit?: Partial<Limits> }): Promise<void> {
  const { site, redis, data, host, port } = options;
  if (!existsSync(join(site, 'index.html'))) {
    throw new Error(`There is no built app in ${site}. Run "npm run build", or give --site its folder.`);
  }
  if (options.catalog !== undefined && !(await spellingIn(options.catalog, 'catalog.json'))) {
    throw new Error(`There is no catalog.json in ${options.catalog}. Give --catalog the folder that holds it.`);
  }
  // This is checked here because commander's error would print the URL with its password.
  if (redis !== undefined && !/^rediss?:\/\/./.test(redis)) {
    throw new Error('--redis takes an address such as redis://localhost:6379 or rediss://:password@host:6380.');
  }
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
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the app and its live rooms')
    .option('--port <number>', 'the port, or 0 for any free one', readPort, 4173)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
    .option('--data <folder>', 'where rooms are stored', '.coachwork')
    .addOption(new Option('--redis <url>', 'share rooms through Redis or Valkey instead').env('COACHWORK_REDIS'))
    .addOption(new Option('--site <folder>', 'the built app').default(join(PACKAGE_ROOT, 'dist/app'), "the package's"))
    .option('--catalog <folder>', 'open this catalog in place of the built-in garage')
    .option('--trust-proxy', "take each client's address from X-Forwarded-For")
    .option('--limit <name=value>', `change a limit; repeatable (${Object.keys(DEFAULT_LIMITS).join(', ')})`, readLimit)
    .action(serve);
}

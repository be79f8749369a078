import { Option } from 'commander';

/** The flags that say where a server keeps its rooms and short links. */
export function storeOptions(): [data: Option, redis: Option] {
  return [
    new Option('--data <folder>', 'where rooms and short links are stored').default('.coachwork'),
    new Option('--redis <url>', 'store them in Redis or Valkey instead').env('COACHWORK_REDIS'),
  ];
}

/** This is not left to commander, because its error would print the URL with its password. */
export function requireRedisUrl(url: string): void {
  if (/^rediss?:\/\/./.test(url)) return;
  throw new Error('--redis takes an address such as redis://localhost:6379 or rediss://:password@host:6380.');
}

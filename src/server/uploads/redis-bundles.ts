import type { Redis } from 'ioredis';
import { weightOf, type Bundle, type BundleKind, type BundleStore } from './bundle-store.ts';

/** KEYS: the bundle, the weights by id, their total. ARGV: id, weight, the most in all, and then names and bytes. */
const ADD = `
  if redis.call('EXISTS', KEYS[1]) == 1 then return 'exists' end
  if (redis.call('GET', KEYS[3]) or 0) + ARGV[2] > tonumber(ARGV[3]) then return 'full' end
  redis.call('HSET', KEYS[1], unpack(ARGV, 4))
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
  redis.call('INCRBY', KEYS[3], ARGV[2])
  return 'stored'`;

const REMOVE = `
  local removed = redis.call('DEL', KEYS[1])
  redis.call('DECRBY', KEYS[3], redis.call('HGET', KEYS[2], ARGV[1]) or 0)
  redis.call('HDEL', KEYS[2], ARGV[1])
  return removed`;

/** Keeps each bundle in a hash with no expiry. Each change is one script, which Redis runs atomically. */
export class RedisBundles implements BundleStore {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, kind: BundleKind) {
    this.#redis = redis;
    this.#prefix = `coachwork:${kind}`;
  }

  async add(id: string, bundle: Bundle, mostBytes: number): ReturnType<BundleStore['add']> {
    const weight = weightOf([...bundle.values()].map(({ length }) => length));
    const files = [...bundle].flatMap(([name, bytes]) => [name, Buffer.from(bytes)]);
    return (await this.#run(ADD, id, [weight, mostBytes, ...files])) as 'stored' | 'exists' | 'full';
  }

  async read(id: string, file: string): ReturnType<BundleStore['read']> {
    const bytes = await this.#redis.hgetBuffer(`${this.#prefix}:${id}`, file);
    return bytes ? Buffer.from(bytes) : undefined;
  }

  async remove(id: string): Promise<boolean> {
    return (await this.#run(REMOVE, id)) === 1;
  }

  ids(): Promise<string[]> {
    return this.#redis.hkeys(`${this.#prefix}-weights`);
  }

  #run(script: string, id: string, values: (string | number | Buffer)[] = []): Promise<unknown> {
    const keys = [`${this.#prefix}:${id}`, `${this.#prefix}-weights`, `${this.#prefix}-total`];
    return this.#redis.eval(script, keys.length, ...keys, id, ...values);
  }
}

import { isIP } from 'node:net';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type RedisOptions } from 'ioredis';
import { RedisStore } from './storage/redis-store.ts';
import type { BundleKind } from './uploads/bundle-store.ts';
import { RedisBundles } from './uploads/redis-bundles.ts';

/** The pattern to which the adapter subscribes. A Redis user's permission must match it letter for letter. */
const CHANNELS = 'coachwork#/#*';

/** The adapter does not wait for its commands, so one that failed would be an unhandled rejection. */
class UnwatchedRedis extends Redis {
  override sendCommand(...[command, stream]: Parameters<Redis['sendCommand']>): unknown {
    command.promise.catch(() => {});
    return super.sendCommand(command, stream);
  }
}

/** While Redis is down, commands fail at once. They are not queued, so none runs after its failure was reported. */
const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 3000,
  keepAlive: 10_000,
  retryStrategy: (attempt: number) => Math.min(attempt * 250, 1000),
} satisfies RedisOptions;

export async function connectRedis(url: string, options: Pick<RedisOptions, 'reconnectOnError'> = {}): Promise<Redis> {
  const redis = new UnwatchedRedis(url, { ...OPTIONS, ...options });
  const { host = '', port, tls } = redis.options;
  // Node sends no server name by itself, and hosted services choose the database by it.
  if (tls && !isIP(host)) redis.options.tls = { servername: host };
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    // Name only the host and port, because the URL may contain a password.
    throw new Error(`Redis at ${host}:${port} cannot be used: ${cause?.message ?? String(error)}`);
  }
}

/**
 * Makes an adapter that sends broadcasts between servers as JSON. The default, MessagePack, loses a slot named
 * `__proto__`.
 */
function adapterOn(publisher: Redis, subscriber: Redis) {
  const parser = { encode: JSON.stringify, decode: (bytes: Buffer): unknown => JSON.parse(bytes.toString()) };
  return createAdapter(publisher, subscriber, { key: 'coachwork', parser });
}

/** Opens the two connections of a server: one for the store and for publishing, and one that subscribes. */
export async function openRedis(url: string) {
  let isDemoted = false;
  // After a failover the old primary is a replica, and only a new connection reaches the new one.
  const reconnectOnError = ({ message }: Error) => message.includes('READONLY') && (isDemoted = true);
  const redis = await connectRedis(url, { reconnectOnError });
  const subscriber = await connectRedis(url).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  const store = new RedisStore(redis);
  redis.on('ready', () => {
    if (!isDemoted) return;
    const follow = () => {
      isDemoted = false;
      subscriber.disconnect(true);
    };
    store.ping().then(follow, () => {});
  });

  /** Rejects unless broadcasts get through. The adapter itself reports no failure. */
  const pingChannels = async () => {
    await Promise.all([subscriber.psubscribe(CHANNELS), redis.publish(CHANNELS.replace('*', 'health#'), '')]);
  };
  // Any other failure may pass, and `/health` reports it until then.
  const failures = await Promise.all(
    [pingChannels(), store.ping()].map((check) => check.catch((error: Error) => error)),
  );
  const refusal = failures.find((error) => error && /NOPERM|can't (run|access)/.test(error.message));
  if (refusal) {
    subscriber.disconnect();
    await store.close();
    const rules = `~coachwork:* &${CHANNELS} +@all`;
    throw new Error(
      `The Redis user lacks a permission. Give it the ACL rules "${rules}". Redis said: ${refusal.message}`,
    );
  }
  const bundlesOf = (kind: BundleKind) => new RedisBundles(redis, kind);
  return { store, bundlesOf, adapter: adapterOn(redis, subscriber), subscriber, pingChannels };
}

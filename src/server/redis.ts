import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type RedisOptions } from 'ioredis';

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
  retryStrategy: (attempt: number) => Math.min(attempt * 100, 1000),
} satisfies RedisOptions;

export async function connectRedis(url: string): Promise<Redis> {
  const redis = new UnwatchedRedis(url, OPTIONS);
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    // Name only the host and port, because the URL may contain a password.
    const { host, port } = redis.options;
    throw new Error(`Redis at ${host}:${port} cannot be used: ${cause?.message ?? String(error)}`);
  }
}

/**
 * Makes an adapter that sends broadcasts between servers as JSON. The default, MessagePack, loses a slot named
 * `__proto__`.
 */
export function adapterOn(publisher: Redis, subscriber: Redis) {
  const parser = { encode: JSON.stringify, decode: (bytes: Buffer): unknown => JSON.parse(bytes.toString()) };
  return createAdapter(publisher, subscriber, { key: 'coachwork', parser });
}

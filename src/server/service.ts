import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { HEALTH_PATH, PROTOCOL } from '../rooms/protocol.ts';
import { FolderStore } from './folder-store.ts';
import { Hub } from './hub.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';

export interface ServiceOptions {
  /** The folder for rooms, unless `redis` is given. */
  data: string;
  redis?: string;
  limits?: Partial<Limits>;
  trustProxy?: boolean;
  log?: (line: string) => void;
}

export interface RoomService {
  /** Answers the health route, and passes any other request on. */
  health(this: void, request: IncomingMessage, response: ServerResponse, next: () => void): void;
  close(): Promise<void>;
}

async function openRedis(url: string) {
  const [{ adapterOn, connectRedis }, { RedisStore }] = await Promise.all([
    import('./redis.ts'),
    import('./redis-store.ts'),
  ]);
  const redis = await connectRedis(url);
  const subscriber = await connectRedis(url).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  return { store: new RedisStore(redis), adapter: adapterOn(redis, subscriber), subscriber };
}

/** Adds rooms to an HTTP server that already has its request listener. */
export async function attachRooms(http: Server, options: ServiceOptions): Promise<RoomService> {
  const { data, redis, trustProxy = false, log = console.error } = options;
  const shared = redis === undefined ? undefined : await openRedis(redis);
  const store = shared?.store ?? (await FolderStore.open(data));
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const hub = new Hub(http, { store, limits, adapter: shared?.adapter, trustsProxy: trustProxy, log });

  // Redis does not replay broadcasts to a subscriber that was disconnected.
  shared?.subscriber.on('ready', () => {
    log('Redis is back.');
    hub.dropConnections();
  });

  return {
    health(request, response, next) {
      if (request.url?.split('?')[0] !== `/${HEALTH_PATH}`) return next();
      const answer = (ok: boolean) => {
        response.writeHead(ok ? 200 : 503, {
          'content-type': 'application/json',
          'cache-control': 'no-store',
          'access-control-allow-origin': '*',
        });
        response.end(JSON.stringify({ service: 'coachwork', protocol: PROTOCOL, ok, store: store.kind }));
      };
      store.ping().then(
        () => answer(true),
        () => answer(false),
      );
    },
    async close() {
      await hub.close();
      shared?.subscriber.disconnect();
      await store.close();
    },
  };
}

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
  /** Tells whether anyone is in a room on this server. */
  hasLiveRoom(): boolean;
  close(): Promise<void>;
}

/** Adds rooms to an HTTP server that already has its request listener. */
export async function attachRooms(http: Server, options: ServiceOptions): Promise<RoomService> {
  const { data, redis, trustProxy = false, log = console.error } = options;
  const shared = redis === undefined ? undefined : await (await import('./redis.ts')).openRedis(redis);
  const store = shared?.store ?? (await FolderStore.open(data));
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const hub = new Hub(http, { store, limits, adapter: shared?.adapter, trustsProxy: trustProxy, log });

  // Redis does not replay broadcasts to a subscriber that was disconnected.
  shared?.subscriber.on('ready', () => {
    log('Redis is back.');
    hub.dropConnections();
  });

  let wasHealthy = true;
  async function isHealthy(): Promise<boolean> {
    try {
      await Promise.all([store.ping(), shared?.pingChannels()]);
      wasHealthy = true;
    } catch (error) {
      if (wasHealthy)
        log(`The room store cannot take writes: ${error instanceof Error ? error.message : String(error)}`);
      wasHealthy = false;
    }
    return wasHealthy;
  }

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
      void isHealthy().then(answer);
    },
    hasLiveRoom: () => hub.hasLiveRoom,
    async close() {
      await hub.close();
      shared?.subscriber.disconnect();
      await store.close();
    },
  };
}

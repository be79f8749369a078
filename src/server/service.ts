import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { HEALTH_PATH, PROTOCOL } from '../rooms/protocol.ts';
import { FolderStore } from './storage/folder-store.ts';
import { Hub } from './hub.ts';
import { DEFAULT_LIMITS, DEFAULT_UPLOAD_LIMITS, type Limits, type UploadLimits } from './requests/limits.ts';
import { FolderBundles } from './uploads/folder-bundles.ts';
import { createUploadRoutes, type PageSender } from './uploads/routes.ts';

export interface ServiceOptions {
  /** The folder for rooms and short links, unless `redis` is given. */
  data: string;
  redis?: string;
  limits?: Partial<Limits & UploadLimits>;
  /** The site's URL as visitors see it, with a slash at its end. */
  publicUrl?: string;
  /** Whether there are short links, and pictures in rooms. The default is true. */
  uploads?: boolean;
  trustProxy?: boolean;
  log?: (line: string) => void;
}

export interface RoomService {
  /** Answers the routes of health and of uploads, and passes any other request on. */
  serve(this: void, request: IncomingMessage, response: ServerResponse, next: () => void): void;
  /** Tells whether anyone is in a room on this server. */
  hasLiveRoom(): boolean;
  close(): Promise<void>;
}

/** Adds rooms and short links to an HTTP server that already has its request listener. */
export async function attachRooms(http: Server, options: ServiceOptions, sendPage: PageSender): Promise<RoomService> {
  const { data, redis, trustProxy = false, log = console.error } = options;
  const shared = redis === undefined ? undefined : await (await import('./redis.ts')).openRedis(redis);
  const store = shared?.store ?? (await FolderStore.open(data));
  const limits = { ...DEFAULT_LIMITS, ...DEFAULT_UPLOAD_LIMITS, ...options.limits };
  const hub = new Hub(http, { store, limits, adapter: shared?.adapter, trustsProxy: trustProxy, log });
  const uploads = createUploadRoutes({
    storeOf: shared?.bundlesOf ?? ((kind) => new FolderBundles(data, kind)),
    rooms: store,
    limits,
    isOn: options.uploads ?? true,
    trustsProxy: trustProxy,
    publicUrl: options.publicUrl,
    sendPage,
    log,
  });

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
    serve(request, response, next) {
      if (request.url?.split('?')[0] !== `/${HEALTH_PATH}`) return uploads.serve(request, response, next);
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
      uploads.close();
      await hub.close();
      shared?.subscriber.disconnect();
      await store.close();
    },
  };
}

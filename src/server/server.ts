import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { attachRooms, type ServiceOptions } from './service.ts';
import { Site } from './site.ts';
import { urlsOf } from './urls.ts';

/** How long a download in progress may hold up a shutdown. */
const GRACE_MS = 3000;

export interface ServerOptions extends ServiceOptions {
  /** The folder of the built app. */
  site: string;
  /** The folder of a catalog to open in place of the built-in one. */
  catalog?: string;
  host: string;
  port: number;
}

export interface RunningServer {
  url: string;
  /** Its URLs on this machine's other networks. */
  otherUrls: string[];
  /** Finishes the writes in progress, and closes every connection. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const site = new Site(options.site, options.catalog, () => rooms.hasLiveRoom(), options.publicUrl);
  const http = createServer((request, response) =>
    rooms.serve(request, response, () => site.serve(request, response).catch(() => response.destroy())),
  );
  // `closeAllConnections` would miss the WebSocket of a client that has vanished.
  const sockets = new Set<Socket>();
  http.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));

  const rooms = await attachRooms(http, options, (...page) => site.sendPage(...page));
  try {
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    await rooms.close();
    throw error;
  }

  const [url, ...otherUrls] = urlsOf(http.address() as AddressInfo);
  return {
    url,
    otherUrls,
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      const impatience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS);
      await rooms.close();
      await closed;
      clearTimeout(impatience);
      await site.close();
    },
  };
}

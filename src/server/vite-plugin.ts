import { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { RoomService } from './service.ts';

/**
 * Gives the development server rooms, stored in Vite's cache folder. A folder takes one server, so each port has its own,
 * and opens it only once it listens: when Vite restarts, it makes the new server before it closes the old one.
 */
export function rooms(): Plugin {
  let service: Promise<RoomService> | undefined;
  return {
    name: 'coachwork-rooms',
    apply: 'serve',
    async configureServer({ httpServer, middlewares, config }) {
      if (!(httpServer instanceof Server)) return;
      const { attachRooms } = await import('./service.ts');
      httpServer.once('listening', () => {
        const { port } = httpServer.address() as AddressInfo;
        service = attachRooms(httpServer, { data: join(config.cacheDir, 'coachwork', String(port)) });
      });
      middlewares.use((request, response, next) => void service?.then(({ health }) => health(request, response, next)));
    },
    closeBundle: async () => (await service)?.close(),
  };
}

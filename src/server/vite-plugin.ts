import { readFile } from 'node:fs/promises';
import { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { PAGE_FILE } from '../site/files.ts';
import type { RoomService } from './service.ts';
import type { PageSender } from './uploads/routes.ts';

/**
 * Gives the development server rooms and short links, stored in Vite's cache folder. A folder takes one server, so each port has its own,
 * and opens it only once it listens: when Vite restarts, it makes the new server before it closes the old one.
 */
export function rooms(): Plugin {
  let service: Promise<RoomService> | undefined;
  return {
    name: 'coachwork-rooms',
    apply: 'serve',
    async configureServer(server) {
      const { httpServer, middlewares, config } = server;
      if (!(httpServer instanceof Server)) return;
      const { attachRooms } = await import('./service.ts');
      const sendPage: PageSender = async (_request, response, status, change) => {
        const html = await server.transformIndexHtml('/', await readFile(join(config.root, PAGE_FILE), 'utf8'));
        response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' }).end(change(html));
      };
      httpServer.once('listening', () => {
        const { port } = httpServer.address() as AddressInfo;
        service = attachRooms(httpServer, { data: join(config.cacheDir, 'coachwork', String(port)) }, sendPage);
      });
      middlewares.use((request, response, next) => void service?.then(({ serve }) => serve(request, response, next)));
    },
    closeBundle: async () => (await service)?.close(),
  };
}

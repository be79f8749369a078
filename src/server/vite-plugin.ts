import { Server } from 'node:http';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { attachRooms } from './service.ts';

/** Gives the development server rooms, stored in Vite's cache folder. */
export function rooms(): Plugin {
  let close: (() => Promise<void>) | undefined;
  return {
    name: 'coachwork-rooms',
    apply: 'serve',
    async configureServer({ httpServer, middlewares, config }) {
      if (!(httpServer instanceof Server)) return;
      const service = await attachRooms(httpServer, { data: join(config.cacheDir, 'coachwork') });
      middlewares.use(service.health);
      close = () => service.close();
    },
    closeBundle: () => close?.(),
  };
}

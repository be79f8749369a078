import { once } from 'node:events';
import { createServer } from 'node:http';
import { lookup } from 'mrmime';
import { bytesOf } from '../../src/catalog/fixtures/files.ts';
import { test as base } from './fixtures.ts';

export const test = base.extend({
  /** Serves files by path on an origin of their own, and gives its URL. They may be added later. */
  host: async ({ browserName: _browserName }, provide) => {
    const servers = [];
    await provide(async (files, headers = { 'access-control-allow-origin': '*' }) => {
      const server = createServer(({ url }, response) => {
        const path = decodeURIComponent(url.slice(1).split('?')[0]);
        const type = path.endsWith('.html') ? 'text/html; charset=utf-8' : (lookup(path) ?? 'application/octet-stream');
        response
          .writeHead(path in files ? 200 : 404, { ...headers, 'content-type': type })
          .end(bytesOf(files[path] ?? ''));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** The service worker. It names no file and no release, so any worker can serve any page, and a new one starts at once. */
import { mendedLink } from '../../../../src/site/escaped-link.ts';
import { PAGE_FILE } from '../../../../src/site/files.ts';
import { precache } from './precache.ts';
import { openPage, serveFile } from './responses.ts';
import { pathOf, worker } from './scope.ts';

/** How long the first install waits for the page's precache request. */
const LISTEN_MS = 2000;

let caching: Promise<unknown> = Promise.resolve();
let onRequest = () => {};

worker.addEventListener('install', (event) => {
  void worker.skipWaiting();
  if (worker.registration.active) return;
  // The first install waits for the page's request, so that a worker which is ready has cached the vehicle too.
  const asked = new Promise<void>((resolve) => setTimeout((onRequest = resolve), LISTEN_MS));
  event.waitUntil(asked.then(() => caching));
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  caching = caching.then(async () => event.source.postMessage(await precache(event.data, event.source)));
  event.waitUntil(caching);
  onRequest();
});

worker.addEventListener('fetch', (event) => {
  const { url, method, mode, headers } = event.request;
  const path = pathOf(url);
  if (path === undefined || method !== 'GET') return;
  if (mode === 'navigate') {
    const mended = mendedLink(url);
    if (path === '' || path === PAGE_FILE) event.respondWith(openPage(event));
    else if (mended) event.respondWith(Promise.resolve(Response.redirect(mended)));
    // Requests with a query, such as those of a room, are not for the site's files.
  } else if (!new URL(url).search && !headers.has('range')) event.respondWith(serveFile(event, path));
});

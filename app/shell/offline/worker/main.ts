/** The service worker. It names no file and no release, so any worker can serve any page, and a new one starts at once. */
import { keep } from './precache.ts';
import { pathOf, worker } from './scope.ts';
import { openPage, serveFile } from './responses.ts';
import { INDEX } from './cache.ts';

/** How long the first worker waits to hear what its page has open. */
const LISTEN_MS = 2000;

let keeping: Promise<unknown> = Promise.resolve();
let onRequest = () => {};

worker.addEventListener('install', (event) => {
  void worker.skipWaiting();
  if (worker.registration.active) return;
  // So a worker that is ready has the vehicle too.
  const asked = new Promise<void>((resolve) => setTimeout((onRequest = resolve), LISTEN_MS));
  event.waitUntil(asked.then(() => keeping));
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  keeping = keeping.then(async () => event.source.postMessage(await keep(event.data, event.source)));
  event.waitUntil(keeping);
  onRequest();
});

worker.addEventListener('fetch', (event) => {
  const { url, method, mode, headers } = event.request;
  const path = pathOf(url);
  if (path === undefined || method !== 'GET') return;
  if (mode === 'navigate') {
    if (path === '' || path === INDEX) event.respondWith(openPage(event));
    // No file of the site has a query, and each request of a room has.
  } else if (!new URL(url).search && !headers.has('range')) event.respondWith(serveFile(event, path));
});

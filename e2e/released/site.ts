/** The site of release 796503b: its own service worker, with a small page and catalog in place of the rest. */
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { bytesOf, shop, writeFolder } from '../../src/catalog/fixtures/files.ts';

const RELEASE = '796503b000000000';

/** A request for this is answered by the released worker, and by no other. */
export const WORKER_PROBE = 'released-worker?probe';
const ANSWER_PROBE = `;addEventListener('fetch', (event) => event.request.url.endsWith('${WORKER_PROBE}') && event.respondWith(new Response()));`;

/** Runs in the page. It sends what the release's page sends, and offers a reload when that page does. */
function releasedPage() {
  const release = document.querySelector('meta[name=coachwork-release]').content;
  const opened = { catalog: new URL('garage/catalog.json', location.href).href, vehicles: ['Cart'] };
  const keep = async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.register('service-worker.js');
    (active ?? waiting ?? installing).postMessage({ release, opened });
  };
  const reload = Object.assign(document.createElement('button'), { textContent: 'Reload' });
  reload.addEventListener('click', () => location.reload());
  navigator.serviceWorker.onmessage = ({ data }) => data.state === 'outdated' && document.body.append(reload);
  addEventListener('online', keep);
  void keep();
}

async function bundleWorker() {
  const lib = { entry: join(import.meta.dirname, 'fixtures/service-worker.js'), name: 'worker', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  return output[0].code;
}

async function standInFiles() {
  const listed = {
    'assets/index-796503b.js': `(${releasedPage})();`,
    ...Object.fromEntries(Object.entries(shop()).map(([path, content]) => [`garage/${path}`, content])),
  };
  const digestOf = (content) => createHash('sha256').update(bytesOf(content)).digest('hex').slice(0, 16);
  const files = Object.fromEntries(Object.entries(listed).map(([path, content]) => [path, digestOf(content)]));
  return {
    ...listed,
    'index.html': `<!doctype html><meta name="coachwork-release" content="${RELEASE}" /><title>Coachwork</title>
      <script type="module" src="./assets/index-796503b.js"></script>`,
    'release.json': { format: 1, release: RELEASE, files },
    'service-worker.js': await bundleWorker(),
  };
}

/** `RELEASE_SITE` names a whole build of the release, to use in place of the stand-in. */
export async function writeReleasedSite(folder) {
  if (process.env.RELEASE_SITE) cpSync(process.env.RELEASE_SITE, folder, { recursive: true });
  else writeFolder(folder, await standInFiles());
  appendFileSync(join(folder, 'service-worker.js'), ANSWER_PROBE);
}

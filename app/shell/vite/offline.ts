import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { build, type Plugin } from 'vite';
import { MANIFEST_FILE, WORKER_FILE } from '../../../src/site/files.ts';
import { BUILD_TARGET } from './oldest-browsers.ts';
import { stampRelease } from './stamp-release.ts';

/** The icon's own ground. A system that cuts icons to its shape needs the corners filled. */
const GROUND = '#15171a';
const ICONS = [
  { src: 'icon-192.png', size: 192, purpose: 'any' },
  { src: 'icon-512.png', size: 512, purpose: 'any' },
  { src: 'icon-square.png', size: 512, purpose: 'maskable' },
];

const MANIFEST = {
  name: 'Coachwork',
  description: 'Configure a vehicle in 3D, see what fits and why, and share the build.',
  start_url: './',
  display: 'standalone',
  background_color: GROUND,
  theme_color: GROUND,
  icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
};

/** One classic script, since not every browser takes a module as a service worker. */
async function workerScript(root: string): Promise<string> {
  const lib = { entry: join(root, 'app/shell/offline/worker/main.ts'), name: 'worker', formats: ['iife' as const] };
  const [bundle] = [
    await build({ configFile: false, logLevel: 'error', build: { write: false, lib, target: BUILD_TARGET } }),
  ].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite built no script for the service worker.');
  return bundle.output[0].code;
}

/** Adds what the site needs to install and to work offline: manifest, icons, service worker and the list of files. */
export function offline(): Plugin {
  let root = '';
  return {
    name: 'coachwork-offline',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-square.png' }, injectTo: 'head' },
    ],
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName, source });
      emit(MANIFEST_FILE, JSON.stringify(MANIFEST));
      emit(WORKER_FILE, await workerScript(root));
      const drawing = await readFile(join(root, 'public/icon.svg'));
      for (const { src, size, purpose } of ICONS) {
        const icon = sharp(drawing).resize(size);
        emit(src, await (purpose === 'maskable' ? icon.flatten({ background: GROUND }) : icon).png().toBuffer());
      }
    },
    // First, so that plugins that list the site's files find the release's.
    writeBundle: { order: 'pre', handler: ({ dir = '' }) => stampRelease(dir) },
  };
}

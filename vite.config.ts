import { availableParallelism } from 'node:os';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { firstVisitChunks } from './app/shell/vite/chunks.ts';
import { gltfDracoOnly } from './app/shell/vite/draco.ts';
import { siteElement } from './app/shell/vite/element.ts';
import { linkPreview } from './app/shell/vite/link-preview.ts';
import { notFoundPage } from './app/shell/vite/not-found.ts';
import { offline } from './app/shell/vite/offline.ts';
import { oldestBrowsers } from './app/shell/vite/oldest-browsers.ts';
import { retriableImports } from './app/shell/vite/on-demand.ts';
import { scalableStyles } from './app/shell/vite/scalable-styles.ts';
import { rooms } from './src/server/vite-plugin.ts';

/** These start servers and processes, and each file cleans up after itself as it ends. */
const SERVER_TESTS = 'src/{server,rooms,cli}/**/*.test.ts';
/** These take minutes. They write and read files of the largest sizes that are allowed, or run long searches. */
const LIMIT_TESTS = 'src/{cli,optimise}/*limits.test.ts';

export default defineConfig({
  // Relative URLs let the built site live under any path of any static host.
  base: './',
  plugins: [
    react(),
    rooms(),
    scalableStyles(),
    oldestBrowsers(),
    firstVisitChunks(),
    retriableImports(),
    gltfDracoOnly(),
    siteElement(),
    notFoundPage(),
    linkPreview(),
    offline(),
  ],
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 1200 },
  test: {
    testTimeout: 60_000,
    // The tests of servers spend much of their time waiting.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    projects: [
      { extends: true, test: { name: 'servers', include: [SERVER_TESTS], exclude: [LIMIT_TESTS] } },
      { extends: true, test: { name: 'limits', include: [LIMIT_TESTS] } },
      // The other files share their workers, so that each module is loaded once.
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['{src,app,e2e}/**/*.test.ts'],
          exclude: [SERVER_TESTS, LIMIT_TESTS],
          isolate: false,
        },
      },
    ],
  },
});

/** Builds the library and the command. `tsconfig.types.json` writes their types. */
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const zundoLicence = readFileSync(new URL('../node_modules/zundo/LICENSE', import.meta.url), 'utf8');

export default defineConfig({
  publicDir: false,
  // zundo imports the main entry of zustand, which imports React. Bundled, it takes the entry that does not.
  resolve: { alias: [{ find: /^zustand$/, replacement: 'zustand/vanilla' }] },
  ssr: { noExternal: ['zundo'], external: ['zustand'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/lib',
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        'rooms/index': 'src/rooms/index.ts',
        'fitment/index': 'src/fitment/index.ts',
        'fitment/geometry/index': 'src/fitment/geometry/index.ts',
        'cli/index': 'src/cli/index.ts',
        'cli/main': 'src/cli/main.ts',
      },
      output: {
        chunkFileNames: 'chunks/[name].js',
        banner: ({ moduleIds }) =>
          moduleIds.some((id) => id.includes('/zundo/')) ? `/*! zundo\n${zundoLicence}*/` : '',
      },
    },
  },
});

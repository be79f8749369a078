/** Builds `coachwork/react`, and the library for browsers, so that a shop's bundle holds the engine once. */
import { fileURLToPath } from 'node:url';
import { esmExternalRequirePlugin, mergeConfig, type InlineConfig } from 'vite';
import { ELEMENT_FILE } from '../../../src/site/files.ts';
import { elementManifest } from './element-manifest.ts';
import { guestBuild } from './guest-build.ts';

const PEERS = [/^react(-dom)?(\/|$)/, /^three$/];

const own: InlineConfig = {
  plugins: [esmExternalRequirePlugin({ external: PEERS }), elementManifest(`dist/app/${ELEMENT_FILE}`)],
  // The shop's bundler picks the build of fiber's reconciler, which must match its build of React.
  define: { 'process.env.NODE_ENV': 'process.env.NODE_ENV' },
  build: {
    outDir: 'dist/browser',
    rolldownOptions: {
      input: { react: 'app/shell/react/index.ts', index: 'src/index.ts', rooms: 'src/rooms/index.ts' },
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: '[name].js',
        // Frameworks that render on a server need this to allow hooks.
        banner: ({ isEntry, name }) => (isEntry && name === 'react' ? "'use client';" : ''),
      },
    },
  },
};

export default mergeConfig(guestBuild(fileURLToPath(new URL('../../..', import.meta.url))), own);

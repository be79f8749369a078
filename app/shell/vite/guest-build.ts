/** What the builds of the element and of React share. Their output must also pass through a shop's own bundler. */
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { normalizePath, type InlineConfig, type Plugin } from 'vite';
import { gltfDracoOnly } from './draco.ts';
import { BUILD_TARGET } from './oldest-browsers.ts';
import { PRELOAD_HELPER } from './on-demand.ts';
import { scalableStyles } from './scalable-styles.ts';

const STYLES = '\0coachwork-styles:';

/** A style sheet in the page's head would not reach a shadow root, and would change the page. So each becomes a script. */
function stylesAsScripts(root: string): Plugin {
  const registry = normalizePath(join(root, 'app/shell/guest/styles.ts'));
  return {
    name: 'coachwork-styles-as-scripts',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.css$/ },
      async handler(source, importer) {
        const file = await this.resolve(source, importer);
        return file && `${STYLES}${file.id.slice(0, -'.css'.length)}`;
      },
    },
    load: {
      filter: { id: new RegExp(`^${STYLES}`) },
      handler: (id) => `
        import text from ${JSON.stringify(`${id.slice(STYLES.length)}.css?inline`)};
        import { addStyles } from ${JSON.stringify(registry)};
        addStyles(text);`,
    },
  };
}

/** Vite's helper would add links to the page's head, to files that a shop's bundler has renamed. */
function plainImports(): Plugin {
  return {
    name: 'coachwork-plain-imports',
    enforce: 'pre',
    load: {
      filter: { id: new RegExp(`^${PRELOAD_HELPER}`) },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}

export function guestBuild(root: string): InlineConfig {
  const worker = normalizePath(join(root, 'app/shell/guest/any-origin-worker.ts'));
  return {
    root,
    configFile: false,
    base: './',
    publicDir: false,
    logLevel: 'error',
    plugins: [react(), scalableStyles(), stylesAsScripts(root), plainImports(), gltfDracoOnly()],
    build: {
      target: BUILD_TARGET,
      modulePreload: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        transform: { inject: { Worker: [worker, 'AnyOriginWorker'] } },
      },
    },
  };
}

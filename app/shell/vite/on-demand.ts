import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Vite wraps each `import()` in the function that this module exports, and passes it the files that the import needs. */
export const PRELOAD_HELPER = '\0vite/preload-helper.js';

/** Sends every `import()` of the built app through ui/script-download.ts, so that one that fails can be tried again. */
export function retriableImports(): Plugin {
  let helper = '';
  return {
    name: 'coachwork-retriable-imports',
    apply: 'build',
    enforce: 'pre',
    // Vite leaves the script itself out of the list, if it needs no other file.
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (script, files, { hostType }) =>
            hostType === 'js' ? [...new Set([script, ...files])] : files,
        },
      },
    }),
    configResolved: ({ root }) => void (helper = normalizePath(join(root, 'app/ui/script-download.ts'))),
    load: (id) =>
      id === PRELOAD_HELPER ? `export { importWhenDownloaded as __vitePreload } from ${JSON.stringify(helper)};` : null,
  };
}

import { join, posix } from 'node:path';
import { build, mergeConfig, normalizePath, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { ELEMENT_FILE, ELEMENT_FOLDER } from '../../../src/site/files.ts';
import { chunksOf, reachedFrom, staticImportsOf } from './chunks.ts';
import { guestBuild } from './guest-build.ts';

const PANELS = 'shell/guest/panel-view.tsx';

/** From the last to load to the first. A module goes with the first script that needs it. */
const GROUPS = {
  three: ['viewer/drawing.ts', 'viewer/models/gltf.ts'],
  // A hosted catalog reads models too, and does not wait for three.js.
  outline: ['../src/catalog/model/outline.ts'],
  screen: ['shell/guest/screen.ts'],
  session: ['shell/guest/open.ts'],
};

const OWN_COPY = '?entry';

/**
 * Gives the entry its own copy of each module that it imports statically. Otherwise the scripts that it loads would
 * import those from `element.js`, of which a cache may hold another release.
 */
function standaloneEntry(entry: string): Plugin {
  return {
    name: 'coachwork-standalone-entry',
    enforce: 'pre',
    async resolveId(source, importer, { kind }) {
      if (kind !== 'import-statement' || !(importer === entry || importer?.endsWith(OWN_COPY))) return null;
      const file = await this.resolve(source, importer);
      return !file || file.id.includes('?') ? file : { ...file, id: file.id + OWN_COPY };
    },
  };
}

export async function elementFiles(root: string): Promise<Rolldown.RolldownOutput['output']> {
  const app = normalizePath(join(root, 'app'));
  const entry = `${app}/shell/element/index.ts`;
  const chunks = chunksOf((graph) => {
    const groups = new Map<string, string>();
    // The view with no panels loads some code on demand, and that must not bring in the file of the panels.
    const withoutPanels = reachedFrom(entry, (id) => {
      const module = id === `${app}/${PANELS}` ? undefined : graph.getModuleInfo(id);
      return module ? [...module.importedIds, ...module.dynamicallyImportedIds] : [];
    });
    for (const id of staticImportsOf(`${app}/${PANELS}`, graph)) if (!withoutPanels.has(id)) groups.set(id, 'panels');
    groups.set(`${app}/${PANELS}`, 'panels').set(`${app}/viewer/Canvas.tsx`, 'panels');
    for (const [name, files] of Object.entries(GROUPS))
      for (const file of files) for (const id of staticImportsOf(posix.join(app, file), graph)) groups.set(id, name);
    for (const id of staticImportsOf(entry, graph)) groups.delete(id);
    return groups;
  });
  const output = { entryFileNames: ELEMENT_FILE, chunkFileNames: `${ELEMENT_FOLDER}[name]-[hash].js` };
  const own: InlineConfig = {
    plugins: [standaloneEntry(entry), chunks],
    build: { write: false, rolldownOptions: { input: entry, output } },
  };
  const [bundle] = [await build(mergeConfig(guestBuild(root), own))].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite built no script for the element.');
  return bundle.output;
}

/** Adds `element.js` and its scripts to the site. It shares the page's fonts, decoders and workers. */
export function siteElement(): Plugin {
  let root = '';
  return {
    name: 'coachwork-element',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        for (const file of await elementFiles(root)) {
          const source = file.type === 'chunk' ? file.code : file.source;
          if (!(file.fileName in bundle)) this.emitFile({ type: 'asset', fileName: file.fileName, source });
        }
      },
    },
  };
}

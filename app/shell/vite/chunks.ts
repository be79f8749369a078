/** Packs what a first visit needs into a few files, and has the page ask for them all at once. It runs in the build. */
import { join } from 'node:path';
import { normalizePath, type HtmlTagDescriptor, type Plugin, type Rolldown } from 'vite';

type Importing = (id: string) => readonly string[];

export function reachedFrom(start: string, next: Importing): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) for (const other of next(id)) reached.add(other);
  return reached;
}

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/** A module and all that it imports statically. */
export function staticImportsOf(start: string, graph: Graph): Set<string> {
  return reachedFrom(start, (id) => graph.getModuleInfo(id)?.importedIds ?? []);
}

/** Puts modules in the files that `group` names for them. The bundler places the others. */
export function chunksOf(group: (graph: Graph) => Map<string, string>): Plugin {
  let groups = new Map<string, string>();
  const codeSplitting = {
    includeDependenciesRecursively: false,
    groups: [{ debugName: 'first visit', name: (id: string) => groups.get(id) }],
  };
  return {
    name: 'coachwork-chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting } } } }),
    buildEnd() {
      groups = group(this);
    },
  };
}

/**
 * Left alone, the bundler makes a file for each set of screens that share a module, and a first visit takes over fifty.
 * Three.js has a file of its own, so that the panels work before it has arrived.
 */
function groupsOf(app: string, graph: Graph): Map<string, string> {
  const below = (file: string) => staticImportsOf(`${app}/${file}`, graph);
  const groups = new Map<string, string>();
  for (const id of [...below('viewer/Canvas.tsx'), ...below('viewer/models/gltf.ts')]) groups.set(id, 'three');
  for (const id of below('shell/page.tsx')) groups.set(id, 'app');
  for (const id of below('shell/main.tsx')) groups.set(id, 'react');
  // The entry's own styles come first in the cascade.
  for (const id of below('shell/main.tsx'))
    if (id.endsWith('.css') || id === `${app}/shell/main.tsx`) groups.delete(id);
  return groups;
}

function link(file: string, attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: 'link', attrs: { ...attrs, crossorigin: true, href: `./${file}` }, injectTo: 'head' };
}

export function firstVisitChunks(): Plugin {
  let app = '';
  return {
    ...chunksOf((graph) => groupsOf(app, graph)),
    name: 'coachwork-first-visit',
    configResolved: ({ root }) => void (app = normalizePath(join(root, 'app'))),
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
      const filesOf = (source: string) => {
        const id = `${app}/${source}`;
        const holder = chunks.find(({ facadeModuleId }) => facadeModuleId === id);
        const start = holder ?? chunks.find(({ moduleIds }) => moduleIds.includes(id));
        return [...reachedFrom(start?.fileName ?? '', (file) => byName.get(file)?.imports ?? [])];
      };
      const scripts = [...new Set([...filesOf('shell/page.tsx'), ...filesOf('viewer/Canvas.tsx')])].filter(
        (file) => !html.includes(file),
      );
      const styles = scripts.flatMap((file) => [...(byName.get(file)?.viteMetadata?.importedCss ?? [])]);
      return [
        ...scripts.map((file) => link(file, { rel: 'modulepreload' })),
        ...styles.map((file) => link(file, { rel: 'preload', as: 'style' })),
      ];
    },
  };
}

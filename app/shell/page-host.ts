import { listenForDrops } from '../features/catalogs/drops.ts';
import type { Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { loadOnDemand } from '../ui/load-on-demand.ts';
import { catalogUrl } from './catalog-url.ts';

async function withImporter(session: Session, work: (importer: typeof import('./import-files.ts')) => Promise<void>) {
  await work(await loadOnDemand(session, 'The file reader', () => import('./import-files.ts')));
}

/** The host of a session that fills the page. Opening another catalog is a navigation, which starts a new session. */
export function createPageHost(session: Session): Host {
  const host: Host = {
    element: document.documentElement,
    urlOf: catalogUrl,
    urlWith: (fragment) => new URL(fragment, location.href).href,
    openCatalog: (ref) => location.assign(catalogUrl(ref)),
    reopen(hasDraft) {
      // A build in the URL would open instead of the draft, so it is removed. Without a draft, the URL is the only copy.
      if (hasDraft) history.replaceState(null, '', location.pathname + location.search);
      location.reload();
    },
    importFiles: (files) => void withImporter(session, ({ importFiles }) => importFiles(files, session, host)),
  };
  return host;
}

/** Opens the files that are dropped on the host's element. */
export function connectDrops(session: Session, host: Host): () => void {
  return listenForDrops(
    host.element,
    (dropped) => void withImporter(session, ({ openDropped }) => openDropped(dropped, session, host)),
  );
}

import { Assembly } from '../../src/assembly/assembly.ts';
import { parseCatalog, type Catalog } from '../../src/catalog/catalog.ts';
import { memoised } from '../../src/catalog/parts.ts';
import { CatalogError } from '../../src/catalog/problems.ts';
import { createNotices, type Notices } from '../ui/notices.ts';
import { createEdits, type Edits } from './edits.ts';
import { createPictures, type Pictures } from './pictures.ts';
import type { CatalogSource } from './source.ts';
import { createSessionStore, type SessionStore } from './state.ts';
import { createPartLoader, type PartLoader } from './wanted-parts.ts';

/** Where a session runs. */
export interface Surroundings {
  /** The URL of the Coachwork site, which has the rooms. The default is the page's own. */
  site?: string;
  /** The URL of the studio's lighting. The default is the page's own. */
  lightingUrl?: string;
  /** Whether the session is in another site's page. It must then keep nothing in the browser's storage. */
  isGuest?: boolean;
  /** Whether the screen is inside a page that scrolls. */
  yieldsScrolling?: boolean;
}

/** One open catalog with its build, selection and notices. A page can have several, and they share nothing. */
export interface Session extends SessionStore, Edits, Notices, PartLoader, Readonly<Surroundings> {
  readonly source: CatalogSource;
  readonly catalog: Catalog;
  /** Its store holds the build and the undo history. */
  readonly assembly: Assembly;
  readonly pictures: Pictures;
  /** Aborts when the session is disposed of. Pass it to `addEventListener` and to `fetch`. */
  readonly signal: AbortSignal;
  /** Replaces the catalog's contents, and rebuilds what differs. If the JSON is invalid, it throws a `CatalogError`. */
  updateCatalog: (json: unknown) => void;
  /** Registers a clean-up, such as the one that a feature's `connect` returns. */
  onDispose: (cleanUp: () => void) => void;
  /** Ends the session, and with it its listeners, workers, connections and WebGL context. */
  dispose: () => void;
}

function assemblyOf(source: CatalogSource): Assembly {
  const catalog = parseCatalog(source.json);
  const [vehicle] = catalog.vehicles;
  if (!vehicle) throw new CatalogError([{ place: 'parts', message: 'there is no vehicle: no part fits "main"' }]);
  const assembly = new Assembly(catalog, vehicle);
  if (source.defaultBuild) assembly.load(source.defaultBuild);
  assembly.store.temporal.getState().clear();
  return assembly;
}

/**
 * Starts a session on a catalog source, and takes the source over. If the catalog is invalid, it disposes of the source
 * and throws a `CatalogError`.
 */
export function createSession(source: CatalogSource, surroundings: Surroundings = {}): Session {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const onDispose = (cleanUp: () => void) => (signal.aborted ? cleanUp() : signal.addEventListener('abort', cleanUp));
  onDispose(() => {
    source.dispose?.();
    source.files.dispose();
  });

  let assembly: Assembly;
  try {
    assembly = assemblyOf(source);
  } catch (error) {
    lifetime.abort();
    throw error;
  }
  const notices = createNotices();
  const sessionStore = createSessionStore(assembly, notices);
  const session: Session = {
    ...surroundings,
    ...sessionStore,
    ...notices,
    ...createEdits(assembly, sessionStore, notices),
    ...createPartLoader(source, assembly, sessionStore, notices, signal),
    source,
    catalog: assembly.catalog,
    assembly,
    pictures: createPictures(notices),
    signal,
    updateCatalog(json) {
      assembly.catalog.update(json);
      assembly.refresh();
    },
    onDispose,
    dispose: () => lifetime.abort(),
  };
  return session;
}

/**
 * Declares state that a feature keeps for each session. `create` runs the first time that a session's state is asked
 * for, so a feature that loads on demand costs nothing until then.
 *
 * @example
 * const counterOf = perSession(() => createStore(() => 0));
 * const count = useStore(counterOf(useSession()));
 */
export function perSession<State extends object>(create: (session: Session) => State): (session: Session) => State {
  return memoised(create);
}

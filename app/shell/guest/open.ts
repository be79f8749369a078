/** Opens a session in another site's page. It leaves that page's address, title and storage alone. */
import type { Build } from '../../../src/assembly/build.ts';
import { SITE_CATALOG } from '../../../src/site/files.ts';
import { openServed } from '../../features/catalogs/served-source.ts';
import { preferencesOf } from '../../features/preferences/preferences.ts';
import type { Host } from '../../session/host.ts';
import { createSession, type Session } from '../../session/session.ts';
import type { CatalogRef, CatalogSource } from '../../session/source.ts';
import { partsNamedIn } from '../../session/wanted-parts.ts';
import { loadBuild, OptionFollower } from '../component/apply-options.ts';
import type { Emit } from '../component/events.ts';
import { methodsOf } from '../component/methods.ts';
import type { GuestOptions } from '../component/options.ts';
import { reportChanges, reportFailures } from '../component/report.ts';

/** Where the code came from. */
export interface Home {
  /** The Coachwork site that served it. A bundle has none. */
  site: string | undefined;
  lightingUrl: string;
}

interface Request {
  home: Home;
  /** The options may change while the catalog loads. */
  options: () => GuestOptions;
  leftBuild: () => Build | undefined;
  emit: Emit;
  signal: AbortSignal;
}

export interface OpenGuest {
  session: Session;
  host: Host;
  methods: ReturnType<typeof methodsOf>;
  follow: (options: GuestOptions) => Promise<void>;
  /** Sends `ready`, and from then on the other events. */
  announce: () => void;
}

function urlIn(name: string, written: string): URL {
  const url = URL.canParse(written, document.baseURI) ? new URL(written, document.baseURI) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Error(`"${name}" cannot be "${written.slice(0, 200)}". Give a URL with http:// or https://.`);
}

function folderOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/(index\.html)?$/, '') + '/';
}

async function sourceOf(catalog: string | undefined, site: string, hasFullApp: boolean): Promise<CatalogSource> {
  const url = catalog?.trim() ? urlIn('catalog', catalog).href : undefined;
  if (url && url !== site + SITE_CATALOG)
    return (await import('../../features/catalogs/hosted-source.ts')).openHosted({ kind: 'hosted', url }, url, site);
  return openServed(site).catch((error: Error) => {
    if (hasFullApp) throw error;
    throw new Error(`${error.message} Copy the garage to ${site}garage/, or set "catalog" or "site".`);
  });
}

function hostOf(ref: CatalogRef, site: string | undefined, { options, emit }: Pick<Request, 'options' | 'emit'>): Host {
  const urlOf = (of: CatalogRef) => {
    if (!site) return location.href.replace(/#.*/, '');
    return of.kind === 'hosted' ? `${site}?${new URLSearchParams({ catalog: of.url })}` : site;
  };
  const refuse = () => {
    throw new Error('Only the page around the configurator can open another catalog.');
  };
  return {
    element: Object.assign(document.createElement('div'), { className: 'guest', lang: 'en', dir: 'ltr' }),
    lacksFullApp: !site,
    urlOf,
    urlWith: (fragment) => new URL(fragment, urlOf(ref)).href,
    openCatalog: refuse,
    reopen: refuse,
    importFiles: refuse,
    addToCart: (cart) => emit('cart', cart),
    get hasCart() {
      return options().cart === 'page';
    },
  };
}

/** A page is light unless it says otherwise, whatever the visitor's system is. */
function themeOfPage(): 'light' | 'dark' | 'system' {
  const declared = getComputedStyle(document.documentElement).colorScheme;
  const meta = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const schemes = declared === 'normal' ? (meta?.content ?? '') : declared;
  if (!schemes.includes('dark')) return 'light';
  return schemes.includes('light') ? 'system' : 'dark';
}

export async function openGuest({ home, options, leftBuild, emit, signal }: Request): Promise<OpenGuest> {
  const given = options();
  const app = given.site ? folderOf(urlIn('site', given.site)) : home.site;
  const site = app ?? folderOf(urlIn('site', '/'));
  const source = await sourceOf(given.catalog, site, app !== undefined);
  const session = createSession(source, { site, lightingUrl: home.lightingUrl, isGuest: true, yieldsScrolling: true });
  if (signal.aborted) session.dispose();
  signal.throwIfAborted();
  signal.addEventListener('abort', session.dispose);

  const host = hostOf(source.ref, app, { options, emit });
  preferencesOf(session).setState({ theme: themeOfPage() });
  const follower = new OptionFollower(session, themeOfPage);
  const follow = (latest: GuestOptions) =>
    follower.follow(latest, ({ message }) => emit('error', { message, fatal: false }));
  reportFailures(session, emit);
  await follow(options());
  const left = leftBuild();
  if (left && !options().room) await loadBuild(session, left);
  await session.loadParts(partsNamedIn(session.assembly.build));
  signal.throwIfAborted();
  // Undo does not go back past the build that the page asked for.
  session.assembly.store.temporal.getState().clear();
  const announce = () => reportChanges(session, host, emit);
  return { session, host, methods: methodsOf(session), follow, announce };
}

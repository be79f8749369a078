/** The page's URL says which catalog is open. */
import { SHORT_LINK_PREFIX } from '../../src/sharing/short-link.ts';
import type { CatalogRef } from '../session/source.ts';

export function catalogRefOf(url: string): CatalogRef {
  const query = new URL(url).searchParams;
  const [hosted, id] = [query.get('catalog'), query.get('local')];
  if (id)
    return { kind: 'local', id, name: query.get('name') ?? undefined, vehicle: query.get('vehicle') ?? undefined };
  return hosted ? { kind: 'hosted', url: hosted } : { kind: 'served' };
}

export function isEmbedded(url: string): boolean {
  return new URL(url).searchParams.has('embed');
}

/** The URL of the full app with a catalog open, and no build. */
export function catalogUrl(ref: CatalogRef): string {
  const isShortLink = location.pathname.split('/').at(-1)?.startsWith(SHORT_LINK_PREFIX);
  const url = new URL(isShortLink ? '.' : location.pathname, location.href);
  if (ref.kind === 'hosted') url.searchParams.set('catalog', ref.url);
  if (ref.kind === 'local') {
    url.searchParams.set('local', ref.id);
    if (ref.name) url.searchParams.set('name', ref.name);
    if (ref.vehicle) url.searchParams.set('vehicle', ref.vehicle);
  }
  url.search = url.search.replaceAll('%2F', '/').replaceAll('%3A', ':');
  return url.href;
}

/** Which catalog an address opens. Opening another is a navigation, so nothing of one outlives it. */

export type Origin =
  /** The built-in garage, or what `coachwork serve --catalog` puts in its place. */
  | { kind: 'served' }
  /** `url` is as the address gives it, and may be relative to the app. */
  | { kind: 'hosted'; url: string }
  /** `name` tells a visitor who lacks the files which ones to ask for. */
  | { kind: 'local'; id: string; name?: string };

export function originOf(address: string): Origin {
  const query = new URL(address).searchParams;
  const [url, id] = [query.get('catalog'), query.get('local')];
  if (id) return { kind: 'local', id, name: query.get('name') ?? undefined };
  return url ? { kind: 'hosted', url } : { kind: 'served' };
}

export function isEmbedded(address: string): boolean {
  return new URL(address).searchParams.has('embed');
}

/** The app's address with a catalog open, and no build. */
export function addressOf(origin: Origin): string {
  const address = new URL(location.pathname, location.href);
  if (origin.kind === 'hosted') address.searchParams.set('catalog', origin.url);
  if (origin.kind === 'local') address.searchParams.set('local', origin.id);
  if (origin.kind === 'local' && origin.name) address.searchParams.set('name', origin.name);
  address.search = address.search.replaceAll('%2F', '/').replaceAll('%3A', ':');
  return address.href;
}

export function goTo(origin: Origin): void {
  location.assign(addressOf(origin));
}

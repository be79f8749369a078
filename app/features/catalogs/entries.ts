/** The catalogs that the list offers. */
import * as z from 'zod/mini';
import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { megabytes } from '../../../src/catalog/files/bundle.ts';
import { catalog, origin as openOrigin } from '../../session/session.ts';
import { SERVED } from '../../shell/open-source.ts';
import { addressOf, type Origin } from '../../shell/catalog-url.ts';
import { listShelf } from './catalog-store.ts';

const MECH = `mech/${CATALOG_FILE}`;

export interface Entry {
  origin: Origin;
  name: string;
  detail: string;
  picture?: string;
}

const cover = z.object({
  id: z.string(),
  name: z.optional(z.string()),
  parts: z.array(z.object({ fits: z.array(z.string()), picture: z.optional(z.string()) })),
});

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function isOpen({ origin }: Pick<Entry, 'origin'>): boolean {
  if (origin.kind === 'local') return openOrigin.kind === 'local' && openOrigin.id === origin.id;
  return addressOf(origin) === addressOf(openOrigin);
}

/** A site may have put its own catalog in the garage's place, and may lack the mech. */
async function shippedEntry(origin: Origin, path: string): Promise<Entry[]> {
  const base = new URL(path, document.baseURI);
  const { data } = cover.safeParse(
    await fetch(base)
      .then((response) => response.json())
      .catch(() => undefined),
  );
  if (!data) return [];
  const vehicles = data.parts.filter(({ fits }) => fits.includes('main'));
  const picture = vehicles[0]?.picture;
  return [
    {
      origin,
      name: data.name ?? data.id,
      detail: `${counted(vehicles.length, 'vehicle')}, ${counted(data.parts.length - vehicles.length, 'part')}`,
      picture: picture && URL.canParse(picture, base) ? new URL(picture, base).href : undefined,
    },
  ];
}

export async function hostedEntries(): Promise<Entry[]> {
  const shipped = (
    await Promise.all([shippedEntry({ kind: 'served' }, SERVED), shippedEntry({ kind: 'hosted', url: MECH }, MECH)])
  ).flat();
  if (openOrigin.kind === 'local' || shipped.some(isOpen)) return shipped;
  return [
    ...shipped,
    { origin: openOrigin, name: catalog.name, detail: openOrigin.kind === 'hosted' ? openOrigin.url : SERVED },
  ];
}

/** The ids tell apart entries of one name. */
export async function localEntries(): Promise<Entry[]> {
  const shelf = await listShelf();
  return shelf.map(({ id, name, kind, files }) => {
    const size = [...files.values()].reduce((sum, file) => sum + file.size, 0);
    const hasNamesake = shelf.some((other) => other.name === name && other.id !== id);
    const amount = size < 2 ** 20 ? `${Math.ceil(size / 1024)} kB` : megabytes(size);
    const detail = [hasNamesake && id, kind === 'mod' && 'Mod', counted(files.size, 'file'), amount]
      .filter(Boolean)
      .join(' · ');
    return { origin: { kind: 'local', id, name }, name, detail };
  });
}

/** The catalogs that the list offers. */
import * as z from 'zod/mini';
import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { megabytes } from '../../../src/catalog/files/bundle.ts';
import { SITE_CATALOG } from '../../../src/site/files.ts';
import type { Session } from '../../session/session.ts';
import type { CatalogRef } from '../../session/source.ts';
import { listCatalogs } from './catalog-store.ts';

const MECH = `mech/${CATALOG_FILE}`;

export interface Entry {
  ref: CatalogRef;
  name: string;
  detail: string;
  picture?: string;
}

/** What the list needs of a catalog's JSON. */
const summary = z.object({
  id: z.string(),
  name: z.optional(z.string()),
  parts: z.array(z.object({ fits: z.array(z.string()), picture: z.optional(z.string()) })),
});

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function sameCatalog(first: CatalogRef, second: CatalogRef): boolean {
  if (first.kind === 'local') return second.kind === 'local' && first.id === second.id;
  return first.kind === 'hosted' ? second.kind === 'hosted' && first.url === second.url : second.kind === 'served';
}

/** A site may have put its own catalog in the garage's place, and may lack the mech. */
async function shippedEntry(ref: CatalogRef, path: string): Promise<Entry[]> {
  const base = new URL(path, document.baseURI);
  const { data } = summary.safeParse(
    await fetch(base)
      .then((response) => response.json())
      .catch(() => undefined),
  );
  if (!data) return [];
  const vehicles = data.parts.filter(({ fits }) => fits.includes('main'));
  const picture = vehicles[0]?.picture;
  return [
    {
      ref,
      name: data.name ?? data.id,
      detail: `${counted(vehicles.length, 'vehicle')}, ${counted(data.parts.length - vehicles.length, 'part')}`,
      picture: picture && URL.canParse(picture, base) ? new URL(picture, base).href : undefined,
    },
  ];
}

export async function hostedEntries({ source: { ref }, catalog }: Session): Promise<Entry[]> {
  const shipped = (
    await Promise.all([
      shippedEntry({ kind: 'served' }, SITE_CATALOG),
      shippedEntry({ kind: 'hosted', url: MECH }, MECH),
    ])
  ).flat();
  if (ref.kind === 'local' || shipped.some((entry) => sameCatalog(entry.ref, ref))) return shipped;
  return [...shipped, { ref, name: catalog.name, detail: ref.kind === 'hosted' ? ref.url : SITE_CATALOG }];
}

/** Catalogs with the same name also show their ids. */
export async function localEntries(): Promise<Entry[]> {
  const stored = await listCatalogs();
  return stored.map(({ id, name, kind, files }) => {
    const size = [...files.values()].reduce((sum, file) => sum + file.size, 0);
    const hasNamesake = stored.some((other) => other.name === name && other.id !== id);
    const amount = size < 2 ** 20 ? `${Math.ceil(size / 1024)} kB` : megabytes(size);
    const detail = [hasNamesake && id, kind === 'mod' && 'Mod', counted(files.size, 'file'), amount]
      .filter(Boolean)
      .join(' · ');
    return { ref: { kind: 'local', id, name }, name, detail };
  });
}

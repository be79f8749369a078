import { buildsIn } from '../assembly/carried.ts';
import { childPath } from '../assembly/paths.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { isFilled } from '../assembly/tree.ts';

/** An embedding page hears these too, so the names are public. */
export interface PartsLine {
  identity: string;
  guid: string;
  name: string;
  sku: string | null;
  link: string | null;
  /** Of one, or `null` for a part without a price. */
  price: number | null;
  quantity: number;
  /** Its slots. The vehicle's is `''`. */
  paths: string[];
}

/** The vehicle, then each fitted part once, with those of what it carries. */
export function partsList(snapshot: Snapshot): PartsLine[] {
  const lines = new Map<string, PartsLine>();
  for (const [scope, build] of buildsIn(snapshot)) {
    // A carried vehicle is on the list already, as the part in its slot.
    for (const { path, fill } of build.reports.slice(scope ? 1 : 0).filter(isFilled)) {
      const { identity, guid, name, sku = null, link = null, price = null } = fill.part;
      const line = lines.get(guid) ?? { identity, guid, name, sku, link, price, quantity: 0, paths: [] };
      line.quantity = line.paths.push(childPath(scope, path));
      lines.set(guid, line);
    }
  }
  return [...lines.values()];
}

import { buildsIn } from '../assembly/carried.ts';
import { childPath } from '../assembly/paths.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { unitPrice } from '../assembly/totals.ts';
import { isFilled } from '../assembly/tree.ts';
import { belongs } from '../assembly/variables.ts';

/** One row of the parts list. The embed sends these to its host page, so the field names are public. */
export interface PartsLine {
  identity: string;
  guid: string;
  name: string;
  sku: string | null;
  link: string | null;
  /** The unit price, or `null` if the part has none or it is not known. */
  price: number | null;
  quantity: number;
  /** The paths of the slots that hold the part. The vehicle's path is `''`. */
  paths: string[];
}

/** Lists the vehicle and then each fitted part once, including the parts of carried builds. */
export function partsList(snapshot: Snapshot): PartsLine[] {
  const lines = new Map<string, PartsLine>();
  for (const [scope, build] of buildsIn(snapshot)) {
    // A carried part is listed as the root of its own build, whose variables its price may read.
    for (const { path, fill } of build.reports.filter(isFilled).filter(belongs)) {
      const { identity, guid, name, sku = null, link = null } = fill.part;
      const price = unitPrice(build, fill);
      const key = JSON.stringify([guid, price]);
      const line = lines.get(key) ?? { identity, guid, name, sku, link, price, quantity: 0, paths: [] };
      line.quantity = line.paths.push(childPath(scope, path));
      lines.set(key, line);
    }
  }
  return [...lines.values()];
}

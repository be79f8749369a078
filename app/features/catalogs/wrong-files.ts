import type { Catalog } from '../../../src/catalog/catalog.ts';
import { lacksBase, type LinkBases, type LinkTarget } from '../../../src/sharing/link.ts';

/** The files that are stored under a link's id are not those that the link was made with. */
export class WrongFiles extends Error {
  override name = 'WrongFiles';
}

/** Says why a catalog cannot open a link, if it cannot. */
export function whyUnlinked(target: LinkTarget | undefined, catalog: Catalog, bases?: LinkBases): string | undefined {
  if (target && !catalog.find(target.vehicle))
    return `The files here are ${catalog.name}, which lacks the vehicle of this link.`;
  return target?.base && !bases?.withId(target.base.id) ? lacksBase(target.base.name) : undefined;
}

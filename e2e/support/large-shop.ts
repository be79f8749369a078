import { textFilesOf } from '../../src/stock/catalog-files.ts';
import { imported, largeFeed } from '../../src/stock/fixtures/lists.ts';

/** The files of an imported shop with this many wheels, 20 to a design. It names no picture on another host. */
export async function largeShop(count) {
  const feed = largeFeed(count).replaceAll(/https:\S+/g, '');
  return Object.fromEntries(textFilesOf(await imported(feed)));
}

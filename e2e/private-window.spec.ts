import { shop, zip } from '../src/catalog/fixtures/files.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect, test } from './support/fixtures.ts';

/** Runs in the page. In a private window, WebKit fails any write to IndexedDB that holds a blob. */
function refuseBlobs() {
  const { value: put } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
  IDBObjectStore.prototype.put = function (record, key) {
    const request = put.call(this, record, key);
    if ([record, ...(record.files?.values() ?? [])].some((file) => file instanceof Blob)) this.transaction.abort();
    return request;
  };
}

test('where blobs cannot be stored, a catalog still opens, is edited and survives a reload', async ({ visit }) => {
  const visitor = await visit({ prepare: (page) => page.addInitScript(refuseBlobs) });
  const owner = new Owner(visitor);
  await owner.edit(fileOf('shop.zip', zip(shop())));
  await owner.row('Names and prices').click();
  await owner.type('Steel', '75');
  await owner.saved();
  await visitor.page.reload();
  await expect(visitor.figure('Price')).toContainText('€1,150');
});

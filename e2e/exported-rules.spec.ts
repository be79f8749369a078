import { unzipSync } from 'fflate';
import { carGlb } from '../app/features/editor/fixtures/car.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';

test('an exported site, which has no garage, adds a ready-made rule that judges its wheels', async ({
  visit,
  host,
}) => {
  const author = new Owner(await visit());
  await author.edit(fileOf('car.glb', await carGlb()));
  await author.makeWheels();
  const files = unzipSync(await author.export('Export the configurator'));
  // The author's catalog has taken the garage's place, so there are no rules to copy from the server.
  expect(JSON.parse(Buffer.from(files['garage/catalog.json']).toString())).not.toHaveProperty('rules');

  const owner = new Owner(await visit({ url: `${await host(files, {})}index.html` }));
  await owner.press('Catalogs');
  await owner.press('Edit a copy of this catalog');
  await owner.row('Rules').click();
  const bore = owner.panel.getByRole('listitem', { name: 'Centre bore' });
  await bore.getByRole('checkbox').click();
  await owner.type('Hub diameter (mm)', '66.1', bore);
  await owner.type('Centre bore (mm)', '60', bore);
  await expect(bore.getByRole('listitem')).toHaveText([
    'Original wheel: The 60 mm centre bore cannot seat on this 66.1 mm hub',
  ]);
  await owner.type('Centre bore (mm)', '66.1', bore);
  await expect(bore.getByRole('listitem')).toHaveText(['Original wheel: Fits']);
});

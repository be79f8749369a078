import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { carGlb } from '../app/features/editor/fixtures/car.ts';
import { writeFolder } from '../src/catalog/fixtures/files.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { drop } from './support/own-files.ts';

test('an exported site, which has no garage, adds a ready-made rule that judges its wheels', async ({
  visit,
  host,
}, info) => {
  const author = new Owner(await visit());
  await author.edit(fileOf('car.glb', await carGlb()));
  await author.makeWheels();
  const zip = await author.export('Export the configurator');
  const files = unzipSync(zip);
  // The author's catalog has taken the garage's place, so there are no rules to copy from the server.
  expect(JSON.parse(Buffer.from(files['garage/catalog.json']).toString())).not.toHaveProperty('rules');

  const owner = new Owner(await visit({ url: `${await host(files, {})}index.html` }));
  await drop(owner.visitor, join(writeFolder(info.outputDir, { 'car.zip': zip }), 'car.zip'));
  await owner.press('Edit catalog');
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

/** Writes sheets of the page's own view of every slot of each vehicle to `dist/sheets`, for review. */
import { mkdirSync } from 'node:fs';
import { writeGrid } from '../studio/sheet.ts';
import { test } from '../support/fixtures.ts';
import { VEHICLES } from '../support/garage.ts';

const FOLDER = 'dist/sheets';
const TILES_A_SHEET = 12;

for (const { name, identity } of VEHICLES.filter(({ presets }) => presets)) {
  test(`close-ups of the ${name}`, async ({ visit }) => {
    const visitor = await visit({ webgl: true, fine: true, viewport: { width: 1180, height: 560 } });
    await visitor.choose('Vehicle', name);
    await visitor.rest();
    const rows = visitor.page.locator('[data-row^="/"]');
    const tiles = [];
    for (const row of await rows.all()) {
      await row.click();
      await visitor.rest();
      tiles.push({ picture: await visitor.canvas.screenshot(), caption: await row.getAttribute('data-row') });
    }
    mkdirSync(FOLDER, { recursive: true });
    for (let sheet = 0; sheet * TILES_A_SHEET < tiles.length; sheet++) {
      const file = `${FOLDER}/close-ups-${identity.split('.').at(-1)}-${sheet + 1}.png`;
      await writeGrid(file, tiles.slice(sheet * TILES_A_SHEET, (sheet + 1) * TILES_A_SHEET));
      console.log(file);
    }
  });
}

/**
 * Writes sheets of the page's own close-ups to `dist/sheets`, for review. They show every slot of each vehicle, with its
 * stock part and with each other part that a preset fits.
 */
import { mkdirSync } from 'node:fs';
import { writeGrid } from '../studio/sheet.ts';
import { test } from '../support/fixtures.ts';
import { VEHICLES } from '../support/garage.ts';

const FOLDER = 'dist/sheets';
const TILES_A_SHEET = 12;

for (const { name, identity, presets } of VEHICLES.filter((vehicle) => vehicle.presets)) {
  test(`close-ups of the ${name}`, async ({ visit }) => {
    const visitor = await visit({ webgl: true, fine: true, viewport: { width: 1180, height: 560 } });
    await visitor.choose('Vehicle', name);
    const [tiles, seen] = [[], new Set()];
    for (const preset of [undefined, ...presets]) {
      if (preset) await visitor.choose('Presets', preset.name);
      await visitor.rest();
      for (const row of await visitor.page.locator('[data-row^="/"]').all()) {
        const caption = `${await row.getAttribute('data-row')} ${await row.innerText()}`.replaceAll(/\s+/g, ' ');
        if (seen.has(caption)) continue;
        seen.add(caption);
        await row.click();
        await visitor.rest();
        tiles.push({ picture: await visitor.canvas.screenshot(), caption });
      }
    }
    mkdirSync(FOLDER, { recursive: true });
    for (let sheet = 0; sheet * TILES_A_SHEET < tiles.length; sheet++) {
      const file = `${FOLDER}/close-ups-${identity.split('.').at(-1)}-${sheet + 1}.png`;
      await writeGrid(file, tiles.slice(sheet * TILES_A_SHEET, (sheet + 1) * TILES_A_SHEET));
      console.log(file);
    }
  });
}

/** Takes the README's pictures, and those of the guides that show the garage's cars close up. */
import sharp from 'sharp';
import { writeGrid } from '../studio/sheet.ts';
import { expect, test } from '../support/fixtures.ts';
import { openLivery } from '../support/liveries.ts';
import { passForGpu } from '../support/pass-for-gpu.ts';

const GUIDE = { width: 1280, height: 760 };
const fileOf = (name) => `docs/pictures/${name}.webp`;

function open(visit, viewport, options) {
  return visit({ webgl: true, fine: true, viewport, prepare: (page) => page.addInitScript(passForGpu), ...options });
}

/** Lets the view refine as it does on a GPU, and waits until it has stopped. */
async function refine(visitor) {
  await visitor.rest();
  await visitor.page.evaluate(() => (window.isQuick = true));
  await visitor.canvas.press('ArrowLeft');
  await visitor.canvas.press('ArrowRight');
  await visitor.canvas.blur();
  await visitor.rest();
  const framesInAWhile = async () => {
    const before = (await visitor.counts()).frame;
    await visitor.page.waitForTimeout(1500);
    return (await visitor.counts()).frame - before;
  };
  await expect.poll(framesInAWhile, { timeout: 900_000 }).toBe(0);
}

/** Saves the page with whatever it previews. */
async function saveAsItIs(visitor, name) {
  await visitor.settled();
  await sharp(await visitor.page.screenshot())
    .webp({ quality: 88 })
    .toFile(fileOf(name));
}

async function save(visitor, name) {
  await visitor.rest();
  await saveAsItIs(visitor, name);
}

async function typeSize(visitor, size) {
  await visitor.row('Front wheels').click();
  const field = visitor.parts.getByRole('textbox', { name: 'Wheel and tyre size' });
  await field.fill(size);
  await field.press('Enter');
  await expect(visitor.parts.getByRole('region', { name: 'Verdict' })).toContainText('It fits');
}

test('configurator', async ({ visit }) => {
  const visitor = await open(visit, { width: 1600, height: 910 });
  await visitor.row('Engine').click();
  await expect(visitor.card('6.0 V12')).toContainText('Fit it with');
  await visitor.page.getByText('Torque and power', { exact: true }).click();
  await visitor.button('Front').click();
  await visitor.button('Open doors and hood').click();
  await refine(visitor);
  await save(visitor, 'configurator');
});

test('showroom', async ({ visit }) => {
  const views = [
    ['4×4 pickup', 'Overlander'],
    ['Hot hatch', 'Rally'],
    ['GT coupe', 'Track day', 'X-ray'],
    ['GT coupe', 'Widebody', 'Rear', 'Night'],
  ];
  const tiles = [];
  for (const [vehicle, preset, ...buttons] of views) {
    const visitor = await open(visit, { width: 1400, height: 700 });
    await visitor.choose('Vehicle', vehicle);
    await visitor.choose('Presets', preset);
    for (const button of buttons) await visitor.button(button).click();
    await refine(visitor);
    const style = '.viewport :not(canvas, :has(canvas)), .notices { visibility: hidden }';
    tiles.push({ picture: await visitor.canvas.screenshot({ style }), caption: '' });
    await visitor.page.close();
  }
  await writeGrid(fileOf('showroom'), tiles);
});

test('choose-a-wheel', async ({ visit }) => {
  const visitor = await open(visit, GUIDE);
  await visitor.row('Front wheels').click();
  await save(visitor, 'choose-a-wheel');
});

test('staged-changes', async ({ visit }) => {
  const visitor = await open(visit, GUIDE, { colorScheme: 'dark' });
  await visitor.row('Engine').click();
  await visitor.card('6.0 V12').getByRole('button', { name: 'Choose the changes myself' }).click();
  await visitor.row('Hood').click();
  await visitor.page.mouse.move(2, 2);
  await saveAsItIs(visitor, 'staged-changes');
});

test('wheel-size', async ({ visit }) => {
  const visitor = await open(visit, GUIDE);
  await typeSize(visitor, '18x9.5 ET38 265/35');
  await save(visitor, 'wheel-size');
});

test('lock-and-bump', async ({ visit }) => {
  const visitor = await open(visit, GUIDE);
  await typeSize(visitor, '20x9 ET26 255/45');
  const pose = visitor.parts.getByRole('region', { name: 'Lock and bump' });
  await pose.getByRole('button', { name: /^Steered over a bump/ }).click();
  await save(visitor, 'lock-and-bump');
});

test('showcase', async ({ visit }) => {
  const author = await visit();
  await author.choose('Presets', 'Widebody');
  await openLivery(author);
  await author.button('Sprint').click();
  await author.button('Share').click();
  await author.page.getByRole('textbox', { name: 'Name' }).fill('Sunday best');
  await author.page.keyboard.press('Escape');
  const visitor = await open(visit, GUIDE, { url: await author.link(), staysInShowcase: true });
  await refine(visitor);
  await save(visitor, 'showcase');
});

test('livery', async ({ visit }) => {
  const visitor = await open(visit, GUIDE);
  await visitor.choose('Vehicle', 'Hot hatch');
  await openLivery(visitor);
  await visitor.button('Rally').click();
  await expect(visitor.page.locator('.design img')).toHaveCount(6, { timeout: 600_000 });
  await save(visitor, 'livery-ready-made');
  await visitor.button('Side').click();
  await visitor.button('Edit its layers').click();
  await visitor.parts.getByRole('button', { name: /^Number 12 Left/ }).click();
  await save(visitor, 'livery-layers');
});

test('lap', async ({ visit }) => {
  const visitor = await open(visit, { ...GUIDE, height: 900 });
  await visitor.choose('Presets', 'Track day');
  await visitor.figure('Lap time').click();
  await expect(visitor.parts).toContainText('ahead of Stock');
  await save(visitor, 'lap');
});

test('best-build', async ({ visit }) => {
  const visitor = await open(visit, GUIDE);
  const { parts } = visitor;
  const shown = { timeout: 300_000 };
  await visitor.figure('Lap time').click();
  await parts.getByText('Longmoor Ring').click();
  await visitor.button('Find the best build for a budget').click();
  await parts.getByLabel('Budget, USD').fill('100,000');
  await visitor.button('Find the best build for this budget').click();
  await visitor.button('Preview').click(shown);
  await saveAsItIs(visitor, 'best-build');

  await parts.getByText('Chart', { exact: true }).click();
  await visitor.button('Chart what money buys').click();
  await parts.getByRole('slider').locator('.point').nth(14).click(shown);
  await saveAsItIs(visitor, 'what-money-buys');
});

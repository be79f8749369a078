import { violationsOn } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const STOCK_PRICE = '$80,260';
const numberIn = async (locator) => Number((await locator.textContent()).replaceAll(/[^\d.]/g, ''));
const valueOf = (visitor, figure) => visitor.figure(figure).locator('.figure-value');

async function openSearch(visitor, figure) {
  await visitor.figure(figure).click();
  await visitor.button('Find the best build for a budget').click();
}

/** Keeps every part but some, which makes a search short. */
async function keepAllBut({ parts }, ...slots) {
  await parts.getByText('Parts to keep').click();
  await parts.getByRole('button', { name: 'All', exact: true }).click();
  for (const name of slots) await parts.getByRole('checkbox', { name }).uncheck();
  await parts.getByText('Parts to keep').click();
}

test('the lap shows where a part wins time, on its card, the map and the trace', async ({ visit }) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  await visitor.figure('Lap time').click();
  await expect(parts).toContainText('An estimate');
  const tight = await numberIn(valueOf(visitor, 'Lap time'));
  await parts.getByText('Longmoor Ring').click();
  await expect.poll(() => numberIn(valueOf(visitor, 'Lap time'))).toBeGreaterThan(tight + 10);

  await visitor.row('Suspension').click();
  const line = visitor.card('Coilovers').locator('.figure-change');
  await expect(line).toHaveText(/^Lap time [\d.]+ s −[\d.]+$/);
  const [, seconds, gain] = /([\d.]+) s −([\d.]+)/.exec(await line.textContent());
  await visitor.choice('Coilovers').click();
  await visitor.figure('Lap time').click();
  await expect(valueOf(visitor, 'Lap time')).toHaveText(`${seconds} s`);
  await expect(parts).toContainText(`This build finishes ${gain} s ahead of Stock.`);

  // The dot on the map goes to where the pointer is on the road.
  const map = parts.getByRole('img', { name: /^A map of Longmoor Ring/ });
  await map.scrollIntoViewIfNeeded();
  const road = await map.locator('polyline').nth(100).boundingBox();
  await page.mouse.move(road.x + road.width / 2, road.y + road.height / 2);
  const dotsDistance = async () => {
    const dot = await map.locator('circle').boundingBox();
    return Math.hypot(dot.x - road.x, dot.y - road.y);
  };
  await expect.poll(dotsDistance).toBeLessThan(12);
  await expect(parts.getByRole('slider', { name: 'Along the lap' })).toHaveValue(/^3\d$/);

  await visitor.button('Builds').click();
  await page.getByLabel('Save this build as').fill('Firm');
  await page.keyboard.press('Enter');
  await expect(visitor.button('Open Firm')).toBeVisible();
  await visitor.button('Close').click();
  await visitor.button('Undo').click();
  await parts.getByLabel('Compare with').selectOption('Firm');
  await expect(parts).toContainText(`This build finishes ${gain} s behind Firm.`);
  expect(await violationsOn(page)).toEqual([]);
});

test('a search can be cancelled, and its best so far is previewed and applied as one undo step', async ({ visit }) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  await openSearch(visitor, 'Lap time');
  await expect(parts.getByLabel('Goal').locator(':checked')).toHaveText('Lap of Quarry Park');
  const stock = await numberIn(valueOf(visitor, 'Lap time'));
  await parts.getByLabel('Budget, USD').fill('95,000');
  await visitor.button('Find the best build for this budget').click();
  await expect(parts.locator('.optimise-headline .difference.pass')).toBeVisible();
  await visitor.button('Cancel').click();
  await expect(parts).toContainText(/Cancelled\. This is the best of the [\d,]+ builds that were tried/);
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining('search.worker'));
  const [seconds, price] = await parts.locator('.optimise-headline b').allTextContents();
  expect(Number(seconds)).toBeLessThan(stock);
  await expect(parts.getByRole('list', { name: 'Changes' }).getByRole('listitem').first()).toContainText(
    /−[\d.]+ s.*\$/,
  );
  expect(await violationsOn(page)).toEqual([]);

  await visitor.button('Preview').click();
  await expect(valueOf(visitor, 'Lap time')).toHaveText(`${seconds} s`);
  await expect(visitor.button('Undo')).toBeDisabled();
  await visitor.button('Apply').click();
  await visitor.rest();
  await expect(valueOf(visitor, 'Price')).toHaveText(price);
  await visitor.button('Undo').click();
  await expect(valueOf(visitor, 'Price')).toHaveText(STOCK_PRICE);
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('it answers a budget that nothing meets, a target, what money buys and the next upgrade', async ({ visit }) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  await page.getByRole('searchbox', { name: 'Search slots and parts' }).fill('budget');
  await visitor.row('Best build').click();
  await parts.getByLabel('Goal').selectOption('Lap of Longmoor Ring');
  await keepAllBut(visitor, /^Suspension/, /^Differential/, /^Rear wing/);
  const stock = await numberIn(valueOf(visitor, 'Lap time'));

  await parts.getByLabel('Budget, USD').fill('a lot');
  await visitor.button('Find the best build for this budget').click();
  await expect(parts.getByRole('alert')).toContainText(/a lot|budget/);
  await parts.getByLabel('Budget, USD').fill('500');
  await visitor.button('Find the best build for this budget').click();
  await expect(parts).toContainText(
    'There is no build within $500 with the parts that you keep. This is the cheapest.',
  );

  await parts.getByText('Target', { exact: true }).click();
  await parts.getByLabel('Target, s').fill((stock - 1).toFixed(2));
  await visitor.button('Find the cheapest build that reaches it').click();
  await expect(parts).toContainText('Proved cheapest');
  expect(await numberIn(parts.locator('.optimise-headline b').first())).toBeLessThanOrEqual(stock - 1);

  await parts.getByText('Chart', { exact: true }).click();
  await visitor.button('Chart what money buys').click();
  const chart = parts.getByRole('slider', { name: 'Lap of Longmoor Ring against price' });
  await chart.locator('.point').last().click();
  const [, seconds, price] = /(.+) for (.+)/.exec(await chart.getAttribute('aria-valuetext'));
  expect(parseFloat(seconds)).toBeLessThan(stock - 1);
  await expect(valueOf(visitor, 'Lap time')).toHaveText(seconds);
  await expect(valueOf(visitor, 'Price')).toHaveText(price);
  await expect(visitor.button('Undo')).toBeDisabled();

  await parts.getByText('Upgrade', { exact: true }).click();
  await expect(valueOf(visitor, 'Price')).toHaveText(STOCK_PRICE);
  await visitor.button('Find the best next upgrade').click();
  const first = parts.getByRole('region', { name: 'Upgrade 1' });
  const offer = await first.textContent();
  await first.getByRole('button', { name: 'Apply' }).click();
  await expect.poll(() => numberIn(valueOf(visitor, 'Lap time'))).toBeLessThan(stock);
  await expect(first.getByRole('button', { name: 'Apply' })).toBeEnabled();
  await expect(first).not.toHaveText(offer);
});

import { decodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';

function sizeView({ parts }) {
  const field = parts.getByRole('textbox', { name: 'Wheel and tyre size' });
  return {
    field,
    verdict: parts.getByRole('region', { name: 'Verdict' }),
    chart: parts.getByRole('application', { name: 'Chart of width against offset' }),
    async type(text) {
      await field.fill(text);
      await field.press('Enter');
    },
  };
}

test('on a phone, a size in the slot search is answered at once', async ({ visit }) => {
  const visitor = await visit({ viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true });
  const { field, verdict } = sizeView(visitor);
  await visitor.page
    .getByRole('searchbox', { name: 'Search slots and parts' })
    .fill('will 18x9.5 et38 with 265/35 fit?');
  await visitor.row('Try this size').tap();
  await expect(verdict).toContainText(/^ ?It fits.*6\.4% shorter than stock/);
  await expect(verdict.getByRole('status')).toBeInViewport({ ratio: 1 });
  await expect(field).toHaveValue('18×9.5 ET38 265/35R18');
  await visitor.button('Increase offset').tap();
  await expect(field).toHaveValue('18×9.5 ET39 265/35R18');

  await visitor.button('Designs').tap();
  await expect(visitor.parts.getByRole('button', { pressed: true })).toContainText('Twin-5 18×9.5 ET39');
  await visitor.choice('Y-Spoke 18×9.5 ET39').tap();
  await expect(visitor.choice('Y-Spoke 18×9.5 ET39')).toHaveAttribute('aria-pressed', 'true');
  await expect(field).toHaveValue('18×9.5 ET39 265/35R18');
  const { config } = decodeLink(await visitor.link());
  expect(config.wheel_rr).toBe(config.wheel_fl);
});

test('a size that does not fit is shown with its reason and a plan, and text that is no size gets an example', async ({
  visit,
}) => {
  const visitor = await visit();
  const { field, verdict, type } = sizeView(visitor);
  await visitor.row('Front wheels').click();
  await type('big ones');
  await expect(visitor.parts.getByRole('alert')).toContainText('such as 18x9.5 ET38 265/35');
  await expect(field).toHaveValue('big ones');

  await type('20x9 ET60');
  await expect(verdict).toContainText(/It does not fit as it is.*Front wheels: .* into the strut/);
  expect(decodeLink(await visitor.link()).config).toEqual({});
  await verdict.getByRole('button', { name: /^Fit it with.*Spacer/ }).click();
  await expect(verdict).toContainText('It fits');
  expect(decodeLink(await visitor.link()).config).toMatchObject({ wheel_rr: 'x8ic(20,9,60)' });
  await visitor.button('Undo').click();
  await expect(field).toHaveValue('20×9 ET35 255/35R20');
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('the chart fits a size by click and by keyboard, and stays under the pointer', async ({ visit }) => {
  const visitor = await visit();
  const { field, verdict, chart } = sizeView(visitor);
  await visitor.row('Front wheels').click();
  await visitor.button('Size and fit').click();
  await visitor.parts.getByRole('button', { name: /^Flush 9″/ }).click();
  await expect(field).toHaveValue('20×9 ET26 255/35R20');

  await chart.scrollIntoViewIfNeeded();
  const before = await chart.boundingBox();
  await chart.click({ position: { x: before.width - 10, y: 10 } });
  await expect(verdict).toContainText('It does not fit as it is');
  await expect(verdict).not.toContainText('Looking for a way');
  expect((await chart.boundingBox()).y).toBeCloseTo(before.y, -0.5);
  await verdict.getByRole('button', { name: 'Go back' }).click();

  await chart.focus();
  for (const key of ['ArrowDown', 'Shift+ArrowRight', 'ArrowRight']) await chart.press(key);
  await expect(chart).toHaveAccessibleDescription(/8\.5″ ET32 255\/35R20: Fits/);
  await chart.press('Enter');
  await expect(field).toHaveValue('20×8.5 ET32 255/35R20');
});

test('the sliders pose the car without editing it, and a rub is marked at its wheel', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled' });
  await visitor.row('Front wheels').click();
  await sizeView(visitor).type('20x9 ET26 255/45');
  await visitor.rest();
  const [link, atRest] = [await visitor.link(), await visitor.drawn()];
  const pose = visitor.parts.getByRole('region', { name: 'Lock and bump' });
  await pose.getByRole('button', { name: /^Full compression.*Rubs/ }).click();
  await visitor.rest();
  const compressed = await visitor.drawn();
  const sunkMm = (slot) => (atRest[slot].position[1] - compressed[slot].position[1]) * 1000;
  expect(sunkMm('roof')).toBeGreaterThan(40);
  expect(Math.abs(sunkMm('wheel_fl'))).toBeLessThan(1);

  const mark = await visitor.view.locator('.pose-mark[data-contact]').first().boundingBox();
  const top = await visitor.pointOn('wheel_fl', [0.05, 0.37, 0]);
  expect(Math.hypot(mark.x - top.x, mark.y - top.y)).toBeLessThan(40);

  await pose.getByRole('slider', { name: 'Steering' }).press('Home');
  // The axle of a left wheel that is steered to the left points backward.
  await expect.poll(async () => (await visitor.drawn()).wheel_fl.matrix[2]).toBeLessThan(-0.5);
  const steered = await visitor.drawn();
  expect(steered.brake_fl.matrix[2]).toBeCloseTo(steered.wheel_fl.matrix[2]);
  expect(await visitor.link()).toBe(link);

  await visitor.row('Suspension').click();
  await visitor.rest();
  const after = await visitor.drawn();
  expect([after.wheel_fl.matrix, after.fenders.materials]).toEqual([atRest.wheel_fl.matrix, atRest.fenders.materials]);
});

test("a drag of the lance's length is one step, and a length out of range says what is allowed", async ({
  visit,
  site,
}) => {
  const visitor = await visit({ url: `${site}?catalog=mech/` });
  await visitor.row('Right arm').click();
  await visitor
    .card('Rail lance')
    .getByRole('button', { name: /^Fit it with/ })
    .click();
  const length = visitor.parts.getByRole('textbox', { name: 'Length (m)' });
  await visitor.drag(visitor.parts.getByRole('slider', { name: 'Length' }), 0.5, 0);
  await expect(visitor.row('Right arm')).toContainText('Rail lance, 1.8 m');
  await length.fill('9');
  await length.press('Enter');
  await expect(visitor.parts.getByRole('alert')).toContainText('must be from 1.8 to 3.2 m');
  await visitor.button('Undo').click();
  await expect(length).toHaveValue('2.5');
});

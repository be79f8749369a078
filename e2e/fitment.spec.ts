import { decodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';

test('a misfit says why, and its plan applies as one step', async ({ visit }) => {
  const visitor = await visit();
  await visitor.row('Engine').click();
  const card = visitor.card('6.0 V12');
  await card.scrollIntoViewIfNeeded();
  await expect(visitor.parts.getByRole('group', { name: 'Fits with other changes' })).toContainText('6.0 V12');
  await expect(card).toContainText('stands 30 mm too tall for Standard hood');
  const plan = card.getByRole('button', { name: /^Fit it with/ });
  await expect(plan).toContainText(/\+\$[\d,]+.*(Hood: .*Gearbox: |Gearbox: .*Hood: )/);
  await plan.hover();
  await expect(visitor.figure('Power')).toContainText('511');
  await expect(visitor.button('Undo')).toBeDisabled();

  await plan.click();
  await expect(visitor.row('Engine')).toContainText('6.0 V12');
  await expect(visitor.row('Hood')).not.toContainText('Standard hood');
  await visitor.button('Undo').click();
  await expect(visitor.row('Hood')).toContainText('Standard hood');
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('a blocked part stands in its true group, and a search finds any other part', async ({ visit }) => {
  const visitor = await visit();
  await visitor.row('Front wheels').click();
  const group = (name) => visitor.parts.getByRole('group', { name, exact: true });
  await expect(visitor.card('Twin-5 20″')).toContainText('Sits 9.5 mm inside the fender');
  await expect(group('Does not fit')).toContainText('Multi-Spoke 19″');
  await expect(group('Fits with other changes').getByRole('listitem').last()).toContainText('Fit it with');
  await visitor.parts.getByRole('searchbox').fill('beadlock');
  await expect(visitor.card('Beadlock')).toContainText('Drilled 6×139.7; this hub is 5×114.3');
  await expect(visitor.card('Beadlock')).toBeInViewport();
  await expect(visitor.card('Beadlock')).not.toContainText('Looking for a way…');

  await visitor.parts.getByRole('searchbox').fill('V12');
  await expect(visitor.parts.getByRole('group', { name: 'Does not fit' })).toContainText('this slot takes wheel');
});

test('a card tells what falls back and what returns', async ({ visit }) => {
  const visitor = await visit();
  await visitor.fit('Tyres', 'Semi-slick 255/35R20');
  await visitor.row('Front wheels').click();
  await visitor.card('Y-Spoke 19″').scrollIntoViewIfNeeded();
  await expect(visitor.card('Y-Spoke 19″')).toContainText(
    'Your Semi-slick 255/35R20 would no longer fit; falls back to Sport 255/40R19',
  );
  await visitor.choice('Y-Spoke 19″').click();
  await visitor.card('Twin-5 20″').scrollIntoViewIfNeeded();
  await expect(visitor.card('Twin-5 20″')).toContainText('Brings back your Semi-slick 255/35R20');
});

test('changes that fit only together are gathered by hand and applied as one step', async ({ visit }) => {
  const visitor = await visit();
  await visitor.row('Engine').click();
  await visitor.card('6.0 V12').scrollIntoViewIfNeeded();
  await visitor.card('6.0 V12').getByRole('button', { name: 'Choose the changes myself' }).click();
  await expect(visitor.button('Apply')).toBeDisabled();
  await expect(visitor.choice('6.0 V12')).toBeFocused();
  await visitor.fit('Hood', 'Cut-out');
  await visitor.fit('Gearbox', '8-speed auto');
  await visitor.button('Undo').click();
  await expect(visitor.row('Hood')).toContainText('Cut-out');
  await expect(visitor.parts.getByRole('group', { name: 'Fits with other changes' })).toContainText('6-speed manual');
  await visitor.fit('Gearbox', '7-speed dual');
  expect(decodeLink(await visitor.link()).config).toEqual({});
  await visitor.button('Apply').click();
  await expect(visitor.button('Undo')).toHaveAttribute('title', 'Undo 3 changes');
  await expect(visitor.row('Engine')).toContainText('6.0 V12');
});

test('a slider drag is one step, shows its finding with a fix, and travels in the link', async ({ visit }) => {
  const visitor = await visit();
  const ride = (who) => who.parts.getByRole('slider', { name: /^Front ride/ });
  await visitor.row('Suspension').click();
  await expect(ride(visitor)).toHaveCount(0);
  await visitor.fit('Suspension', 'Air suspension');
  await visitor.drag(ride(visitor), 0.4, 0);
  await expect(ride(visitor)).toHaveValue('-80');
  await expect(visitor.figure('Checks')).toContainText('1 problem');
  const friend = await visit({ url: await visitor.link(), viewport: { width: 1440, height: 860 } });
  await visitor.button('Undo').click();
  await expect(ride(visitor)).toHaveValue('-30');

  await friend.figure('Checks').click();
  await expect(friend.card('Front wheels')).toContainText('18.2 mm too tall for the arch');
  await friend
    .card('Front wheels')
    .getByRole('button', { name: /^Fix by tuning/ })
    .click();
  await expect(friend.figure('Checks')).toContainText('All clear');
  await friend.button('Undo').click();
  await friend.choice('Front wheels').click();
  await expect(friend.parts.getByRole('row', { name: /^Now/ })).toContainText('−18.2');
  await expect(friend.parts.getByRole('row', { name: /^Stock/ })).toContainText('61.8');
  // It stays at the foot of the panel, and a hover fails if anything covers it.
  await friend.parts.getByRole('img', { name: /^Cross-section/ }).hover();
});

test('a figure opens to the parts that make it, in either units', async ({ visit }) => {
  const visitor = await visit();
  await visitor.figure('Price').click();
  await expect(visitor.parts).toContainText('What contributes');
  const amounts = await visitor.parts
    .getByRole('button')
    .filter({ hasNotText: /write a quote|best build/i })
    .allInnerTexts();
  const sum = amounts.reduce((total, text) => total + Number(/\$([\d,]+)\s*$/.exec(text)[1].replaceAll(',', '')), 0);
  await expect(visitor.figure('Price')).toContainText(`$${sum.toLocaleString('en-US')}`);

  await visitor.button('Settings').click();
  await visitor.page.getByRole('radio', { name: 'US' }).check();
  await visitor.page.reload();
  await expect(visitor.figure('Power')).toContainText('389 hp');
  await visitor.figure('Top speed').click();
  await expect(visitor.parts).toContainText(/An estimate.*mph/);
  await visitor.row('Engine').click();
  await expect(visitor.card('3.8 V6')).toContainText('389 hp');
});

test('the models move by the numbers that the rules read', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled' });
  const stock = await visitor.drawn();
  await visitor.fit('Spacer', /^10 mm|^Spacer 10/);
  await visitor.fit('Suspension', 'Sport suspension');
  await visitor.rest();
  const now = await visitor.drawn();
  const movedMm = (slot, axis) => Math.round((now[slot].position[axis] - stock[slot].position[axis]) * 1000) + 0;
  expect([movedMm('wheel_fl', 0), movedMm('wheel_fr', 0), movedMm('wheel_rl', 0), movedMm('brake_fl', 0)]).toEqual([
    10, -10, 0, 0,
  ]);
  expect([movedMm('roof', 1), movedMm('wheel_fl', 1)]).toEqual([-20, 0]);
});

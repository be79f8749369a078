import { sourceOf } from '../src/assembly/fixtures/catalogs.ts';
import { shop, zip } from '../src/catalog/fixtures/files.ts';
import { chain } from '../src/cli/fixtures/limit-cases.ts';
import { RULE_SETS, withRuleSet } from '../src/fitment/index.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect, test } from './support/fixtures.ts';
import { pick } from './support/own-files.ts';

test('a price or a rule that cannot run is neither free nor a pass, and shows no raw error', async ({ visit }) => {
  const files = shop();
  const catalog = files['catalog.json'];
  const [, steel, alloy] = catalog.parts;
  catalog.rules = [
    {
      id: 'width',
      title: 'Width',
      for: ['wheel'],
      severity: 'block',
      require: 'part.widthMm + 5 < 200',
      message: 'Too wide',
    },
  ];
  steel.specs = alloy.specs = { widthMm: 100 };
  alloy.sections = { totals: { '$+price': '$=2 * nil' } };
  catalog.parts.push({ identity: 'Plain', fits: ['wheel'], specs: { widthMm: 'wide' } });
  const visitor = await visit();
  await pick(visitor, { 'shop.zip': zip(files) });
  await visitor.row('left wheel').click();

  await expect(visitor.card('Plain')).toContainText('Not checked');
  await expect(visitor.card('Plain')).not.toContainText('expected a number');
  await expect(visitor.parts.getByRole('group', { name: 'Fits', exact: true })).not.toContainText('Plain');
  await expect(visitor.card('Alloy')).toContainText('Price not known');
  await visitor.fit('left wheel', 'Alloy');
  await expect(visitor.figure('Price')).toContainText('Not known');
  await visitor.figure('Price').click();
  await expect(visitor.parts).toContainText('The price of Alloy is not known');
});

test('a wheel with unknown figures can be fitted, and reads as not checked wherever it is judged', async ({
  visit,
}) => {
  const files = shop();
  const catalog = RULE_SETS.filter(({ title }) => ['Centre bore', 'Wheel load'].includes(title)).reduce(
    withRuleSet,
    files['catalog.json'],
  );
  const [car, steel, alloy] = catalog.parts;
  car.specs = { boreMm: 60, grossKg: 1600 };
  steel.specs = { boreMm: 60, loadKg: 500 };
  alloy.specs = { boreMm: 60 };
  catalog.parts.push({ identity: 'Plain', fits: ['wheel'] });
  const visitor = await visit();
  await pick(visitor, { 'shop.zip': zip({ ...files, 'catalog.json': catalog }) });
  await expect(visitor.figure('Checks')).toContainText('All clear');
  await visitor.row('left wheel').click();

  const group = (name) => visitor.parts.getByRole('group', { name, exact: true });
  await expect(group('Fits as far as checked')).toContainText('Alloy');
  await expect(group('Not checked')).toContainText('Not checked: centre bore, wheel load');
  await visitor.fit('left wheel', 'Plain');
  await expect(visitor.figure('Checks')).toContainText('2 not checked');
  await visitor.figure('Checks').click();
  await expect(visitor.parts).toContainText('Not checked: centre bore, as the wheel’s bore is not known');
  await expect(visitor.parts).not.toContainText('passes every check');
});

test('a sound rig and an overloaded one read differently, with the margin of each limit', async ({ visit }) => {
  const visitor = await visit();
  await visitor.choose('Vehicle', '4×4 pickup');
  await visitor.choose('Presets', 'Race hauler');
  await visitor.figure('Checks').click();
  const towing = visitor.parts.getByRole('region', { name: 'Towing' });
  await expect(towing).toContainText('Towing: within all 4 limits');
  await expect(towing.getByRole('listitem', { name: 'Tow rating' })).toContainText(/(kg|lb) to spare/);

  await visitor.choose('Presets', 'Overlander');
  await visitor.fit('Tow hitch', 'Tow hitch');
  await visitor.fit('Trailer', 'Car trailer');
  await visitor.fit('Carried vehicle', 'GT coupe');
  await expect(visitor.parts).toContainText('Towing: over 1 of its 4 limits');
  await expect(towing.getByRole('listitem', { name: 'Payload' })).toContainText(/(kg|lb) over/);
});

test('a link keeps its parts after a default is changed in the editor, and stock has the new one', async ({
  visit,
}) => {
  const visitor = await visit();
  const owner = new Owner(visitor);
  await owner.open(fileOf('shop.zip', zip(shop())));
  const link = await visitor.link();
  await owner.press('Edit catalog');
  await owner.row('left wheel').click();
  await owner.field('Default part').selectOption('Alloy');
  await expect(owner.row('left wheel')).toContainText('Alloy');
  await owner.saved();

  const customer = await visitor.newTab(link);
  await customer.makeOwn();
  await expect(customer.row('left wheel')).toContainText('Steel');
  await customer.button('Reset to stock').click();
  await expect(customer.row('left wheel')).toContainText('Alloy');
  await expect(customer.button('Reset to stock')).toBeDisabled();
});

test("a carried car's driver keeps his camera's lens, which can be changed there", async ({ visit }) => {
  const visitor = await visit();
  await visitor.fit('Driver', 'Circuit driver');
  await visitor.fit('Right hand', /^[^$]*[Cc]amera/);
  await visitor.parts.getByRole('button', { name: /^Configure this/ }).click();
  await visitor.fit('Lens', 'Tele');
  await visitor.button('Back to GT coupe').click();
  await visitor.choose('Vehicle', '4×4 pickup');
  await visitor.choose('Presets', 'Race hauler');
  await visitor.fit('Carried vehicle', 'Your latest GT coupe');

  const friend = await visit({ url: await visitor.link() });
  await friend.row('Carried vehicle').click();
  await friend.button('Configure this GT coupe').click();
  await friend.row('Right hand').click();
  await friend.parts.getByRole('button', { name: /^Configure this/ }).click();
  await expect(friend.row('Lens')).toContainText('Tele');
  await friend.fit('Lens', 'Standard');
  await friend.button('Back to GT coupe').click();
  await expect(friend.row('Right hand')).toHaveAttribute('aria-selected', 'true');
});

test('a catalog that fans out to 111,110 slots opens with its error, and lists only some', async ({ visit }) => {
  const rows = Array.from({ length: 400 }, (_, at) => [at]);
  const visitor = await visit();
  await pick(visitor, { 'catalog.json': sourceOf(chain(5, 10, { sections: { rows } })) });
  await expect(visitor.page.getByText('The first 2,000 of 111,110 slots are listed')).toBeVisible();
  await visitor.button('Show them').click();
  await expect(visitor.page.getByRole('list', { name: 'Problems' })).toContainText('The build is cut short');
});

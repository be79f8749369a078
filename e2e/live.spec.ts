import { shop, zip } from '../src/catalog/fixtures/files.ts';
import { cleanUp, serveProcess, temporaryFolder } from '../src/server/fixtures/processes.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { filesFor, pick } from './support/own-files.ts';

const SMALL = { width: 1000, height: 460 };
let server;
let data;

const serve = (...flags) =>
  serveProcess(
    '--site',
    SITE,
    '--data',
    data,
    '--limit',
    'takeOverSeconds=3',
    '--limit',
    'heartbeatSeconds=1',
    ...flags,
  );
const status = ({ page }) => page.getByRole('status', { name: 'Room' });

test.beforeAll(async () => {
  data = temporaryFolder();
  server = await serve();
});
test.afterAll(cleanUp);

async function rename(visitor, button, name) {
  await visitor.button(button).click();
  await visitor.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  const link = await visitor.page.getByRole('textbox', { name: 'Room link' }).inputValue();
  await visitor.page.keyboard.press('Escape');
  return link;
}

/** An owner, and a guest who had a build of their own before joining. */
async function gather(visit, options = {}) {
  const owner = await visit({ url: server.url, ...options });
  const guest = await visit({ url: server.url, ...options });
  await guest.fit('Hood', 'Vented');
  await guest.page.goto(await rename(owner, 'Go live', 'Host'));
  await expect(status(guest)).toContainText('Host has control · 2 here');
  await rename(guest, 'Room', 'Guest');
  return { owner, guest };
}

async function tryToFit(guest, slot, part) {
  await guest.row(slot).click();
  await guest.choice(part).click();
  await expect(guest.page.getByRole('alert')).toContainText('has control, so');
}

test("a guest sees each change, with only that slot rebuilt, and can follow the owner's camera", async ({ visit }) => {
  const { owner, guest } = await gather(visit, { webgl: 'unfilled', viewport: SMALL });
  await guest.rest();
  const before = await guest.drawn();
  await owner.fit('Roof', 'Glass');
  await expect(guest.row('Roof')).toContainText('Glass');
  await expect(guest.row('Roof').getByRole('img', { name: 'Selected by Host' })).toBeVisible();
  await guest.rest();
  const after = await guest.drawn();
  expect(Object.keys(after).filter((slot) => after[slot].meshes.join() !== before[slot].meshes.join())).toEqual([
    'roof',
  ]);

  const eye = ({ page }) =>
    page.evaluate(() =>
      window.scene
        .getObjectByProperty('isCamera', true)
        .position.toArray()
        .map((value) => value.toFixed(2)),
    );
  await owner.button('Rear').click();
  await owner.settled();
  expect(await eye(guest)).not.toEqual(await eye(owner));
  await guest.button('Follow camera').click();
  await expect.poll(() => eye(guest)).toEqual(await eye(owner));
  await guest.canvas.press('ArrowLeft');
  await expect(guest.button('Follow camera')).toHaveAttribute('aria-pressed', 'false');
});

test("a guest's edit is refused and becomes a suggestion, which the owner previews and accepts", async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await guest.page.keyboard.press('Control+z');
  await expect(guest.page.getByRole('alert')).toContainText('Host has control, so you cannot undo');
  await tryToFit(guest, 'Engine', '5.2 V8');
  await expect(guest.row('Engine')).toContainText('3.8 V6');
  await guest.button('Suggest it').click();

  const suggestion = owner.page.getByRole('status', { name: 'Suggestion' });
  await expect(suggestion).toContainText('Guest suggests Engine: 5.2 V8');
  await suggestion.hover();
  await expect(owner.figure('Power')).toContainText('+70');
  await owner.button('Accept').click();
  await expect(guest.row('Engine')).toContainText('5.2 V8');
  await expect(guest.page.getByText('Accepted: Engine: 5.2 V8')).toBeVisible();
  await owner.button('Undo').click();
  await expect(guest.row('Engine')).toContainText('3.8 V6');
  await expect(owner.button('Undo')).toBeDisabled();
});

test('on a phone the room keeps off the picture, and a tap previews a suggestion', async ({ visit }) => {
  const { owner, guest } = await gather(visit, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await guest.button('Slots').tap();
  await tryToFit(guest, 'Engine', '5.2 V8');
  const view = await guest.view.boundingBox();
  const [above, below] = [await status(guest).boundingBox(), await guest.page.getByRole('alert').boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(view.y);
  expect(below.y).toBeGreaterThanOrEqual(view.y + view.height);
  await guest.button('Suggest it').tap();

  const words = owner.page.getByText('Point or tap here');
  await words.tap();
  await expect(owner.figure('Power')).toContainText('+70');
  await words.tap();
  await expect(owner.figure('Power')).not.toContainText('+70');
});

test('a room on a catalog from the disk asks a guest for the files, and then lets them in', async ({ visit }) => {
  const files = { 'shop.zip': zip(shop()) };
  const owner = await visit({ url: server.url });
  await pick(owner, files);
  await expect(owner.button('Vehicle: Cart')).toBeVisible();
  const link = await rename(owner, 'Go live', 'Host');

  const guest = await visit({ url: server.url });
  await guest.page.goto(link);
  await expect(guest.page.getByRole('heading')).toContainText('This link needs the files of');
  await guest.page.getByLabel('Open files').setInputFiles(filesFor(files));
  await expect(status(guest)).toContainText('Host has control · 2 here');
  await owner.fit('left wheel', 'Alloy');
  await expect(guest.row('left wheel')).toContainText('Alloy');
});

test("control is asked for and handed over, and undo never reverts the other's work", async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await owner.fit('Roof', 'Glass');
  await tryToFit(guest, 'Rear wing', 'Ducktail');
  await guest.button('Ask for control').click();
  await owner.button('Hand over').click();
  await expect(status(guest)).toContainText('You have control');
  await expect(guest.button('Undo')).toBeDisabled();
  await guest.fit('Rear wing', 'Ducktail');
  await expect(owner.row('Rear wing')).toContainText('Ducktail');

  await guest.button('Room').click();
  await guest.button('Hand control to Host').click();
  await expect(status(owner)).toContainText('You have control');
  await expect(owner.button('Undo')).toBeDisabled();
});

test('the owner who reloads is still the owner; one who is gone strands nobody', async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await owner.page.reload();
  await expect(status(owner)).toContainText('You have control');
  await owner.fit('Roof', 'Glass');
  await expect(guest.row('Roof')).toContainText('Glass');

  await owner.page.close();
  await expect(status(guest)).toContainText('The owner is away');
  await guest.button('Take control').click();
  await expect(status(guest)).toContainText('You have control');
  await guest.fit('Rear wing', 'Ducktail');
});

test('after a lost connection the screen says what is unsent, and everyone converges', async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await server.stop('SIGKILL');
  await owner.fit('Roof', 'Glass');
  await expect(owner.page.getByRole('list', { name: 'Not yet sent' })).toContainText('Roof: Glass');
  await expect(guest.page.getByRole('alert')).toContainText('The connection is lost');
  server = await serve('--port', server.port);
  await expect(guest.row('Roof')).toContainText('Glass');
  await expect(owner.page.getByRole('alert')).toHaveCount(0);
});

test("an ended room leaves the guest's own build as it was", async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await owner.fit('Roof', 'Glass');
  await expect(guest.row('Roof')).toContainText('Glass');
  const link = owner.page.url();
  await owner.button('Room').click();
  await owner.button('End the room').click();
  await expect(guest.page.getByText('The room has ended')).toBeVisible();
  await guest.button('Back to mine').click();
  await expect(guest.row('Hood')).toContainText('Vented');
  await expect(guest.row('Roof')).toContainText('Painted');

  const late = await visit({ url: link.replace(/&.*/, '') });
  await expect(late.page.getByRole('alert')).toContainText(/room/);
});

test('a guest keeps a copy with the refused edit, beside their own build', async ({ visit }) => {
  const { owner, guest } = await gather(visit);
  await tryToFit(guest, 'Rear wing', 'Ducktail');
  await guest.button('Keep a copy').click();
  await expect(guest.row('Rear wing')).toContainText('Ducktail');
  await expect(status(owner)).toContainText('1 here');
  await expect(owner.row('Rear wing')).toContainText('None');
  const drafts = await guest.page.evaluate(() =>
    Object.values(localStorage).flatMap((text) => Object.keys(JSON.parse(text).build?.config ?? {})),
  );
  expect(new Set(drafts)).toEqual(new Set(['hood', 'wing']));
});

test('on a static host, Go live explains what it needs', async ({ visit }) => {
  const visitor = await visit();
  await visitor.button('Go live').click();
  await expect(visitor.page.getByRole('dialog')).toContainText('coachwork serve');
});

test("a suggestion names its values, a double click answers one, and the browser's Back offers the way back", async ({
  visit,
}) => {
  const { owner, guest } = await gather(visit);
  await guest.row('Paint').click();
  const plate = guest.parts.getByRole('textbox', { name: 'Plate' });
  await plate.selectText();
  await plate.pressSequentially('FAST 1');
  await guest.button('Suggest it').click();
  await guest.parts.getByRole('slider', { name: 'Window tint' }).press('ArrowLeft');
  await guest.button('Suggest it').click();
  const suggestions = owner.page.getByRole('status', { name: 'Suggestion' });
  await expect(suggestions).toHaveText([/COACHWORK → FAST 1/, /Window tint: 55 → 50 ?%/]);
  await suggestions.first().getByRole('button', { name: 'Decline' }).dblclick();
  await expect(guest.page.getByText('Declined:')).toHaveCount(1);
  await expect(suggestions).toHaveCount(1);

  await guest.page.goBack();
  await expect(guest.page.getByText('You have left the room.')).toBeVisible();
  await expect(guest.row('Hood')).toContainText('Vented');
  await guest.button('Rejoin').click();
  await expect(status(guest)).toContainText('Host has control');
});

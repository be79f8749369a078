import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { OLDEST_BROWSERS, REQUIRED_FEATURES } from '../app/shell/vite/oldest-browsers.ts';
import { barrow } from '../src/beamng/fixtures/barrow.ts';
import { writeFolder, zip } from '../src/catalog/fixtures/files.ts';
import { newerGlobals, removeGlobals } from './compatibility/globals.ts';
import { unguardedApis } from './compatibility/scripts.ts';
import { unguardedStyles } from './compatibility/styles.ts';
import { firstKnown, isSupported, versionBefore } from './compatibility/support.ts';
import { Deployment } from './support/deployment.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { pick } from './support/own-files.ts';
import { downloaded } from './support/transfers.ts';

/** Features that need no guard, each with what happens in a browser that lacks it. A key covers all below it. */
const HARMLESS = {
  'api.CanvasRenderingContext2D.imageSmoothingQuality': 'A photo is scaled a little less smoothly.',
  'api.DataTransferItem.webkitGetAsEntry': 'Only Firefox for Android lacks it, where no file can be dropped.',
  'api.Element.touchmove_event': 'Only Safari on a Mac lacks it, which has no touch screen.',
  'api.File.webkitRelativePath': "The file's own name is used.",
  'api.Window.beforeunload_event': 'An iPhone leaves without a warning while a catalog is being saved.',
  'html.elements.dialog.closedby': 'A click outside leaves the dialog open. Escape and its button close it.',
  'css.at-rules.page': "The build sheet is printed with the browser's own margins.",
  'css.properties.break-after': 'A printed heading may be the last line of its page.',
  'css.properties.cursor': 'An iPhone has no cursor.',
  'css.properties.font-family.ui-monospace': 'The next font in the list is used.',
  'css.properties.forced-color-adjust': 'Safari has no forced colours to be exempt from.',
  'css.properties.overflow-anchor': 'It only turns scroll anchoring off, which a browser without it does not have.',
  'css.properties.scrollbar-color': "Scrollbars keep the system's colour.",
  'css.properties.scrollbar-width': "Scrollbars keep the system's width.",
  'css.properties.text-wrap': 'Lines break less evenly.',
  'css.properties.-webkit-tap-highlight-color': 'Browsers without it show no highlight to take away.',
};

/** Tests, and code that runs in Node. */
const NOT_IN_BROWSERS =
  /\.(test|bench|check|config|d)\.ts$|\/fixtures\/|^app\/shell\/vite\/|^src\/(server|cli|garage)\//;

function filesIn(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path).replaceAll(sep, '/'));
  return paths.filter((path) => pattern.test(path));
}

function harmful(uses) {
  return uses
    .filter(({ key }) => !Object.keys(HARMLESS).some((harmless) => `${key}.`.startsWith(`${harmless}.`)))
    .map(({ key, lacking, place }) => `${place}: ${key} is not in ${lacking.join(', ')}`);
}

test('the source uses no newer web API without a guard', () => {
  const paths = ['app', 'src']
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .filter((path) => !NOT_IN_BROWSERS.test(path));
  expect(paths.length).toBeGreaterThan(200);
  expect(harmful(unguardedApis(paths.map((path) => resolve(path))))).toEqual([]);
});

test('the built styles use no newer CSS without a guard', () => {
  const css = filesIn(SITE, /\.css$/)
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  expect(css).toContain('.top-bar');
  expect(harmful(unguardedStyles(css))).toEqual([]);
});

test('the check of scripts finds each kind of use, and accepts each kind of guard', () => {
  const folder = writeFolder(test.info().outputPath(), {
    'bare.tsx': `
      URL.parse('a');
      Promise.try(() => 1);
      new Set().union(new Set());
      [1].values().map(String);
      Uint8Array.of(1).toBase64();
      new Request('a').bytes();
      requestIdleCallback(() => {});
      new Float16Array();
      const { userActivation, gpu } = navigator;
      addEventListener('scrollend', () => {});
      export const close = <dialog closedby="any" onScrollEnd={() => {}} />;
      ({ union() {} }).union();`,
    'guarded.ts': `
      document.startViewTransition?.();
      if ('gpu' in navigator) navigator.gpu;
      if (typeof requestIdleCallback === 'function') requestIdleCallback(() => {});`,
  });
  expect(unguardedApis(filesIn(folder, /\.tsx?$/)).map(({ key }) => key)).toEqual([
    'api.URL.parse_static',
    'javascript.builtins.Promise.try',
    'javascript.builtins.Set.union',
    'javascript.builtins.Iterator.map',
    'javascript.builtins.Uint8Array.toBase64',
    'api.Request.bytes',
    'api.Window.requestIdleCallback',
    'javascript.builtins.Float16Array',
    'api.Navigator.gpu',
    'api.Element.scrollend_event',
    'html.elements.dialog.closedby',
    'api.Element.scrollend_event',
  ]);
});

test('the check of styles finds each kind of use, and accepts each kind of guard', () => {
  const bare = `
    a { field-sizing: content; color: light-dark(red, blue); width: 2rcap; display: grid }
    a:state(on) { position-area: top }
    @starting-style { a { opacity: 0 } }`;
  expect(unguardedStyles(bare).map(({ key }) => key)).toEqual([
    'css.properties.field-sizing',
    'css.properties.field-sizing.content',
    'css.types.color.light-dark',
    'css.types.length.rcap',
    'css.selectors.state',
    'css.properties.position-area',
    'css.properties.position-area.top',
    'css.at-rules.starting-style',
  ]);
  const guarded = `@supports (top: anchor(top)) { ${bare} } a { color: red; color: light-dark(red, blue) }`;
  expect(unguardedStyles(guarded)).toEqual([]);
});

test('the app and its libraries work with every newer API taken away', async ({ visit }) => {
  const prepare = (page) => page.addInitScript(removeGlobals, newerGlobals());
  const visitor = await visit({ webgl: 'unfilled', viewport: { width: 900, height: 480 }, prepare });
  const { page } = visitor;
  expect(
    await page.evaluate(() => [URL.parse, Set.prototype.union, window.requestIdleCallback].filter(Boolean)),
  ).toEqual([]);
  await expect(visitor.view).toHaveAttribute('data-status', 'ready');
  await visitor.button('Any colour').click();
  await visitor.parts.getByRole('slider').first().press('ArrowRight');
  await visitor.fit('Hood', 'Vented');
  await visitor.rest();
  expect((await visitor.drawn()).hood.materials).toContain('paint');
  await visitor.button('Share').click();
  const { buffer } = await downloaded(page, page.getByRole('button', { name: /^3D model/ }));
  expect(buffer.toString('latin1', 0, 4)).toBe('glTF');
  await page.keyboard.press('Escape');
  await pick(visitor, { 'barrow.zip': zip(barrow()) });
  await visitor.fit('Tub', 'Wooden tub');
  await visitor.rest();
  expect((await visitor.drawn()).roller.materials).toContain('tyre');
});

test('the required features let in the oldest browsers, and not the versions before them', () => {
  const keys = REQUIRED_FEATURES.map((path) =>
    firstKnown(`api.${path}_static`, `api.${path.replace('.prototype', '')}`),
  );
  for (const { name, version } of OLDEST_BROWSERS) {
    const isLetIn = (candidate) => keys.every((key) => isSupported(key, name.toLowerCase(), candidate));
    expect([isLetIn(versionBefore(name.toLowerCase(), version)), isLetIn(version)], name).toEqual([false, true]);
    expect(readFileSync('docs/reference/browsers.md', 'utf8')).toMatch(new RegExp(`\\| ${name}[^|]*\\| ${version} `));
  }
});

test("an older browser gets a plain message under the server's policy, and the app does not start", async ({
  browser,
}) => {
  const deployment = new Deployment();
  const url = await deployment.serve();
  for (const feature of [...REQUIRED_FEATURES, 'window.AbortSignal']) {
    const page = await browser.newPage();
    await page.addInitScript(`delete ${feature}`);
    await page.goto(url, { waitUntil: 'networkidle' });
    await expect(page.locator('body'), `without ${feature}`).toHaveText(
      /^\s*This browser is too old for Coachwork.*Safari 17\.4, Chrome 120 or Firefox 125, or a later version\.\s*$/,
    );
    await expect(page.getByRole('alert')).toBeInViewport();
    await page.close();
  }
  await deployment.remove();
});

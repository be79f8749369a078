/** Installs the packed package outside the checkout and uses it. It packs what `npm run build` last built. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import type { Browser, Page } from '@playwright/test';
import { cleanUp, freePort, launch, SERVING, temporaryFolder } from '../../src/server/fixtures/processes.ts';
import { PACKAGE_ROOT, VERSION } from '../../src/cli/package-root.ts';
import { drawn, exampleIn, expect, hostPage, inPage, startBrowser } from './examples.ts';

const project = temporaryFolder();
const command = join(project, 'node_modules/.bin/coachwork');

/** The example in the docs, and a line that would compile if the types had decayed to `any`. */
const PROGRAM = `
declare const url: string;
${exampleIn('reference/rooms.md', 'ts')}
// @ts-expect-error
() => theirs.store.temporal.getState().undo('twice');
`;

function run(program: string, args: string[], cwd = project): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', timeout: 120_000 });
}

const tool = (name: string) => join(PACKAGE_ROOT, 'node_modules/.bin', name);
const write = (path: string, text: string) => writeFileSync(join(project, path), text);
const install = (...names: string[]) =>
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...names]);

let browser: Browser;

before(async () => {
  browser = await startBrowser();
  run('npm', ['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', project], PACKAGE_ROOT);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  install(`./coachwork-${VERSION}.tgz`);
});

after(cleanUp);

test('it brings nothing that only the build needs', () => {
  const names = ['react', 'react-dom', 'three', 'vite', 'typescript', 'tsx', 'coachwork/src'];
  assert.deepEqual(
    names.filter((name) => existsSync(join(project, 'node_modules', name))),
    [],
  );
  assert.equal(run(command, ['--version']).trim(), VERSION);
});

test("it serves the app, and the docs' example builds in one of its rooms", async () => {
  const server = await launch(command, ['serve', '--port', '0'], SERVING, project);
  const page = await (await fetch(server.found)).text();
  const script = await fetch(new URL(/src="([^"]*assets\/[^"]+\.js)"/.exec(page)?.[1] ?? 'no-script', server.found));
  assert.equal(script.status, 200);
  assert.match(script.headers.get('cache-control') ?? '', /immutable/);

  writeFileSync(join(project, 'tour.ts'), PROGRAM);
  run(tool('tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2023', 'tour.ts']);
  const tour = `globalThis.url = process.argv[1]; await import('./tour.js');`;
  assert.equal(run(process.execPath, ['--input-type=module', '--eval', tour, server.found]), '#123456\n');
  assert.equal(await server.stop('SIGTERM'), 0);
});

const PLAIN_PAGE = exampleIn('guides/element.md', 'html');
const SCRIPT = 'https://configurator.example/element.js';

async function swapInPlainPage(page: Page): Promise<void> {
  const before = await page.locator('output').innerText();
  await page.getByRole('button', { name: 'Choose wheels' }).click();
  const fitting = page.getByRole('group', { name: 'Fits', exact: true });
  await fitting.getByRole('button', { pressed: false, name: /\+\$/ }).first().click();
  await expect(page.locator('output')).not.toHaveText(before);
}

/** Opens the project's page on one of Vite's servers. */
async function onVite(server: 'preview' | 'dev', work: (page: Page) => Promise<void>): Promise<void> {
  const flags = ['--host', '127.0.0.1', '--port', String(await freePort())];
  const running = await launch(tool('vite'), [server, ...flags], /Local.*http/, project);
  await inPage(browser, `http://127.0.0.1:${flags.at(-1)}/`, work).finally(() => running.stop('SIGTERM'));
}

function typeCheck(file: string, ...flags: string[]): void {
  run(tool('tsc'), ['--strict', '--noEmit', '--module', 'preserve', '--target', 'es2023', ...flags, file]);
}

test("the docs' plain page swaps a wheel, with the script of a site on another origin", async () => {
  const server = await launch(command, ['serve', '--port', '0'], SERVING, project);
  const url = await hostPage(PLAIN_PAGE.replace(SCRIPT, new URL('element.js', server.found).href));
  await inPage(browser, url, swapInPlainPage);
  await server.stop();
});

test('the element has types and a manifest, and is bundled with its decoders, all without React', async () => {
  write(
    'main.ts',
    `${exampleIn('guides/element.md', 'js')}
    import { cartOf } from 'coachwork';
    import type { FrameRequest } from 'coachwork/element';
    const element = document.querySelector('coachwork-configurator')!;
    element.addEventListener('change', ({ detail }) => {
      const { price } = cartOf(element.assembly!.snapshot);
      document.title = price === detail.price ? 'The cart adds up' : 'The cart is wrong';
    });
    // @ts-expect-error
    export const request: FrameRequest = { coachwork: 1, type: 'camera', to: 'below' };`,
  );
  typeCheck('main.ts');
  assert.equal(run(process.execPath, ['--input-type=module', '--eval', "import 'coachwork/element'"]), '');
  const inPackage = (path: string) => JSON.parse(readFileSync(join(project, 'node_modules/coachwork', path), 'utf8'));
  assert.equal(
    inPackage(inPackage('package.json').customElements).modules[0].declarations[0].tagName,
    'coachwork-configurator',
  );

  write('index.html', PLAIN_PAGE.replace(SCRIPT, '/main.ts'));
  run('sh', ['-c', exampleIn('guides/element.md', 'sh')]);
  copyFileSync(join(PACKAGE_ROOT, 'e2e/models/draco-ktx2-webp.glb'), join(project, 'public/packed.glb'));
  run(tool('vite'), ['build', '--logLevel', 'error']);
  await onVite('preview', async (page) => {
    await swapInPlainPage(page);
    await expect(page).toHaveTitle('The cart adds up');
    await page.evaluate(
      "Object.assign(document.querySelector('coachwork-configurator'), { catalog: 'packed.glb', vehicle: null }).whenReady().then(() => {})",
    );
    await drawn(page);
    assert.ok(page.workers().length > 1);
  });
});

async function swapInProductPage(page: Page): Promise<void> {
  const wheels = page.getByRole('list', { name: 'Wheels' });
  await expect(wheels.getByRole('button', { disabled: true }).first()).toContainText(/\d/);
  const choice = wheels.getByRole('button', { pressed: false, disabled: false, name: /\+\$/ }).first();
  const name = await choice.locator('b').innerText();
  await choice.click();
  await expect(page.getByRole('form', { name: 'Cart' })).toContainText(`2 × ${name}`);
}

test("the docs' React page has types, renders on a server, and swaps a wheel in a build and in development", async () => {
  const { devDependencies } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  const peers = ['react', 'react-dom', 'three', '@types/react', '@types/react-dom'];
  install(...peers.map((name) => `${name}@${devDependencies[name]}`));
  write('index.html', exampleIn('guides/react.md', 'html'));
  write('main.tsx', exampleIn('guides/react.md', 'tsx'));
  write(
    'types.tsx',
    `import './main';
    import 'coachwork/element';
    <coachwork-configurator key="a" className="b" panels="none" onchange={({ detail }) => detail.parts} />;
    // @ts-expect-error
    <coachwork-configurator theme="blue" />;`,
  );
  typeCheck('types.tsx', '--jsx', 'react-jsx');

  const render = `import { createElement as h } from 'react'; import { renderToString } from 'react-dom/server';
    import { Configurator, useCandidates } from 'coachwork/react';
    console.log(renderToString(h(Configurator, null, h(() => String(useCandidates('hood').isLoading)))));`;
  assert.match(run(process.execPath, ['--input-type=module', '--eval', render]), /^<div[^>]*><\/div>true\n$/);

  run(tool('vite'), ['build', '--logLevel', 'error']);
  await onVite('preview', swapInProductPage);
  await onVite('dev', swapInProductPage);
});

/** Installs the packed package outside the checkout and uses it. It packs what `npm run build` last built. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { cleanUp, launch, SERVING, temporaryFolder } from '../server/fixtures/processes.ts';
import { PACKAGE_ROOT, VERSION } from './package-root.ts';

const project = temporaryFolder();
const command = join(project, 'node_modules/.bin/coachwork');

/** The example in the docs, and a line that would compile if the types had decayed to `any`. */
const PROGRAM = `
declare const url: string;
${/```ts\n(.*?)```/s.exec(readFileSync(join(PACKAGE_ROOT, 'docs/reference/rooms.md'), 'utf8'))?.[1]}
// @ts-expect-error
() => theirs.store.temporal.getState().undo('twice');
`;

function run(program: string, args: string[], cwd = project): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', timeout: 120_000 });
}

before(() => {
  run('npm', ['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', project], PACKAGE_ROOT);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./coachwork-${VERSION}.tgz`]);
});

after(cleanUp);

test('it brings nothing that only the build needs', () => {
  const names = ['react', 'three', 'vite', 'typescript', 'tsx', 'coachwork/src'];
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
  run(join(PACKAGE_ROOT, 'node_modules/.bin/tsc'), [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'tour.ts',
  ]);
  const tour = `globalThis.url = process.argv[1]; await import('./tour.js');`;
  assert.equal(run(process.execPath, ['--input-type=module', '--eval', tour, server.found]), '#123456\n');
  assert.equal(await server.stop('SIGTERM'), 0);
});

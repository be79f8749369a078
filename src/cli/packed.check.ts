/** Installs the packed package outside the checkout and uses it. It packs what `npm run build` last built. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { cleanUp, launch, SERVING, temporaryFolder } from '../server/fixtures/processes.ts';
import { PACKAGE_ROOT, VERSION } from './package-root.ts';

const project = temporaryFolder();
const command = join(project, 'node_modules/.bin/coachwork');

const PROGRAM = `
import { Assembly, AssemblyError, parseCatalog } from 'coachwork';
import { NotOwnerError, RoomClient } from 'coachwork/rooms';

export async function tour(url: string): Promise<string[]> {
  const catalog = parseCatalog(await (await fetch(url + 'garage/catalog.json')).json());
  const [mine, theirs] = [new Assembly(catalog, 'vehicles.Coupe'), new Assembly(catalog, 'vehicles.Coupe')];
  const [owner, guest] = [new RoomClient(mine, { url }), new RoomClient(theirs, { url })];
  await guest.join(await owner.create());

  const heard = new Promise((resolve) => theirs.store.subscribe(resolve));
  mine.paint('body', { colour: '#123456', finish: 'gloss' });
  await heard;
  const found = [theirs.build.paints.body?.colour ?? 'none'];
  try {
    theirs.undo();
    // @ts-expect-error The types are real, and not \`any\`.
    theirs.store.temporal.getState().undo('twice');
  } catch (error) {
    if (error instanceof AssemblyError && error instanceof NotOwnerError) found.push(error.code);
  }
  await Promise.all([owner.leave(), guest.leave()]);
  return found;
}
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

test('it serves the app, and a typed program builds in one of its rooms', async () => {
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
  const tour = `import { tour } from './tour.js'; console.log((await tour(process.argv[1])).join(' '));`;
  assert.equal(run(process.execPath, ['--input-type=module', '--eval', tour, server.found]), '#123456 not-owner\n');
  assert.equal(await server.stop('SIGTERM'), 0);
});

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

/** Each file that the linter is given, with the rule that it breaks. */
const CASES = [
  ['app/ui/a.ts', "export * from '../session/session.ts';", 'layers'],
  ['app/session/a.ts', "export const load = () => import('../viewer/viewer.ts');", 'layers'],
  ['app/session/b.ts', "export { Mesh } from 'three';", 'layers'],
  ['app/viewer/render/a.ts', "export type { A } from '../../features/slots/rows.ts';", 'layers'],
  ['app/features/slots/a.ts', "export * from '../mods/open-mod.ts';", 'layers'],
  ['app/features/catalogs/a.ts', "export * from '../editor/connect.ts';", 'layers'],
  ['app/features/live/a.ts', "import '../../shell/page.tsx';", 'layers'],
  ['app/features/unlisted/a.ts', "export * from '../../ui/format.ts';", 'layers'],
  ['app/shell/a.ts', "export * from '../../src/server/server.ts';", 'layers'],
  ['src/beamng/a.ts', "export * from '../rooms/client.ts';", 'layers'],
  ['src/beamng/b.ts', "export * from 'node:fs';", 'layers'],
  ['src/catalog/a.ts', "export * from '../assembly/build.ts';", 'layers'],
  ['src/fitment/a.ts', "export * from 'three';", 'layers'],
  ['src/server/a.ts', "export * from '../../app/ui/format.ts';", 'layers'],
  ['app/session/c.ts', 'export const a = await Promise.resolve(1);', 'no-top-level-await'],
  ['app/session/d.ts', "import { create } from 'zustand';\nexport const useA = create(() => 1);", 'no-work-at-import'],
  ['app/session/e.ts', 'export let count = 0;', 'no-work-at-import'],
  ['app/session/f.ts', 'export const seen = new Map();', 'no-work-at-import'],
  ['app/shell/b.ts', "window.name = 'a';", 'no-work-at-import'],
  ['app/session/g.ts', 'export const url = () => location.href;', 'no-restricted-globals'],
  ['src/assembly/a.ts', "import type { B } from './b.ts';\nexport type A = B[];", 'no-cycle'],
  ['src/assembly/b.ts', "import type { A } from './a.ts';\nexport type B = A[];", 'no-cycle'],
  ['app/features/editor/a.ts', "export * from '../catalogs/drops.ts';", undefined],
  [
    'app/session/h.ts',
    "import type { Mesh } from 'three';\nexport const a = async (b: Mesh) => await fetch(b.name);",
    undefined,
  ],
];

describe('the linter', () => {
  let folder;
  let diagnostics;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'coachwork-lint-'));
    for (const file of ['.oxlintrc.json', 'oxlint-plugin.js']) cpSync(file, join(folder, file));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    for (const [path, text] of CASES) {
      mkdirSync(join(folder, dirname(path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const command = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', 'app', 'src'];
    ({ diagnostics } = JSON.parse(spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' }).stdout));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(CASES)('judges %s: %s', (path, _text, rule) => {
    const found = diagnostics.filter(({ filename }) => filename.replaceAll(sep, '/') === path);
    const rules = new Set(found.map(({ severity, code }) => `${severity} ${/\((.+)\)/.exec(code)[1]}`));
    expect([...rules]).toEqual(rule ? [`error ${rule}`] : []);
  });
});

/** For each folder, the folders that its source files import. */
function folderImports() {
  const imports = new Map();
  const files = ['app', 'src']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll(sep, '/')}`))
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|bench|check)\.ts$|\/fixtures\//.test(path));
  for (const file of files) {
    const folder = posix.dirname(file);
    const specifiers = readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']+)'/g);
    const others = [...specifiers].map(([, specifier]) => posix.dirname(posix.join(folder, specifier)));
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...others.filter((other) => other !== folder)]));
  }
  return imports;
}

it('has no import cycle between folders, at any depth', () => {
  const imports = folderImports();
  const isInCycle = (start) => {
    const reached = new Set(imports.get(start));
    for (const folder of reached) for (const next of imports.get(folder) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect(imports.get('app/viewer')).toContain('app/session');
  expect([...imports.keys()].filter(isInCycle)).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { TREE_LIMITS } from './assembly/resolve.ts';
import { LIMITS } from './catalog/limits.ts';
import { source as garageJson } from './garage/fixtures/garage.ts';
import * as coachwork from './index.ts';

const pageOf = (name) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8');

/** A page's examples as one program. A JSON block becomes `json`, and `value; // => result` an assertion. */
function programOf(page) {
  const blocks = [...page.matchAll(/^```(json|js)\n(.*?)^```/gms)].map(([, language, code]) =>
    language === 'json'
      ? `json = JSON.parse(${JSON.stringify(code)});`
      : code
          .replaceAll(/^import (\{[^}]+\}) from 'coachwork';$/gm, 'const $1 = coachwork;')
          .replaceAll(/^(\S.*); \/\/ => (.+)$/gm, 'expect($1).toEqual($2);'),
  );
  return compileFunction(`'use strict';\nreturn (async () => {\n${blocks.join('\n')}\n})();`, [
    'coachwork',
    'expect',
    'garageJson',
    'json',
  ]);
}

describe('the docs', () => {
  it.each([
    'reference/library',
    'reference/catalog',
    'reference/large-catalogs',
    'reference/rules',
    'reference/sizes',
    'reference/figures',
    'reference/lap-time',
    'reference/build-formats',
    'reference/buying',
    'reference/my-car',
    'reference/optimise',
  ])('have examples in %s.md that give what they say', async (name) => {
    const page = pageOf(name);
    expect(page).toContain('// =>');
    expect.assertions(1 + page.match(/\/\/ =>/g).length);
    await programOf(page)(coachwork, expect, garageJson);
  });

  it('give the limits that the engine has', () => {
    const listed = [
      ...pageOf('reference/catalog')
        .split('## Limits')[1]
        .matchAll(/\| ([\d,]+) /g),
    ];
    expect(listed.map(([, limit]) => Number(limit.replaceAll(',', '')))).toEqual(
      [LIMITS, TREE_LIMITS].flatMap(Object.values),
    );
  });
});

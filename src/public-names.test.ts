/** Checks that each entry point in package.json exports exactly what the docs import from it. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { Assembly } from './index.ts';
import { RoomClient } from './rooms/index.ts';

/** Names that a release has documented. They must stay, even if the docs stop showing them. */
const RELEASED = {
  coachwork: `Assembly AssemblyError CatalogError NotOwnerError SharingError contributionsTo decodeLink
    differencesBetween encodeLink figuresOf findParts parseCatalog partFitsSlot partsCsv partsList readBuildFile
    readShelfFile readSlots sideEffectsOf unifyPartJournal writeBuildFile writeShelfFile Build Snapshot Trial`,
  'coachwork/rooms': 'NotOwnerError RoomClient RoomError RoomState',
};
const RELEASED_MEMBERS = {
  Assembly: `apply at beginGesture build candidates config configure empty endGesture fill findings fits fix load paint
    plan redo refresh resolve slot snapshot store try tune undo`,
  RoomClient: `accept askForControl create decline declineControl end flush handOver join leave moveCamera preview probe
    rename select suggest suggestChanges takeOver withdraw`,
};

const fileAt = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(fileAt(path), 'utf8');
const wordsOf = (text) => text.split(/\s+/);

const pages = readdirSync(fileAt('docs'), { recursive: true }).filter((path) => path.endsWith('.md'));
const docs = ['README.md', ...pages.map((path) => `docs/${path}`)].map(read).join('\n');

const entries = Object.entries(JSON.parse(read('package.json')).exports)
  .filter(([subpath]) => subpath !== './package.json')
  .map(([subpath, target]) => ({
    entry: `coachwork${subpath.slice(1)}`,
    source: target.types.replace('./dist/types/', '').replace(/\.d\.ts$/, '.ts'),
  }));

/** Returns the names in the matched import or export lists, as `name` for a value and `type Name` for a type. */
function namesIn(text, statement) {
  const names = [...text.matchAll(statement)].flatMap(([, keyword = '', list]) =>
    [...list.matchAll(/(type )?\w+/g)].map(([name]) => keyword + name),
  );
  return [...new Set(names)].toSorted((first, second) => first.localeCompare(second));
}

const importedFrom = (entry) => namesIn(docs, new RegExp(`import (type )?\\{([^}]*)\\} from '${entry}'`, 'g'));
const exportedBy = (source) => namesIn(read(source), /^export (type )?\{([^}]*)\}/gm);

describe.each(entries)('$entry', ({ entry, source }) => {
  it('exports exactly the values and types that the docs import', () => {
    expect(read(source), 'An entry point holds only export lists').not.toMatch(/^export (?!(type )?\{)/m);
    expect(exportedBy(source)).toEqual(importedFrom(entry));
  });

  it('has those values at run time', async () => {
    const values = importedFrom(entry).filter((name) => !name.startsWith('type '));
    expect(new Set(Object.keys(await import(fileURLToPath(fileAt(source)))))).toEqual(new Set(values));
  });
});

it('has every entry point that the docs import from', () => {
  const imported = new Set([...docs.matchAll(/(?:from|import) '(coachwork[^']*)'/g)].map(([, entry]) => entry));
  expect(imported).toEqual(new Set(entries.map(({ entry }) => entry)));
});

it.each(Object.entries(RELEASED))('keeps the released names of %s', (name, released) => {
  const { source } = entries.find(({ entry }) => entry === name);
  const exported = exportedBy(source).map((one) => one.replace('type ', ''));
  expect(exported).toEqual(expect.arrayContaining(wordsOf(released)));
});

it.each([
  ['Assembly', Assembly, 'docs/reference/library.md'],
  ['RoomClient', RoomClient, 'docs/reference/rooms.md'],
])('keeps the members of %s that are released or are in the tables of its page', (name, { prototype }, page) => {
  const firstTable = /(^\|.*\n)+/m.exec(read(page))[0];
  const listed = [...firstTable.matchAll(/`(\w+)\(/g)].map(([, member]) => member);
  expect(listed).not.toEqual([]);
  expect([...listed, ...wordsOf(RELEASED_MEMBERS[name])].filter((member) => !(member in prototype))).toEqual([]);
});

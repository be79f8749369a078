import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemsOf } from './check.ts';
import { exportConfig } from './export.ts';
import { barrow } from './fixtures/barrow.ts';
import { built, dropOf, vehicleOf } from './fixtures/files.ts';
import { listMod } from './folders.ts';
import { materialsOf } from './materials.ts';
import { piecesOf } from './pieces.ts';
import { ModError } from './problems.ts';
import { checkMod } from './report.ts';
import { parseJbeam } from './syntax.ts';

const checked = async (files) => checkMod('mod', await listMod([dropOf(files)]));
const lines = ({ problems }) => problems.map(({ severity, kind, line }) => `${severity} ${kind} ${line}`);

const FAULTY = `{"car": {"information": {}, "slotType": "main",
  "slots": [["type", "default", "description"],
    ["a", "b", ""],
    ["c", "", "", {"nodeMove": "$=1 +"}],
    ["c", "", ""]],
  "engine": {"power": "$=$unset * 2"},
  "nodes": [["id", "posX", "posY", "posZ"], {"group": "g"}, ["n", 0, 0, 0]],
  "beams": [["id1:", "id2:"],
    ["n", "typo"],
    ["n", "spare"],
    ["n", "gone", {"optional": true}]],
  "flexbodies": [["mesh", "[group]:"], ["tyre", ["g"]]]},
"b": {"information": {}, "slotType": "b"},
"b": {"information": {}, "slotType": "b"},
"unfitted": {"information": {}, "slotType": "c", "nodes": [["id", "posX", "posY", "posZ"], ["spare", 0, 0, 0]]}}`;

test('each kind of problem is reported at its line', async () => {
  const report = await checked({
    'vehicles/car/car.jbeam': FAULTY,
    'vehicles/car/car.dae': barrow()['vehicles/common/rollers.dae'],
  });
  expect(lines(report)).toEqual([
    'error expression 4',
    'error dangling-reference 9',
    'warning slot 5',
    'warning duplicate 13',
    'warning unfitting-default 3',
    'warning expression 6',
    'warning dangling-reference 10',
    'missing missing-mesh 12',
  ]);
});

test("the game's own parts, and what hangs on them, are missing and no errors", async () => {
  expect(await checked(barrow())).toMatchObject({ errors: 0, warnings: 0, missing: 2 });
  const report = await checked({ 'vehicles/car/car.jbeam': FAULTY.replace('"a", "b"', '"a", "stock"') });
  expect(lines(report)).toEqual(
    expect.arrayContaining(['missing missing-part 3', 'missing expression 6', 'missing dangling-reference 9']),
  );
});

test('an add-on without its vehicle is checked as it is written, alone or beside a vehicle', async () => {
  const addOn = { 'vehicles/pickup/parts.jbeam': FAULTY.replace('"main"', '"pickup_bed"') };
  const expected = ['error expression 4', 'warning slot 5', 'warning duplicate 13', 'warning unfitting-default 3'];
  expect(lines(await checked(addOn))).toEqual([...expected, 'missing missing-part undefined']);
  expect(lines(await checked({ ...barrow(), ...addOn }))).toEqual(expect.arrayContaining(expected));
});

const MAIN = '"car": {"information": {}, "slotType": "main"';
const NODES = '"nodes": [["id", "posX", "posY", "posZ"]';

// prettier-ignore
test.each([
  [`{${MAIN}}},\n// The rest\n"b": {}}`, 'This bracket closes the file'],
  [`{${MAIN.replace('main', 'Main')}}}`, 'in lower case'],
  [`{${MAIN}, ${NODES}, ["n", "1,5", 0, 0]]}}`, 'The posX of the node "n" is not a number'],
  [`{${MAIN}, ${NODES}, ["n", 0, "$typo", 0]]}}`, 'The posY of the node "n" is not a number'],
  [`{${MAIN}, ${NODES}, ["n", 0, 0, 0]], "beams": [["id1:", "id2:"], ["n", "left_hub"]]},
    "b": {"information": {}, "slotType": "b", ${NODES}, ["$.hub", 0, 0, 0]]}}`, 'no fitted part has the node "left_hub"'],
])('a slip that the game passes over in silence is a warning: %#', async (text, words) => {
  const { problems } = await checked({ 'vehicles/car/car.jbeam': text });
  expect(problems[0]).toMatchObject({ severity: 'warning', message: expect.stringContaining(words) });
});

test("a linked configuration is found by its path, and only in the vehicle's own folder", async () => {
  const linking = (link) => ({ format: 4, vehicles: [{ linkedPCFile: link }] });
  const { configs, problems } = await vehicleOf({
    'vehicles/car/car.jbeam': `{${MAIN}}}`,
    'vehicles/car/sub/inner.pc': { format: 2, parts: {} },
    'vehicles/car/own.pc': linking('/vehicles/car/sub/inner.pc'),
    'vehicles/car/foreign.pc': linking('/vehicles/van/sub/inner.pc'),
  });
  expect([...configs.keys()].map(({ name }) => name)).toEqual(['own', 'inner']);
  expect(problems).toMatchObject([{ file: 'mod/vehicles/car/foreign.pc' }]);
});

test('a broken mesh file is an error at its line', async () => {
  const report = await checked({ ...barrow(), 'vehicles/barrow/barrow.DAE': '<COLLADA>\n<asset>\n</library>' });
  expect(report.problems[0]).toMatchObject({ severity: 'error', file: 'vehicles/barrow/barrow.DAE', line: 3 });
});

test('a mod with any value in any place opens or is refused, and never crashes', async () => {
  const files = Object.entries(barrow()).filter(([path]) => /\.(jbeam|pc|json)$/.test(path));
  const odd = fc.constantFrom(
    null,
    true,
    -1,
    1e308,
    '',
    '..',
    'a/b',
    'barrow',
    'main',
    '__proto__',
    '$track',
    '$={',
    '$>>components',
    'x'.repeat(5000),
    [],
    [[]],
    [1],
    [{}],
    {},
    { x: [] },
  );
  const holders = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...holders(value[key])])
      : [];
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(), odd), { minLength: 4, maxLength: 12 }), async (changes) => {
      const damaged = Object.fromEntries(files.map(([path, text]) => [path, parseJbeam(text).value]));
      const places = Object.values(damaged).flatMap(holders);
      for (const [at, value] of changes) Reflect.set(...places[at % places.length], value);
      const vehicle = await vehicleOf(damaged).catch((error) => void expect(error).toBeInstanceOf(ModError));
      if (!vehicle) return;
      opened++;
      materialsOf(vehicle.folders);
      for (const pc of [undefined, ...[...vehicle.configs.keys()].map(({ body }) => ({ ...body, format: 2 }))]) {
        const { structure, snapshot } = built(vehicle, pc);
        piecesOf(structure);
        problemsOf(structure, new Set());
        expect(exportConfig(vehicle, snapshot).format).toBe(2);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(opened).toBeGreaterThan(150);
});

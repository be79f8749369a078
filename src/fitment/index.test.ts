import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { describe, expect, it } from 'vitest';
import * as coachwork from '../index.ts';
import * as fitment from './index.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const page = read('../../docs/reference/fitment.md');
const garage = JSON.parse(read('../../public/garage/catalog.json'));
const shop = JSON.parse(/```json\n(.*?)```/s.exec(page)[1]);

const namesIn = (text) => [...text.matchAll(/`([\w-]+)`/g)].map(([, name]) => name);
const namesMatching = (text, pattern) => [...text.matchAll(pattern)].flatMap(([, list]) => list.split(', ')).toSorted();

/** The cells of the first table under a heading, without its header. */
function rowsUnder(heading) {
  const [table] = /^(\|.*\n)+/m.exec(page.split(`# ${heading}\n`)[1]);
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) => row.split(/ *\| */).slice(1));
}

describe('coachwork/fitment', () => {
  it('keeps the names that it has released, which are those that its page imports', () => {
    const names =
      `FITMENT_RULES FITMENT_TABLES FITMENT_VALUES RULE_SETS contactsAt cornerAt formatBoltPatterns formatTyreSize
      formatWheelSize hasRuleSet knownCornerAt offsetFromBackspace parseBoltPatterns parseBore parseOffset parseTyreSize
      parseWheelAndTyre parseWheelFigures parseWheelSize sweepAt withRuleSet`.split(/\s+/);
    expect(Object.keys(fitment).toSorted()).toEqual(names);
    expect(namesMatching(page, /^import \{ (.+) \} from 'coachwork\/fitment'/gm)).toEqual(names);
  });

  it('keeps the types that it has released, which are those that its page lists', () => {
    const types =
      'BoltPattern Contact Corner KnownCorner Need Owner Pose PosedWheel ResolvedBuild RuleSet Sweep TyreSize ValueName WheelSize'.split(
        ' ',
      );
    expect(namesMatching(read('index.ts'), /\btype (\w+)/g)).toEqual(types);
    expect(namesMatching(page, /^import type \{ (.+) \}/gm)).toEqual(types);
  });

  it('keeps the rule that a catalog already has, so adding a set twice changes nothing', () => {
    const once = fitment.RULE_SETS.reduce(fitment.withRuleSet, shop);
    expect(coachwork.parseCatalog(once).id).toBe('shop');
    expect(fitment.RULE_SETS.reduce(fitment.withRuleSet, once)).toEqual(once);
  });

  it('measures no corner where a catalog lacks some of the numbers', () => {
    const car = new coachwork.Assembly(coachwork.parseCatalog(shop), 'Car');
    car.fill('wheel', 'Stock');
    expect(fitment.cornerAt('wheel', car.snapshot)).toBeUndefined();
  });
});

describe('docs/reference/fitment.md', () => {
  it('has examples that give what they say', () => {
    const program = [...page.matchAll(/^```js\n(.*?)^```/gms)]
      .map(([, code]) => code)
      .join('')
      .replaceAll(/^import (.+) from '(.+)';$/gm, "const $1 = entries['$2'];")
      .replaceAll(/^(.+); \/\/ => (.+)$/gm, 'expect($1).toEqual($2);');
    const entries = { coachwork, 'coachwork/fitment': fitment };
    expect.assertions(page.match(/\/\/ =>/g).length);
    compileFunction(program, ['entries', 'expect', 'json', 'garage'])(entries, expect, shop, garage);
  });

  it('lists every field of a corner, and every value', () => {
    const { snapshot } = new coachwork.Assembly(coachwork.parseCatalog(garage), 'vehicles.Coupe');
    const fields = rowsUnder('The fields of a corner');
    expect(fields.flatMap(([name]) => namesIn(name))).toEqual(Object.keys(fitment.cornerAt('wheel_fl', snapshot)));

    const values = [...fields.filter(([, from]) => from === 'value'), ...rowsUnder('The other values')];
    expect(values.flatMap(([names]) => namesIn(names)).toSorted()).toEqual(
      Object.values(fitment.FITMENT_VALUES).flatMap(Object.keys).toSorted(),
    );
  });

  it('lists every rule set, with its rules and the specs that it needs', () => {
    expect(
      rowsUnder('Add rules to a catalog').map(([title, ids, needs]) => [title, namesIn(ids), namesIn(needs)]),
    ).toEqual(fitment.RULE_SETS.map(({ title, ids, needs }) => [title, ids, needs.map(([, spec]) => spec)]));
  });
});

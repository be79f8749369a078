/** The garage's wheel rules, fitted to a catalog that has no spacers, camber or brake slots of its own. */
import type { CatalogJson, Rule } from '../../../../src/catalog/schema.ts';
import { nodesOf, parseExpression, parseTemplate, type Expression } from '../../../../src/expression/parser.ts';
import { EditError, kindsIn, patched, unlessEmpty, type Edit } from './edit.ts';

/** Whose spec it is: the judged part's, its holder's, its slot's or the vehicle's. */
export type Owner = 'part' | 'parent' | 'slot' | 'vehicle';
export type Need = readonly [owner: Owner, spec: string, label: string];

export interface RuleSet {
  title: string;
  about: string;
  /** The kind of part that it judges. */
  kind: 'wheel' | 'tyre';
  /** Of rules in the garage. */
  ids: readonly string[];
  needs: readonly Need[];
}

const OFFSET: Need[] = [
  ['slot', 'fenderMm', 'Hub face out to the fender (mm)'],
  ['part', 'diameterIn', 'Rim diameter (in)'],
  ['part', 'widthIn', 'Rim width (in)'],
  ['part', 'offsetMm', 'Offset, ET (mm)'],
];
const TYRE_SIZE: Need[] = [
  ['part', 'widthMm', 'Tyre width (mm)'],
  ['part', 'aspect', 'Profile (%)'],
  ['part', 'rimIn', 'For rims of (in)'],
];

export const RULE_SETS: readonly RuleSet[] = [
  {
    title: 'Bolt pattern',
    about: 'A wheel must be drilled as the hub is.',
    kind: 'wheel',
    ids: ['bolt-pattern'],
    needs: (['vehicle', 'part'] as const).flatMap((owner): Need[] => [
      [owner, 'boltCount', 'Bolts'],
      [owner, 'boltCircleMm', 'Bolt circle (mm)'],
    ]),
  },
  {
    title: 'Centre bore',
    about: 'A wheel must seat on the hub, with a ring if its bore is larger.',
    kind: 'wheel',
    ids: ['centre-bore', 'centre-ring'],
    needs: [
      ['vehicle', 'boreMm', 'Hub diameter (mm)'],
      ['part', 'boreMm', 'Centre bore (mm)'],
    ],
  },
  {
    title: 'Offset',
    about: 'A wheel must clear the strut, and should stay inside the fender.',
    kind: 'wheel',
    ids: ['strut', 'fender'],
    needs: [['slot', 'strutMm', 'Hub face in to the strut (mm)'], ...OFFSET],
  },
  {
    title: 'Arch clearance',
    about: 'The tyre must clear the wheel arch.',
    kind: 'wheel',
    ids: ['arch'],
    needs: [
      ['slot', 'archMm', 'Hub centre up to the arch (mm)'],
      ['slot', 'lipMm', 'Hub centre up to the fender lip (mm)'],
      ...OFFSET,
      ['part', 'overallMm', 'Diameter over the tyre (mm)'],
    ],
  },
  {
    title: 'Brake clearance',
    about: 'The caliper must clear the barrel and the spokes by 3 mm.',
    kind: 'wheel',
    ids: ['brake-barrel', 'brake-spokes'],
    needs: [
      ['slot', 'discMm', 'Disc diameter (mm)'],
      ['slot', 'caliperRadiusMm', 'Hub centre to the caliper’s edge (mm)'],
      ['slot', 'caliperReachMm', 'Caliper past the hub face (mm)'],
      ['part', 'barrelRadiusMm', 'Radius inside the barrel (mm)'],
      ['part', 'spokeClearanceMm', 'Room behind the spokes (mm)'],
    ],
  },
  {
    title: 'Tyre on rim',
    about: 'A tyre must have the rim’s diameter, and suit its width.',
    kind: 'tyre',
    ids: ['rim-diameter', 'rim-width'],
    needs: [['parent', 'diameterIn', 'Rim diameter (in)'], ['parent', 'widthIn', 'Rim width (in)'], ...TYRE_SIZE],
  },
  {
    title: 'Overall diameter',
    about: 'A tyre should be within 3% of the stock one’s height.',
    kind: 'tyre',
    ids: ['speedometer'],
    needs: [['vehicle', 'stockTyreMm', 'Stock tyre’s diameter (mm)'], ...TYRE_SIZE],
  },
  {
    title: 'Load index',
    about: 'A tyre should carry a quarter of the laden vehicle.',
    kind: 'tyre',
    ids: ['load-index'],
    needs: [
      ['vehicle', 'grossKg', 'Laden mass (kg)'],
      ['part', 'loadIndex', 'Load index'],
    ],
  },
];

/** In place of the garage's values that read its own variables and slots. */
const PLAIN_VALUES = {
  camberDeg: '0',
  heightChangeMm: '0',
  brake: 'slot',
  tyreWidthMm: "at('tyre').widthMm or part.widthMm or part.widthIn * 25.4",
  tyreRadiusMm: "(at('tyre').diameterMm or part.overallMm) / 2",
  ladenKg: 'round(vehicle.grossKg / 4)',
};
const NO_SPECS = new Set(['name', 'identity', 'tags', 'parent', 'slot']);

function nodesOfRule({ when, require, margin, message, pass }: Rule): Expression[] {
  const pieces = [message, pass].flatMap((text) => parseTemplate(text ?? ''));
  const expressions = [when, require, margin].flatMap((text) => (text ? parseExpression(text) : []));
  return [...expressions, ...pieces.filter((piece) => typeof piece !== 'string')].flatMap(nodesOf);
}

/**
 * The values and tables that some rules read. A spec gets the value `nil`, which stands in wherever a part lacks it:
 * a catalog may not name a spec that nothing has, and these rules come before their numbers.
 */
function readBy(rules: readonly Rule[], garage: CatalogJson) {
  const known = new Map(Object.entries({ ...garage.values, ...PLAIN_VALUES }));
  const [values, tables] = [new Map<string, string>(), new Set<string>()];
  const take = (name: string, text = known.get(name)) => {
    if (text === undefined || values.has(name)) return;
    values.set(name, text);
    nodesOf(parseExpression(text)).forEach(visit);
  };
  const visit = (node: Expression): void => {
    if (node.type === 'name') take(node.name);
    if (node.type !== 'index') return;
    const [table, key] = node.operands;
    if (key.type !== 'literal' || typeof key.value !== 'string' || NO_SPECS.has(key.value)) return;
    const from = table.type === 'name' ? table.name : '';
    if (from === 'tables') tables.add(key.value);
    else if (from !== 'slot' && from !== 'brake') take(key.value, known.get(key.value) ?? 'nil');
  };
  rules.flatMap(nodesOfRule).forEach(visit);
  return {
    values: Object.fromEntries(values),
    tables: Object.fromEntries(Object.entries(garage.tables ?? {}).filter(([name]) => tables.has(name))),
  };
}

/** The kind of the parts or slots that have a spec, for a rule that judges `kind`. */
export function kindOfOwner(owner: Owner, kind: RuleSet['kind']): string {
  return { vehicle: 'main', parent: 'wheel', part: kind, slot: kind }[owner];
}

function guardOf({ needs }: RuleSet): string {
  return needs.map(([owner, spec]) => `${owner}.${spec}`).join(' and ');
}

export function hasRuleSet({ rules = [] }: CatalogJson, set: RuleSet): boolean {
  return set.ids.every((id) => rules.some((rule) => rule.id === id && rule.when === guardOf(set)));
}

/** A copy of the garage has these ids for rules of its own, which read other specs. */
export function offersRuleSet(source: CatalogJson, set: RuleSet): boolean {
  const isTaken = source.rules?.some(({ id }) => set.ids.includes(id));
  return hasRuleSet(source, set) || (!isTaken && kindsIn(source).includes(set.kind));
}

/** By name, the labels of the specs that the catalog's ready-made rules read from a part or slot of some kinds. */
export function specsWanted(source: CatalogJson, from: 'part' | 'slot', kinds: readonly string[]): Map<string, string> {
  const needs = RULE_SETS.filter((set) => hasRuleSet(source, set)).flatMap(({ kind, needs: all }) =>
    all.filter(([owner]) => (owner === 'slot') === (from === 'slot') && kinds.includes(kindOfOwner(owner, kind))),
  );
  return new Map(needs.map(([, spec, label]) => [spec, label]));
}

/** Each rule waits until all its numbers are there. A value that the catalog has under the same name stays. */
export function addRuleSet(set: RuleSet, garage: CatalogJson): Edit {
  const [{ title, ids }, when] = [set, guardOf(set)];
  return (source) => {
    const rules = ids.map((id) => {
      const rule = garage.rules?.find((other) => other.id === id);
      if (!rule) throw new EditError(`“${title}” comes from the built-in garage, which this site does not have.`);
      return { ...rule, when, message: rule.message.replace("{at('tyre').name}", "{at('tyre').name or part.name}") };
    });
    const { values, tables } = readBy(rules, garage);
    return patched(source, {
      values: { ...values, ...source.values },
      tables: unlessEmpty({ ...tables, ...source.tables }),
      rules: [...(source.rules ?? []), ...rules],
    });
  };
}

const wordsIn = (value: unknown) => JSON.stringify(value ?? '').match(/\w+/g) ?? [];

/** Removes rules, with the values and tables that only they led to. */
export function removeRules(ids: readonly string[]): Edit {
  return (source) => {
    const values = new Map(Object.entries(source.values ?? {}));
    const reachedFrom = (start: unknown) => {
      const words = new Set(wordsIn(start));
      for (const word of words) for (const next of wordsIn(values.get(word))) words.add(next);
      return words;
    };
    const rules = source.rules?.filter(({ id }) => !ids.includes(id)) ?? [];
    const theirs = reachedFrom(source.rules?.filter(({ id }) => ids.includes(id)));
    const others = [...values.keys()].filter((name) => !theirs.has(name));
    const inParts = source.parts.map((part) => [part.rules, part.stance, part.slots?.map(({ mount }) => mount)]);
    const needed = reachedFrom([rules, others, inParts]);
    const kept = <Value>(table: Record<string, Value> = {}) =>
      unlessEmpty(Object.fromEntries(Object.entries(table).filter(([name]) => needed.has(name) || !theirs.has(name))));
    return patched(source, { rules: unlessEmpty(rules), values: kept(source.values), tables: kept(source.tables) });
  };
}

/** Copies a rule set into a catalog, together with the values and tables that its rules read. */
import type { CatalogJson, Rule } from '../catalog/schema.ts';
import { nodesOf, parseExpression, parseTemplate, type Expression } from '../expression/parser.ts';
import type { RuleSet } from './rule-sets.ts';
import { FITMENT_RULES } from './rules.ts';
import { FITMENT_TABLES } from './tables.ts';
import { FITMENT_VALUES, STATED_ASPECT, type ValueName } from './values.ts';

/** These replace the values that read variables and slots which only the garage's vehicles have. */
const PLAIN_VALUES = {
  camberDeg: '0',
  heightChangeMm: '0',
  brake: 'slot',
  tyreWidthMm: "at('tyre').widthMm or part.widthMm or part.widthIn and part.widthIn * 25.4",
  nominalWidthMm: 'tyreWidthMm',
  tyreRadiusMm: "at('tyre').diameterMm and at('tyre').diameterMm / 2 or part.overallMm and part.overallMm / 2",
  cornerKg: 'vehicle.grossKg and round(vehicle.grossKg / 4)',
  ladenKg: 'cornerKg',
  // An aspect ratio that is absent here has not been filled in yet, so none is assumed.
  aspectPercent: STATED_ASPECT,
} satisfies Partial<Record<ValueName, string>>;

/** The fields that every part has, which are not specs. */
const BUILT_IN_FIELDS = new Set(['name', 'identity', 'tags', 'parent', 'slot']);

function nodesOfRule({ when, unknown, require, margin, message, pass }: Rule): Expression[] {
  const pieces = [message, pass].flatMap((text) => parseTemplate(text ?? ''));
  const expressions = [when, unknown, require, margin].flatMap((text) => (text ? parseExpression(text) : []));
  return [...expressions, ...pieces.filter((piece) => typeof piece !== 'string')].flatMap(nodesOf);
}

/** Whether a node is `parent.slot`, whose specs need no value. */
function isSlot(node: Expression): boolean {
  return node.type === 'index' && node.operands[1].type === 'literal' && node.operands[1].value === 'slot';
}

/**
 * The values and tables that some rules read. Each spec that they read also gets a value of the same name, `nil`.
 * A catalog is invalid if it names a spec that no part has, and these rules are added before their specs are.
 */
function dependenciesOf(rules: readonly Rule[]) {
  const { corner, wheel, tyre } = FITMENT_VALUES;
  const known = new Map(Object.entries({ ...corner, ...wheel, ...tyre, ...PLAIN_VALUES }));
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
    if (key.type !== 'literal' || typeof key.value !== 'string' || BUILT_IN_FIELDS.has(key.value)) return;
    const from = table.type === 'name' ? table.name : '';
    if (from === 'tables') tables.add(key.value);
    else if (from !== 'slot' && from !== 'brake' && !isSlot(table)) take(key.value, known.get(key.value) ?? 'nil');
  };
  rules.flatMap(nodesOfRule).forEach(visit);
  return {
    values: Object.fromEntries(values),
    tables: Object.fromEntries(Object.entries(FITMENT_TABLES).filter(([name]) => tables.has(name))),
  };
}

/** In a catalog of format 1, a set's rules have this `when`, and are skipped until all their specs are present. */
function conditionOf({ needs }: RuleSet): string {
  return needs.map(([owner, spec]) => `${owner}.${spec}`).join(' and ');
}

/** This comment ends the `when` of a rule that a set has added, and tells it from the same rule in a copy of the garage. */
const MARK = ' -- ready-made';

/** Whether `withRuleSet` has added this set. A rule that only has the same id does not count. */
export function hasRuleSet({ rules = [] }: CatalogJson, set: RuleSet): boolean {
  return set.ids.every((id) =>
    rules.some((rule) => rule.id === id && (rule.when?.endsWith(MARK) || rule.when === conditionOf(set))),
  );
}

/**
 * Returns a copy of a catalog with a set's rules, and with the values and tables that they read. Where the catalog
 * already has a rule with the same id, or a value or table with the same name, it keeps its own. The copy is of
 * format 2, because its rules say when a figure is unknown.
 *
 * @example
 * const catalog = parseCatalog(RULE_SETS.reduce(withRuleSet, json));
 */
export function withRuleSet(source: CatalogJson, set: RuleSet): CatalogJson {
  const { rules: own = [] } = source;
  const added = FITMENT_RULES.filter(({ id }) => set.ids.includes(id) && !own.some((rule) => rule.id === id)).map(
    (rule) => ({
      ...rule,
      when: (rule.when ?? 'true') + MARK,
      // A wheel may be modelled with its tyre, and then has no tyre slot.
      message: rule.message.replace("{at('tyre').name}", "{at('tyre').name or part.name}"),
    }),
  );
  const needed = dependenciesOf(added);
  const tables = { ...needed.tables, ...source.tables };
  return {
    ...source,
    ...(added.length > 0 && { format: 2 }),
    values: { ...needed.values, ...source.values },
    ...(Object.keys(tables).length > 0 && { tables }),
    rules: [...own, ...added],
  };
}

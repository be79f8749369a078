/** Adds and removes rules, and says which ready-made wheel rules and specs the editor offers. */
import { fieldOfFormat2 } from '../../../../src/catalog/format.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import { hasRuleSet, withRuleSet } from '../../../../src/fitment/catalog-rules.ts';
import { RULE_SETS, type Owner, type RuleSet } from '../../../../src/fitment/rule-sets.ts';
import { kindsIn, patched, unlessEmpty, type Edit } from './edit.ts';

/** The kind of the parts or slots that have a spec, for a rule that judges `kind`. */
export function kindOfOwner(owner: Owner, kind: RuleSet['kind']): string {
  return { vehicle: 'main', parent: 'wheel', part: kind, slot: kind }[owner];
}

/** A set is not offered if its ids are taken, as they are in a copy of the garage. */
export function offersRuleSet(json: CatalogJson, set: RuleSet): boolean {
  const isTaken = json.rules?.some(({ id }) => set.ids.includes(id));
  return hasRuleSet(json, set) || (!isTaken && kindsIn(json).includes(set.kind));
}

/** The specs that the catalog's ready-made rules read from a part or slot of these kinds, each with its label. */
export function specsWanted(json: CatalogJson, from: 'part' | 'slot', kinds: readonly string[]): Map<string, string> {
  const needs = RULE_SETS.filter((set) => hasRuleSet(json, set)).flatMap(({ kind, needs: all }) =>
    all.filter(([owner]) => (owner === 'slot') === (from === 'slot') && kinds.includes(kindOfOwner(owner, kind))),
  );
  return new Map(needs.map(([, spec, label]) => [spec, label]));
}

export function addRuleSet(set: RuleSet): Edit {
  return (json) => withRuleSet(json, set);
}

const wordsIn = (value: unknown) => JSON.stringify(value ?? '').match(/\w+/g) ?? [];

/** Removes rules, with the values and tables that nothing else reads, and the newer format if only they needed it. */
export function removeRules(ids: readonly string[]): Edit {
  return (json) => {
    const values = new Map(Object.entries(json.values ?? {}));
    const reachedFrom = (start: unknown) => {
      const words = new Set(wordsIn(start));
      for (const word of words) for (const next of wordsIn(values.get(word))) words.add(next);
      return words;
    };
    const rules = json.rules?.filter(({ id }) => !ids.includes(id)) ?? [];
    const theirs = reachedFrom(json.rules?.filter(({ id }) => ids.includes(id)));
    const others = [...values.keys()].filter((name) => !theirs.has(name));
    const inParts = json.parts.map((part) => [part.rules, part.stance, part.slots?.map(({ mount }) => mount)]);
    const needed = reachedFrom([rules, others, inParts]);
    const kept = <Value>(table: Record<string, Value> = {}) =>
      unlessEmpty(Object.fromEntries(Object.entries(table).filter(([name]) => needed.has(name) || !theirs.has(name))));
    const left = patched(json, { rules: unlessEmpty(rules), values: kept(json.values), tables: kept(json.tables) });
    return fieldOfFormat2(json)?.[0] === 'rules' && !fieldOfFormat2(left) ? { ...left, format: 1 } : left;
  };
}

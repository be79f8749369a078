import type { CatalogIndex } from '../catalog/catalog.ts';
import { kindsOf, memoised } from '../catalog/parts.ts';
import type { Slot } from '../catalog/schema.ts';
import { toSlot, type SlotV1, type SlotV2 } from '../catalog/slot-tables.ts';
import { Evaluator } from './evaluator.ts';
import { checkRule, rulesAt } from './rules.ts';
import type { Misfit, Placed } from './tree.ts';

interface Fitting {
  identity?: string;
  fits: readonly string[];
  tags?: readonly string[];
}

function listed(names: readonly string[], conjunction: string): string {
  return names.map((name) => `'${name}'`).join(` ${conjunction} `);
}

const SHORT_LIST = 16;
const setOf = memoised((names: readonly string[]) => new Set(names));

/** Looks in a long list through a set, so that comparing two long lists does not take quadratic time. */
function has(names: readonly string[], name: string): boolean {
  return names.length > SHORT_LIST ? setOf(names).has(name) : names.includes(name);
}

/** Checks a part against a slot by kinds and tags only. */
export function kindMisfit(part: Fitting, slot: Slot, path = slot.name): Misfit | undefined {
  const subject = () => (part.identity ? `'${part.identity}'` : 'the part');
  const kinds = kindsOf(slot);
  if (!part.fits.some((kind) => has(kinds, kind))) {
    const reason = `${subject()} is of kind ${listed(part.fits, 'and')}, but slot '${path}' wants kind ${listed(kinds, 'or')}`;
    return { code: 'kind', reason, names: part.fits };
  }
  const denied = slot.deny?.filter((kind) => has(part.fits, kind));
  if (denied?.length) {
    return {
      code: 'denied',
      reason: `${subject()} is of kind ${listed(denied, 'and')}, which slot '${path}' denies`,
      names: denied,
    };
  }
  const lacking = slot.tags?.filter((tag) => !part.tags || !has(part.tags, tag));
  if (lacking?.length) {
    return {
      code: 'tags',
      reason: `${subject()} lacks the tag ${listed(lacking, 'and')}, which slot '${path}' wants`,
      names: lacking,
    };
  }
  return undefined;
}

/**
 * Checks a part's kinds, tags and blocking mount rules, which together decide whether it is built. What the
 * rules read is added to `reads`.
 */
export function misfitOf(
  placed: Placed,
  index: CatalogIndex,
  evaluator?: Evaluator,
  reads?: Set<string>,
): Misfit | undefined {
  const misfit = kindMisfit(placed.part, placed.slot, placed.path);
  if (misfit || !index.hasRules) return misfit;
  for (const rule of rulesAt(placed, index)) {
    if (rule.stage !== 'mount' || rule.severity !== 'block') continue;
    const check = checkRule(rule, placed, evaluator ?? new Evaluator(index));
    if (reads) for (const key of check.reads) reads.add(key);
    // A rule that cannot run blocks the part as a finding. It does not replace a part that a stored build has chosen.
    if (check.severity === 'block' && check.error === undefined)
      return { code: 'mount', reason: check.message() ?? rule.id };
  }
  return undefined;
}

/** Counts the blocking mount rules that a part fails. */
export function mountFailuresOf(placed: Placed, index: CatalogIndex): number {
  const rules = rulesAt(placed, index).filter(({ stage, severity }) => stage === 'mount' && severity === 'block');
  return rules.filter((rule) => checkRule(rule, placed, new Evaluator(index)).severity === 'block').length;
}

interface JbeamPart {
  partName?: string;
  slotType: string | string[];
}

/**
 * Tells whether a part's kinds and tags suit a slot. Each may be in catalog or jbeam form. `invertV1` reproduces the
 * game's test of a list of types against a v1 slot, which passes when the type is absent.
 */
export function partFitsSlot(
  part: Fitting | JbeamPart,
  slot: Slot | SlotV1 | SlotV2,
  options: { invertV1?: boolean } = {},
): { fits: boolean; reason: string } {
  const fitting = 'fits' in part ? part : { identity: part.partName, fits: [part.slotType].flat() };
  const hasOneType = !('fits' in part) && typeof part.slotType === 'string';
  if (options.invertV1 && 'type' in slot && !hasOneType) {
    const fits = !fitting.fits.includes(slot.type);
    return {
      fits,
      reason: `the inverted v1 test finds type '${slot.type}' ${fits ? 'absent from' : 'among'} the part's types`,
    };
  }
  // The game ignores denied types for a part whose type is a single string.
  const wanted = hasOneType ? { ...toSlot(slot), deny: [] } : toSlot(slot);
  const misfit = kindMisfit(fitting, wanted);
  return { fits: !misfit, reason: misfit?.reason ?? `slot '${wanted.name}' takes the part's kind` };
}

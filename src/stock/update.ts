/** Gives imported parts identities that last from month to month, and keeps the parts that a list no longer has. */
import { hashOf } from '../catalog/hash.ts';
import { cached } from '../catalog/indexes.ts';
import type { PartJson } from '../catalog/schema.ts';
import type { Draft } from './parts.ts';

const IMPORTED = /^(sku|item)\./;
const LONGEST_SPELLED_SKU = 100;

export interface Changes {
  added: number;
  changed: number;
  unchanged: number;
  /** The parts that were on sale, and that the list no longer has. */
  discontinued: number;
}

/** Two hashes, since one of 32 bits would collide in a list of 100,000 rows. */
export function longHash(text: string): string {
  return hashOf(text) + hashOf(`${text.length}:${text}`);
}

/** What tells a product from all others. Its price, picture and stock may change. */
function keyOf({ sku, name, fits, specs = {} }: Draft): string {
  const { diameterIn, widthIn, offsetMm, boltCount, boltCircleMm, boreMm, widthMm, aspect, rimIn, finish } = specs;
  const label = sku ?? name?.toLowerCase();
  return [
    label,
    fits[0],
    diameterIn,
    widthIn,
    offsetMm,
    boltCount,
    boltCircleMm,
    boreMm,
    widthMm,
    aspect,
    rimIn,
    finish,
  ]
    .map((value) => JSON.stringify(value))
    .join();
}

/** Links hold identities, so this spelling can never change. */
function identityOfSku(sku: string): string {
  const spelled = sku.replaceAll(/[^\w.-]/gu, (letter) => `~${letter.codePointAt(0)?.toString(36)}~`);
  return `sku.${spelled.length > LONGEST_SPELLED_SKU ? longHash(sku) : spelled}`;
}

/**
 * A product keeps last month's identity if its SKU and size are the same, or else its cart ID, or else its SKU alone.
 * Products without a SKU, or that share one, are told apart by their names and sizes.
 */
function identitiesFor(drafts: readonly Draft[], earlier: readonly PartJson[]): string[] {
  const keys = drafts.map(keyOf);
  const found: (string | undefined)[] = drafts.map(() => undefined);
  const taken = new Set<string>();
  const inherit = (keyOfPart: (part: Draft, at?: number) => unknown) => {
    const identities = new Map<unknown, string[]>();
    for (const part of earlier.toReversed())
      if (!taken.has(part.identity)) cached(identities, keyOfPart(part), () => []).push(part.identity);
    identities.delete(undefined);
    for (const [at, draft] of identities.size > 0 ? drafts.entries() : []) {
      const identity = (found[at] ??= identities.get(keyOfPart(draft, at))?.pop());
      if (identity) taken.add(identity);
    }
  };
  const uses = new Map<string | undefined, number>();
  for (const { sku } of drafts) uses.set(sku, (uses.get(sku) ?? 0) + 1);
  inherit((part, at) => keys[at ?? -1] ?? keyOf(part));
  inherit(({ cartId, fits }) => cartId && `${fits[0]} ${cartId}`);
  inherit(({ sku, fits }) => (sku && uses.get(sku) === 1 ? `${fits[0]} ${sku}` : undefined));

  for (const { identity } of earlier) taken.add(identity);
  const counts = new Map<string, number>();
  return drafts.map(({ sku }, at) => {
    if (found[at]) return found[at];
    const stem = sku && uses.get(sku) === 1 ? identityOfSku(sku) : `item.${longHash(keys[at] ?? '')}`;
    let [identity, count] = [stem, counts.get(stem) ?? 1];
    while (taken.has(identity)) identity = `${stem}~${++count}`;
    if (count > 1) counts.set(stem, count);
    taken.add(identity);
    return identity;
  });
}

function sortedText(part: PartJson): string {
  return JSON.stringify(Object.entries(part).toSorted(([first], [second]) => (first < second ? -1 : 1)));
}

/** A link names no default, so a wheel must keep the tyre that it came with for as long as its rim is the same. */
function withEarlierTyre(part: PartJson, earlier: PartJson): PartJson {
  const isSameRim = ['diameterIn', 'widthIn'].every((spec) => part.specs?.[spec] === earlier.specs?.[spec]);
  return isSameRim && part.slots && earlier.slots ? { ...part, slots: earlier.slots } : part;
}

/** Parts that were added by hand stay as they are, and so do those of `keptKinds`. */
export function updatedParts(
  drafts: readonly Draft[],
  previous: readonly PartJson[],
  keptKinds: ReadonlySet<string>,
): { parts: PartJson[]; changes: Changes } {
  const left = new Map(previous.map((part) => [part.identity, part]));
  const identities = identitiesFor(
    drafts,
    previous.filter(({ identity }) => IMPORTED.test(identity)),
  );
  const changes = { added: 0, changed: 0, unchanged: 0, discontinued: 0 };
  const parts = drafts.map((draft, at) => {
    const fresh = { identity: identities[at] ?? '', ...draft };
    const earlier = left.get(fresh.identity);
    left.delete(fresh.identity);
    const part = earlier ? withEarlierTyre(fresh, earlier) : fresh;
    changes[!earlier ? 'added' : sortedText(part) === sortedText(earlier) ? 'unchanged' : 'changed']++;
    return part;
  });
  for (const part of left.values()) {
    const isKept = part.discontinued || !IMPORTED.test(part.identity) || part.fits.some((kind) => keptKinds.has(kind));
    parts.push(isKept ? part : { ...part, discontinued: true });
    if (!isKept) changes.discontinued++;
  }
  return { parts, changes };
}

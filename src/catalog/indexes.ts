/** Groups items under each of their keys, keeping their order. */
export function indexBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => readonly string[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const keys = keysOf(item);
    for (const key of keys.length > 1 ? new Set(keys) : keys) cached(index, key, () => []).push(item);
  }
  return index;
}

/** Returns a map's entry, and computes it first if it is missing. */
export function cached<Key, Result>(cache: Map<Key, Result>, key: Key, compute: (key: Key) => Result): Result {
  let result = cache.get(key);
  if (result === undefined) cache.set(key, (result = compute(key)));
  return result;
}

/**
 * Returns the 32-bit FNV-1a hash in base 36, which has at most 7 characters. Text is hashed as UTF-8, and numbers are
 * hashed as they are. Links, builds and picture names hold these values, so they must never change. The hash detects
 * accidental changes and is not secure.
 */
export function hashOf(data: string | Iterable<number>): string {
  let hash = 0x811c9dc5;
  for (const unit of typeof data === 'string' ? new TextEncoder().encode(data) : data) {
    hash = Math.imul(hash ^ unit, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

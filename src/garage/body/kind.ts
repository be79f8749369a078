import type { GaragePart } from '../kit/model.ts';

/** Adds the fields that all parts of one kind share to each of them. */
export function ofKind(
  shared: Pick<GaragePart, 'fits'> & Partial<GaragePart>,
  parts: Omit<GaragePart, 'fits'>[],
): GaragePart[] {
  return parts.map((part) => ({ ...shared, ...part }));
}

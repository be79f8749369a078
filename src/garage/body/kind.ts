import type { GaragePart } from '../kit/model.ts';

/** Parts for one kind of slot, with the fields that they all share. */
export function ofKind(
  shared: Pick<GaragePart, 'fits'> & Partial<GaragePart>,
  parts: Omit<GaragePart, 'fits'>[],
): GaragePart[] {
  return parts.map((part) => ({ ...shared, ...part }));
}

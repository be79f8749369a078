/** Offers a slot's parts in the size that the user has given the fitted one. */
import { useState } from 'react';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import type { CatalogIndex } from '../../../src/catalog/catalog.ts';
import { indexBy } from '../../../src/catalog/indexes.ts';
import { isOffered } from '../../../src/catalog/parts.ts';
import type { Part, Size } from '../../../src/catalog/schema.ts';
import { sizedReference, sizeOfPart } from '../../../src/catalog/sizes.ts';
import type { OfferOptions } from './offers.ts';

export interface Listing extends OfferOptions {
  part: Part | undefined;
}

function knownSizeOf(part: Part): Size {
  return Object.fromEntries(Object.entries(sizeOfPart(part)).filter(([, value]) => value !== undefined));
}

function hasSize(part: Part, size: Size): boolean {
  const own = sizeOfPart(part);
  return (
    Boolean(part.parameters) && Object.entries(size).every(([name, value]) => !(name in own) || own[name] === value)
  );
}

/** The size of the last part that was made to size. It lasts for as long as the fitted part has it. */
export function useChosenSize(fitted: Part | undefined): Size | undefined {
  const [last, setLast] = useState<Size>();
  const size = fitted && last && hasSize(fitted, last) ? last : fitted?.sizeOf ? knownSizeOf(fitted) : undefined;
  if (size !== last) setLast(size);
  return size;
}

/**
 * Gives each choice in a size, if it is made in that size, and one card to those that then come out alike. The fitted
 * part stands in the card of its listed part.
 */
export function choicesInSize(
  choices: readonly (Part | undefined)[],
  size: Size | undefined,
  { fill, slot }: SlotReport,
  index: CatalogIndex,
): Listing[] {
  if (!size) return choices.map((part) => ({ part }));
  const [fitted, fallback] = [fill?.part, index.find(slot.default ?? '')];
  const isResized = (part: Part | undefined): part is Part & { sizeOf: undefined } =>
    Boolean(part?.parameters && !part.sizeOf && isOffered(part) && choices.includes(part));
  const listings = choices.flatMap((choice): Listing[] => {
    if (choice?.sizeOf && isResized(index.listed(choice.sizeOf))) return [];
    if (!isResized(choice)) return [{ part: choice }];
    const isFitted = (fitted?.sizeOf ?? fitted?.guid) === choice.guid;
    const part = isFitted ? fitted : index.find(sizedReference(choice, size));
    return [{ part: part ?? choice, key: `/${choice.guid}`, keepsInner: part !== undefined }];
  });
  // The default keeps a card, so that there is a way back to it.
  if (fallback && !listings.some(({ part }) => part === fallback)) listings.unshift({ part: fallback, key: 'default' });
  const alike = indexBy(listings, ({ part }) => [part?.sizeOf ? `${part.name}\n${part.summary}` : `/${part?.guid}`]);
  return [...alike.values()].map((same) => ({
    ...same[0],
    part: same.some(({ part }) => part === fitted) ? fitted : same[0]?.part,
  }));
}

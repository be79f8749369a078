import type { CatalogIndex } from '../../../src/catalog/catalog.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import type { Part } from '../../../src/catalog/schema.ts';

function designOf({ generated }: Part): string | undefined {
  return generated && `${generated.kind} ${generated.design}`;
}

const picturesOfDesigns = memoised(({ parts }: CatalogIndex) => {
  const originals = parts.filter(
    ({ generated, picture }) => picture && generated && !generated.likeness && !generated.scaled,
  );
  return new Map(originals.toReversed().map((part) => [designOf(part), part.picture]));
});

/** The picture of the design that a likeness is drawn in. It stands in where the shop has none, or that fails to load. */
export function likenessPictureOf(part: Part | undefined, index: CatalogIndex): string | undefined {
  return part?.generated?.likeness ? picturesOfDesigns(index).get(designOf(part)) : undefined;
}

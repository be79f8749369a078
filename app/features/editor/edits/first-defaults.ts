/** Records the earlier defaults that an edit changes, so that links and saved builds keep what they were made with. */
import { samePaint } from '../../../../src/assembly/build.ts';
import type { CatalogJson, Paint, PaintChannel, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { isNamedBy, patched } from './edit.ts';

/** Gives `''` for no part. */
function defaultGuidOf(slot: Slot, { parts }: CatalogJson): string {
  const part = parts.find((other) => isNamedBy(other, slot.default));
  return part?.guid ?? part?.identity ?? '';
}

function sameDefault(first: Paint | false | undefined, second: Paint | undefined): boolean {
  return first && second ? samePaint(first, second) : !first && !second;
}

/** A build cannot name the look of the model itself, so a channel that returns to that look has no earlier default. */
function keepPaint(channel: PaintChannel, earlier: PaintChannel): PaintChannel {
  if (sameDefault(earlier.default, channel.default)) return channel;
  const first = earlier.firstDefault ?? earlier.default ?? false;
  return patched(channel, {
    firstDefault: channel.default && !sameDefault(first, channel.default) ? first : undefined,
  });
}

/** Maps each item that has an earlier item of the same name. */
function compared<Item extends { name: string }>(
  items: Item[] | undefined,
  earlierItems: Item[] | undefined,
  keep: (item: Item, earlier: Item) => Item,
): Item[] | undefined {
  const byName = new Map(earlierItems?.map((item) => [item.name, item]));
  return items?.map((item) => keep(item, byName.get(item.name) ?? item));
}

export function withFirstDefaults(before: CatalogJson, after: CatalogJson): CatalogJson {
  const keepSlot = (slot: Slot, earlier: Slot): Slot => {
    if (earlier.default === slot.default) return slot;
    // A part that has been removed is recorded too, so that a build that had it says so.
    const first = earlier.firstDefault ?? defaultGuidOf(earlier, before);
    return patched(slot, { firstDefault: first === defaultGuidOf(slot, after) ? undefined : first });
  };
  const earlierParts = new Map(before.parts.map((part) => [part.identity, part]));
  const keepPart = (part: PartJson): PartJson => {
    const earlier = earlierParts.get(part.identity);
    if (!earlier || earlier === part) return part;
    return patched(part, {
      slots: compared(part.slots, earlier.slots, keepSlot),
      paints: compared(part.paints, earlier.paints, keepPaint),
    });
  };
  return { ...after, parts: after.parts.map(keepPart) };
}

export interface Size {
  width: number;
  height: number;
}

export interface Packing<Item> extends Size {
  /** Pixels for each unit of the items' sizes. */
  scale: number;
  /** Each item's top left corner, in pixels. */
  corners: Map<Item, [left: number, top: number]>;
}

/** Every phone can hold a canvas and a texture of this size. */
const LONGEST_PX = 4096;

function shelved<Item extends Size>(items: readonly Item[], shelfWidth: number, pixels: number): Packing<Item> {
  const corners = new Map<Item, [number, number]>();
  let [left, top, width, height] = [0, 0, 0, 0];
  for (const item of items) {
    if (left > 0 && left + item.width > shelfWidth) [left, top] = [0, height];
    corners.set(item, [left, top]);
    left += item.width;
    [width, height] = [Math.max(width, left), Math.max(height, top + item.height)];
  }
  const scale = Math.min(LONGEST_PX / Math.max(width, height), Math.sqrt(pixels / (width * height)));
  for (const [item, [x, y]] of corners) corners.set(item, [x * scale, y * scale]);
  const whole = (length: number) => Math.min(Math.ceil(length * scale), LONGEST_PX);
  return { width: whole(width), height: whole(height), scale, corners };
}

/** Packs at least one rectangle in rows, at the largest scale that takes no more than about `pixels`. */
export function packOnShelves<Item extends Size>(items: readonly Item[], pixels: number): Packing<Item> {
  const tallestFirst = items.toSorted((first, second) => second.height - first.height);
  const square = Math.sqrt(items.reduce((sum, { width, height }) => sum + width * height, 0));
  return [0.7, 0.85, 1, 1.15, 1.3, 1.5, 1.8]
    .map((factor) => shelved(tallestFirst, square * factor, pixels))
    .reduce((best, other) => (other.scale > best.scale ? other : best));
}

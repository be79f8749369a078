import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import type { PartEntry } from './read.ts';
import { readSlotRows, type SlotRow } from './slots.ts';
import { offsetAlong, parseEntry, type Offsets, type Route } from './syntax.ts';
import { positionIn, type Position } from './text.ts';

/** A part as it is written in its file. Its properties are computed on first use. */
export class ModPart {
  readonly entry: PartEntry;
  #body?: JsonObject;
  #slots?: ReadonlyMap<string, SlotRow>;
  #located?: { value: Json; offsets: Offsets };

  constructor(entry: PartEntry) {
    this.entry = entry;
  }

  get name(): string {
    return this.entry.listing.identity;
  }

  get body(): JsonObject {
    const value = this.#body ?? parseEntry(this.entry.file.text, this.entry.offset);
    return (this.#body = isObject(value) ? value : {});
  }

  get slots(): ReadonlyMap<string, SlotRow> {
    return (this.#slots ??= readSlotRows(this.body));
  }

  /** Returns the position in the file of the value at a route through the part's sections. */
  positionOf(route: Route = []): Position {
    const { file, offset } = this.entry;
    if (route.length === 0) return positionIn(file, offset);
    const offsets: Offsets = new Map();
    this.#located ??= { value: parseEntry(file.text, offset, offsets), offsets };
    return positionIn(file, offsetAlong(route, this.#located.value, this.#located.offsets) ?? offset);
  }
}

import { isObject } from './parts.ts';
import type { Json, JsonObject, Slot } from './schema.ts';

/** A slot in jbeam's first form: one type, which is also its name unless it is given another. */
export interface SlotV1 {
  type: string;
  name?: string;
  default?: string;
  description?: string;
}

/** A slot in jbeam's second form. */
export interface SlotV2 {
  name?: string;
  allowTypes: string[];
  denyTypes?: string[];
  default?: string;
  description?: string;
}

const V1_HEADER = ['type', 'default', 'description'];
const NOT_OPTIONS = new Set([...V1_HEADER, 'name', 'allowTypes', 'denyTypes', 'variables']);

/** Converts a v1 or v2 slot to the catalog's form. Its other keys become slot options. */
export function toSlot(slot: SlotV1 | SlotV2 | Slot): Slot {
  if (!('type' in slot || 'allowTypes' in slot)) return slot;
  const isV1 = !('allowTypes' in slot);
  const isOption = ([key, value]: [string, unknown]) =>
    !NOT_OPTIONS.has(key) && !(key === 'coreSlot' && value === true);
  const options: JsonObject = Object.fromEntries(Object.entries(slot).filter(isOption));
  return {
    name: slot.name ?? (isV1 ? slot.type : (slot.allowTypes[0] ?? '')),
    kind: isV1 ? [slot.type] : slot.allowTypes,
    ...(!isV1 && slot.denyTypes?.length && { deny: slot.denyTypes }),
    ...(typeof slot.default === 'string' && { default: slot.default }),
    ...(slot.description && { label: slot.description }),
    ...('coreSlot' in slot && slot.coreSlot === true && { required: true }),
    ...(Object.keys(options).length > 0 && { options }),
  };
}

function recordOf(header: Json[], row: Json[]): JsonObject {
  const inline = row[header.length];
  const cells = row.slice(0, header.length).map((cell, at) => [header[at], cell]);
  return { ...(isObject(inline) && inline), ...Object.fromEntries(cells) };
}

/**
 * Converts a jbeam part's `slots` (v1) table, or else its `slots2` table, to catalog slots. If two slots have the same
 * name, the later one is kept.
 */
export function readSlots(part: { slots?: Json[]; slots2?: Json[] }): Slot[] {
  const rows = (part.slots ?? part.slots2 ?? []).filter((row) => Array.isArray(row));
  const [header = [], ...body] = part.slots && rows[0]?.[0] !== 'type' ? [V1_HEADER, ...rows] : rows;
  const slots = body
    .filter((row) => row.length <= header.length + 1)
    .map((row) => toSlot(recordOf(header, row) as unknown as SlotV1 | SlotV2));
  return [...new Map(slots.map((slot) => [slot.name, slot])).values()];
}

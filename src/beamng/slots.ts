/** Reads a part's `slots` or `slots2` table. */
import { LIMITS } from '../catalog/limits.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject, Slot } from '../catalog/schema.ts';
import { toSlot } from '../catalog/slot-tables.ts';
import type { Route } from './syntax.ts';
import { field, isTable, namesIn, readTable, textIn } from './tables.ts';

export interface SlotRow {
  slot: Slot;
  /** The options as written. They may contain expressions, so they are kept out of the catalog. */
  options: JsonObject;
  variables: JsonObject;
  route: Route;
}

const V1_HEADER = ['type', 'default', 'description'];
/**
 * Matches the slots that the body hides and that X-ray leaves solid. The format does not mark them, so this goes by
 * name.
 */
const MACHINERY =
  /engine(?!.*(cover|lid|bay))|engmount|motor|transmission|gearbox|transfer_?case|differential|driveshaft|halfshaft|radiator(?!.*support)|fuel_?(tank|cell)|suspension|axle|coilover|strut|swaybar|brake_[FR]/i;

/**
 * A catalog's slot name cannot contain "/" or be "." or "..", so those are replaced with similar-looking characters.
 */
export function slotNameOf(id: string): string {
  return id.replaceAll('/', '∕').replace(/^\.(?=\.?$)/, '․');
}

export function gameSpelling(path: string): string {
  return path.replaceAll('∕', '/').replaceAll('․', '.');
}

export function isName(name: string | undefined): name is string {
  return name !== undefined && name.length > 0 && name.length <= LIMITS.nameLength;
}

/** Returns a display name from plain text or from the `{ txt }` of a translation. */
export function wordsIn(value: Json | undefined): string | undefined {
  return (textIn(value) ?? textIn(field(value, 'txt')))?.trim().slice(0, LIMITS.nameLength) || undefined;
}

export function typesIn(value: Json | undefined): string[] {
  return namesIn(value).filter(isName).slice(0, LIMITS.listLength);
}

/** `warn` is called for anything that the game would ignore or read differently. */
export function readSlotRows(body: JsonObject, warn?: (message: string, route: Route) => void): Map<string, SlotRow> {
  const section = body.slots === undefined ? 'slots2' : 'slots';
  const written = body[section];
  const slots = new Map<string, SlotRow>();
  if (section === 'slots' && body.slots2) warn?.('has both slots and slots2, so slots2 is not used', ['slots2']);
  if (!isTable(written)) return slots;

  const lacksHeader = section === 'slots' && !(Array.isArray(written[0]) && written[0][0] === 'type');
  const routeTo = (index: number): Route => [section, index - Number(lacksHeader)];
  const table = lacksHeader ? [V1_HEADER, ...written] : written;
  const optionRow = table.findIndex((row, at) => isObject(row) && table.slice(at).some(isTable));
  if (optionRow > 0)
    warn?.('has an option row among its slots; the game may hide the slots after it', routeTo(optionRow));

  const onFault = (fault: string, _owner: unknown, index: number) =>
    warn?.(`has a slot table that ${fault}`, routeTo(index));
  for (const row of readTable(table, { owner: undefined, onFault }).slice(0, LIMITS.slotsOfPart)) {
    const route = routeTo(row.index);
    const { type, name, allowTypes, denyTypes, default: fallback, description, variables, ...rest } = row.record;
    const id = textIn(name) || textIn(type);
    if (!isName(id)) {
      warn?.('has a slot without a name, which is left out', route);
      continue;
    }
    const [allowed, denied] = section === 'slots' ? [typesIn(type), []] : [typesIn(allowTypes), typesIn(denyTypes)];
    const both = allowed.find((kind) => denied.includes(kind));
    if (both) warn?.(`both allows and denies "${both}" in the slot "${id}"; it is denied here`, route);
    const key = slotNameOf(id);
    if (slots.has(key)) warn?.(`has two slots named "${id}"; the game fills both, Coachwork only the later`, route);

    const { coreSlot, ...others } = rest;
    const slot = toSlot({
      name: key,
      allowTypes: allowed.length > 0 ? allowed : ['nothing'],
      denyTypes: denied,
      default: textIn(fallback)?.slice(0, LIMITS.nameLength),
      description: wordsIn(description),
    });
    // The game's resolver lets a configuration empty a core slot, so it is not `required`.
    if (coreSlot === true) slot.specs = { coreSlot };
    if (MACHINERY.test(id)) slot.coveredBy = [];
    slots.set(key, {
      slot,
      options: coreSlot === true ? others : rest,
      variables: isObject(variables) ? variables : {},
      route,
    });
  }
  return slots;
}

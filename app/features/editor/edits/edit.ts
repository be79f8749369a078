/** The building blocks of the editor's edits. None mutates its input, because the undo history holds it. */
import { isVehicle, kindsOf } from '../../../../src/catalog/parts.ts';
import type { CatalogJson, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { InputError } from '../../../ui/input-error.ts';

export type Edit = (json: CatalogJson) => CatalogJson;

/** An edit was refused. The message can be shown to the user. */
export class EditError extends InputError {
  override name = 'EditError';
}

/** Copies an object with some fields changed. A field that is set to `undefined` is removed. */
export function patched<Item extends object>(item: Item, fields: Partial<Item>): Item {
  return Object.fromEntries(Object.entries({ ...item, ...fields }).filter(([, value]) => value !== undefined)) as Item;
}

/** An empty list or table is left out of the file. */
export function unlessEmpty<Items extends object>(items: Items): Items | undefined {
  return Object.keys(items).length > 0 ? items : undefined;
}

export function inTurn(...edits: Edit[]): Edit {
  return (json) => edits.reduce((edited, edit) => edit(edited), json);
}

export function partIn({ parts }: CatalogJson, identity: string): PartJson {
  const part = parts.find((other) => other.identity === identity);
  if (!part) throw new EditError('That part is no longer in the catalog.');
  return part;
}

export function nameOf({ name, identity }: PartJson): string {
  return name ?? identity;
}

export function isNamedBy({ identity, guid, model }: PartJson, reference: string | undefined): boolean {
  return reference !== undefined && [identity, guid, model].includes(reference);
}

export function isFor(part: PartJson, slot: Slot): boolean {
  return kindsOf(slot).some((kind) => part.fits.includes(kind));
}

export function standsAlone(part: PartJson): boolean {
  return isVehicle({ guid: '', name: '', ...part });
}

export function changePart(identity: string, change: (part: PartJson) => Partial<PartJson>): Edit {
  return (json) => {
    const part = partIn(json, identity);
    return { ...json, parts: json.parts.map((other) => (other === part ? patched(part, change(part)) : other)) };
  };
}

export function changeSlots(holder: string, names: readonly string[], change: (slot: Slot) => Partial<Slot>): Edit {
  return changePart(holder, ({ slots }) => ({
    slots: slots?.map((slot) => (names.includes(slot.name) ? patched(slot, change(slot)) : slot)),
  }));
}

export function appendSlots(holder: string, added: readonly Slot[]): Edit {
  return changePart(holder, ({ slots = [] }) => ({ slots: [...slots, ...added] }));
}

export function appendPart(part: PartJson): Edit {
  return (json) => ({ ...json, parts: [...json.parts, patched(part, {})] });
}

/** Makes an unused name from a label. Links contain the name, so it stays the same when the label changes. */
export function freeName(label: string, taken: Iterable<string | undefined>): string {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const [stem, used] = [words?.join('_').slice(0, 60) ?? 'item', new Set(taken)];
  let name = stem;
  for (let count = 2; used.has(name); count++) name = `${stem}_${count}`;
  return name;
}

export function freeIdentity({ parts }: CatalogJson, label: string): string {
  return freeName(
    label,
    parts.flatMap(({ identity, guid }) => [identity, guid]),
  );
}

export function kindsIn({ parts }: CatalogJson): string[] {
  return [...new Set(parts.flatMap(({ fits, slots = [] }) => [...fits, ...slots.flatMap(kindsOf)]))];
}

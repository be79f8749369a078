/** Checks that the names in a catalog's defaults, kinds, needs and rules refer to something. */
import { kindMisfit } from '../assembly/fit.ts';
import type { CatalogIndex } from '../catalog/catalog.ts';
import { cached } from '../catalog/indexes.ts';
import { isVehicle, kindsOf, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import { CENTRE_RING } from '../fitment/centre-rings.ts';
import type { Inspection, Path } from './inspection.ts';

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(' or ');
}

/**
 * Returns a function that lists the parts whose kinds and tags suit a slot. Slots with the same requirements share one
 * list.
 */
function fitsIn(index: CatalogIndex): (slot: Slot) => Part[] {
  const lists = new Map<string, Part[]>();
  return (slot) =>
    cached(lists, JSON.stringify([slot.kind, slot.deny, slot.tags]), () =>
      index.ofKinds(slot).filter((part) => !kindMisfit(part, slot)),
    );
}

function checkSlots(index: CatalogIndex, inspection: Inspection): void {
  const { parts } = index;
  const fitting = fitsIn(index);
  const identities = parts.map(({ identity }) => identity);
  const partKinds = new Set(parts.flatMap(({ fits }) => fits));
  for (const [at, { slots = [] }] of parts.entries()) {
    for (const [inner, slot] of slots.entries()) {
      const path = ['parts', at, 'slots', inner];
      const chosen = slot.default ? index.find(slot.default) : undefined;
      const misfit = chosen && kindMisfit(chosen, slot);
      if (misfit) inspection.error([...path, 'default'], `the default does not fit: ${misfit.reason}`);
      else if (slot.default && !chosen)
        inspection.error(
          [...path, 'default'],
          `no part is named "${slot.default}"${inspection.suggest(slot.default, identities)}`,
        );
      else if (slot.required && !chosen)
        inspection.warn(path, `the slot "${slot.name}" is required, but has no default`);
      if (fitting(slot).length > 0) continue;
      const why =
        index.ofKinds(slot).length > 0
          ? 'each part of its kind lacks one of its tags, or is denied'
          : `no part is of kind ${quoted(kindsOf(slot))}${inspection.suggest(kindsOf(slot)[0] ?? '', partKinds)}`;
      inspection.warn([...path, 'kind'], `nothing fits the slot "${slot.name}": ${why}`);
    }
  }

  const slots = parts.flatMap(slotsOf);
  const slotKinds = new Set(slots.flatMap(kindsOf));
  const placed = new Set([...new Set(slots.map(fitting))].flat());
  for (const [at, part] of parts.entries()) {
    if (isVehicle(part) || placed.has(part) || part.fits.includes(CENTRE_RING)) continue;
    const why = part.fits.some((kind) => slotKinds.has(kind))
      ? 'each slot of its kind wants a tag that it lacks, or denies it'
      : `no slot takes ${quoted(part.fits)}${inspection.suggest(part.fits[0] ?? '', slotKinds)}`;
    inspection.warn(['parts', at, 'fits'], `the part fits nowhere: ${why}`);
  }
}

/** A part may be fitted inside itself, but a cycle of defaults would never end. */
function checkCycles(index: CatalogIndex, inspection: Inspection): void {
  const places = new Map(index.parts.map((part, at) => [part, at]));
  const done = new Set<Part>();
  for (const start of index.parts) {
    const trail = done.has(start) ? [] : [{ part: start, next: 0 }];
    const depths = new Map([[start, 0]]);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const slot = step.part.slots?.[step.next++];
      const part = slot?.default ? index.find(slot.default) : undefined;
      if (!slot) done.add(step.part);
      if (!slot) trail.pop();
      if (!slot || !part || done.has(part) || kindMisfit(part, slot)) continue;
      const depth = depths.get(part);
      if (depth === undefined) {
        depths.set(part, trail.push({ part, next: 0 }) - 1);
        continue;
      }
      const names = trail.slice(depth, depth + 8).map((link) => link.part.identity);
      const circle = [...names, ...(trail.length > depth + 8 ? ['…'] : []), part.identity].join(' → ');
      inspection.error(
        ['parts', places.get(step.part) ?? 0, 'slots', step.next - 1, 'default'],
        `the defaults go in a circle: ${circle}`,
      );
    }
  }
}

function checkNames({ parts, source }: CatalogIndex, inspection: Inspection): void {
  const marks = new Set(parts.flatMap(({ identity, tags = [] }) => [identity, ...tags]));
  for (const [at, part] of parts.entries()) {
    for (const field of ['needs', 'conflicts'] as const) {
      for (const [inner, name] of part[field]?.entries() ?? []) {
        if (marks.has(name)) continue;
        const message = `no part has the identity or tag "${name}"${inspection.suggest(name, marks)}`;
        inspection[field === 'needs' ? 'error' : 'warn'](['parts', at, field, inner], message);
      }
    }
  }
  const kinds = new Set(parts.flatMap(({ fits }) => fits));
  for (const [at, rule] of source.rules?.entries() ?? []) {
    for (const kind of rule.for?.filter((name) => !kinds.has(name)) ?? [])
      inspection.warn(['rules', at, 'for'], `no part is of kind "${kind}"${inspection.suggest(kind, kinds)}`);
  }
  if (!kinds.has('main')) inspection.error(['parts'], 'there is no vehicle: no part fits "main"');
}

/** A route to a missing slot is legal and reads as nil, so it is reported only if it looks like a typo. */
function checkRoutes({ parts, source }: CatalogIndex, inspection: Inspection): void {
  const names = new Set(parts.flatMap(slotsOf).map(({ name }) => name));
  const texts: (readonly [Path, string])[] = [
    ...Object.entries(source.values ?? {}).map(([name, text]) => [['values', name], text] as const),
    ...(source.rules ?? []).map((rule, at) => [['rules', at], Object.values(rule).join(' ')] as const),
    ...parts.flatMap(({ rules = [] }, at) =>
      rules.map((rule, inner) => [['parts', at, 'rules', inner], Object.values(rule).join(' ')] as const),
    ),
  ];
  for (const [path, text] of texts) {
    const steps = [...text.matchAll(/\bat\(\s*['"]([^'"]*)['"]\s*\)/g)].flatMap(([, route = '']) => route.split('/'));
    for (const step of steps.filter((name) => !names.has(name) && /\w/.test(name))) {
      const suggestion = inspection.suggest(step, names);
      if (suggestion) inspection.warn(path, `no slot is named "${step}"${suggestion}`);
    }
  }
}

export function checkStructure(index: CatalogIndex, inspection: Inspection): void {
  checkSlots(index, inspection);
  checkCycles(index, inspection);
  checkNames(index, inspection);
  checkRoutes(index, inspection);
}

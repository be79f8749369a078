/** Lists the differences between two builds as table rows, with one row for both sides of a pair. */
import { buildAt, scopeAbove } from '../../src/assembly/carried.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { indexBy } from '../../src/catalog/indexes.ts';
import { differencesBetween, type BuildDifference } from '../../src/sharing/differences.ts';
import { formatOf, type Format } from '../ui/format.ts';
import type { Units } from '../ui/units.ts';
import { liveryName } from './livery-name.ts';
import { byPair, slotName } from './names.ts';
import { paintName } from './paint-name.ts';
import { formatSetting } from './settings.ts';

export interface Row {
  label: string;
  cells: { text: string; colour?: string }[];
}

type Sides = [Snapshot | undefined, Snapshot | undefined];
type Of<Kind> = Extract<BuildDifference, { kind: Kind }>;

/** The cell for a build that has no such slot, channel or setting. */
export const LACKING = { text: '–' };

/** Names each slot by the first side that has it. Slots of a pair that say the same make one entry. */
function withNames<Item extends { key: string }>(differences: Item[], sides: Sides, says: (item: Item) => unknown) {
  return sides.flatMap((side, at) => {
    const own = differences.filter(({ key }) => sides.findIndex((other) => other?.at(key)) === at);
    return side ? byPair(own, side, (item) => [item.key, says(item)]) : [];
  });
}

function partRows(differences: Of<'part'>[], sides: Sides): Row[] {
  const named = withNames(differences, sides, ({ first, second }) => [first?.guid, second?.guid]);
  const order = new Map(differences.map((each, at) => [each, at]));
  return named
    .toSorted((one, other) => (order.get(one.item) ?? 0) - (order.get(other.item) ?? 0))
    .map(({ name, item: { key, first, second } }) => ({
      label: key ? name : 'Vehicle',
      cells: [first, second].map((part, at) => (sides[at]?.at(key) ? { text: part?.name ?? 'None' } : LACKING)),
    }));
}

function paintRow({ key, first, second }: Of<'paint'>, sides: Sides): Row {
  const channels = sides.map((side) => side?.vehicle.paints?.find(({ name }) => name === key));
  return {
    label: `Paint: ${(channels.find(Boolean)?.label ?? key).toLowerCase()}`,
    cells: [first, second].map((paint, at) => {
      if (paint) return { text: paintName(paint, channels[at]), colour: paint.colour };
      return channels[at] ? { text: 'As it comes' } : LACKING;
    }),
  };
}

function liveryRow({ first, second }: Of<'livery'>, sides: Sides): Row {
  const names = [first, second].map(liveryName);
  const texts = names[0] === names[1] ? [names[0], `${names[1]}, changed`] : names;
  return { label: 'Livery', cells: texts.map((text = '', at) => (sides[at] ? { text } : LACKING)) };
}

function variableRow({ key, first, second }: Of<'variable'>, sides: Sides, units: Units, format: Format): Row {
  const variables = sides.map((side) => side?.settings.get(key)?.variable);
  return {
    label: variables.find(Boolean)?.label ?? key,
    cells: [first, second].map((value, at) => {
      const variable = variables[at];
      if (!variable || value === undefined) return LACKING;
      return {
        text: 'min' in variable ? formatSetting(Number(value), variable, units, format) : String(value),
      };
    }),
  };
}

function ownedRows(differences: Of<'owned'>[], sides: Sides): Row[] {
  const named = withNames(differences, sides, ({ first, second }) => [first, second]);
  return named.map(({ name, item: { first, second } }) => ({
    label: `Already owned: ${name}`,
    cells: [first, second].map((isOwned) => ({ text: isOwned === undefined ? 'Not marked' : isOwned ? 'Yes' : 'No' })),
  }));
}

/** Names the slot that carries a build, in the build that has that slot. */
function carrierName(scope: string, outermost: Snapshot): string {
  const above = scopeAbove(outermost, scope);
  return slotName(above ? scope.slice(above.length + 1) : scope, buildAt(outermost, above) ?? outermost);
}

export function differenceRows(
  first: Snapshot,
  second: Snapshot,
  units: Units,
  format = formatOf(),
): { title: string; rows: Row[] }[] {
  const byScope = indexBy(differencesBetween(first, second), ({ scope }) => [scope]);
  return [...byScope].flatMap(([scope, differences]) => {
    const sides: Sides = [buildAt(first, scope), buildAt(second, scope)];
    const parts = partRows(
      differences.filter((each) => each.kind === 'part'),
      sides,
    );
    const finish = differences.flatMap((each) => {
      if (each.kind === 'part' || each.kind === 'owned') return [];
      if (each.kind === 'livery') return liveryRow(each, sides);
      return each.kind === 'paint' ? paintRow(each, sides) : variableRow(each, sides, units, format);
    });
    const owned = ownedRows(
      differences.filter((each) => each.kind === 'owned'),
      sides,
    );
    const groups = scope
      ? [{ title: `Carried: ${carrierName(scope, sides[0] ? first : second)}`, rows: [...parts, ...finish, ...owned] }]
      : [
          { title: 'Parts', rows: parts },
          { title: 'Paint and settings', rows: finish },
          { title: 'To pay for', rows: owned },
        ];
    return groups.filter(({ rows }) => rows.length > 0);
  });
}

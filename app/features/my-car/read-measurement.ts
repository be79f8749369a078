/** Reads what a tape or a door sticker says: `12`, `1,5 cm`, `3/4"`, `1 1/4 in` or `2,315 lb`. */
import { normalised } from '../../../src/fitment/sizes/text.ts';
import { US_UNITS, type Units } from '../../ui/units.ts';

const MM_IN = { MM: 1, CM: 10, '"': 1 / US_UNITS.mm[1] };
const LENGTH = /^([+-]?) ?(?:(\d*\.?\d+)|(?:(\d+)[ -])?(\d+)[/⁄](\d+)) ?(MM|CM|")?$/;
const MASS = /^(\d{1,2}[,. ]?\d{3}|\d{1,3}) ?(KG|LBS?)?$/i;

/** Gives millimetres, to a tenth. A number without a unit is in the user's units, and a fraction is in inches. */
export function readLength(text: string, units: Units): number | undefined {
  // A space keeps the whole inches of `1¼` apart from the fraction once that is spelt out.
  const found = LENGTH.exec(normalised(text.replace(/(?<=\d)(?=[¼¾⅛-⅞])/, ' ')));
  if (!found) return undefined;
  const [, sign, decimal, whole = 0, over, under, unit = units === 'us' || under ? '"' : 'MM'] = found;
  const amount = decimal ? Number(decimal) : Number(whole) + Number(over) / Number(under);
  const mm = (sign === '-' ? -amount : amount) * MM_IN[unit as keyof typeof MM_IN];
  return Number.isFinite(mm) ? Math.round(mm * 10) / 10 + 0 : undefined;
}

/** Gives whole kilograms. A number without a unit is in the user's units. */
export function readMass(text: string, units: Units): number | undefined {
  const [, digits, unit = units === 'us' ? 'lb' : 'kg'] = MASS.exec(text.trim()) ?? [];
  if (!digits) return undefined;
  return Math.round(Number(digits.replace(/\D/, '')) / (unit.toLowerCase() === 'kg' ? 1 : US_UNITS.kg[1]));
}

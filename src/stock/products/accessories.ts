/** Reads the figures of spacers and centre rings from their names. */
import type { JsonObject } from '../../catalog/schema.ts';
import { formatBoltPatterns } from '../../fitment/sizes/format.ts';
import { within } from '../../fitment/sizes/text.ts';
import { parseWheelFigures } from '../../fitment/sizes/wheel-size.ts';

export interface Accessory {
  kind: 'spacer' | 'centre-ring';
  specs: JsonObject;
  summary: string;
}

function numbersIn(text: string, pattern: RegExp): number[] {
  return Array.from(text.matchAll(pattern), ([figure]) => Number(figure.replace(',', '.')));
}

function ringIn(text: string): Accessory | string {
  const bores = numbersIn(text, /(?<![\d.,x×])\d{2,3}(?:[.,]\d\d?)?(?!\d)/g).filter((mm) => within(mm, 45, 180));
  const [outerMm, innerMm] = [Math.max(...bores), Math.min(...bores)];
  if (new Set(bores).size !== 2) return 'It is a centre ring, but does not give just its outer and inner diameter.';
  return { kind: 'centre-ring', specs: { outerMm, innerMm }, summary: `${outerMm} to ${innerMm} mm` };
}

function spacerIn(text: string): Accessory | string {
  const thicknesses = new Set(numbersIn(text, /(?<![\d.,x×])\d\d?(?= ?(?:mm|мм))/gi).filter((mm) => within(mm, 2, 50)));
  const [thicknessMm] = thicknesses;
  if (!thicknessMm || thicknesses.size > 1) return 'It is a spacer, but does not give one thickness in millimetres.';
  const { patterns = [] } = parseWheelFigures(text);
  const [hub] = patterns;
  if (!hub || patterns.length > 1) return 'It is a spacer, but does not give one bolt pattern.';
  const specs = { thicknessMm, hubBoltCount: hub.count, hubBoltCircleMm: hub.circleMm };
  return { kind: 'spacer', specs, summary: `${thicknessMm} mm thick · ${formatBoltPatterns(patterns)}` };
}

/** Gives the accessory, or the reason why it cannot be imported. */
export function accessoryIn(kind: Accessory['kind'], text: string): Accessory | string {
  return kind === 'spacer' ? spacerIn(text) : ringIn(text);
}

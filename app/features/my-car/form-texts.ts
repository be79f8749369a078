/** The fields of the form for My car, and how they show a car's parameters. */
import type { Size } from '../../../src/catalog/schema.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { formatBoltPatterns, formatTyreSize, formatWheelSize } from '../../../src/fitment/sizes/format.ts';

export type Axle = 'front' | 'rear';

/** The name of a field or a parameter at an axle. */
export function atAxle<Name extends string>(axle: Axle, name: Name) {
  return (axle === 'front' ? name : `rear${capitalised(name)}`) as Name | `rear${Capitalize<Name>}`;
}

/** The optional figures of each axle. Each field has the name of its parameter. */
export const MEASUREMENTS = ['strutClearanceMm', 'fenderClearanceMm', 'archClearanceMm', 'axleKg'] as const;
export type Measurement = (typeof MEASUREMENTS)[number];

type AxleField = 'wheel' | 'tyre' | Measurement;
export type FieldName = AxleField | `rear${Capitalize<AxleField>}` | 'pattern' | 'bore';
export type Texts = Partial<Record<FieldName, string>>;

function numberIn(size: Size, name: string): number | undefined {
  const value = size[name];
  return typeof value === 'number' ? value : undefined;
}

function axleTexts(size: Size, axle: Axle): Texts {
  const figure = (name: string) => numberIn(size, atAxle(axle, name));
  const texts: Texts = {};
  for (const name of MEASUREMENTS)
    if (figure(name) !== undefined) texts[atAxle(axle, name)] = `${figure(name)} ${name === 'axleKg' ? 'kg' : 'mm'}`;
  const [diameterIn, widthIn, widthMm] = ['diameterIn', 'widthIn', 'tyreWidthMm'].map(figure);
  if (!diameterIn || !widthIn || !widthMm) return texts;
  const [aspect, overallIn, loadIndex] = ['aspect', 'overallIn', 'loadIndex'].map(figure);
  const speedRating = size[atAxle(axle, 'speedRating')]?.toString();
  texts[atAxle(axle, 'wheel')] = formatWheelSize({ diameterIn, widthIn, offsetMm: figure('offsetMm') });
  texts[atAxle(axle, 'tyre')] = formatTyreSize({
    widthMm,
    aspect,
    rimIn: diameterIn,
    overallIn,
    loadIndex,
    speedRating,
  });
  return texts;
}

/** What the fields show for a car's parameters. They are empty for the example, which has none of the user's. */
export function textsOf(size: Size = {}): Texts {
  const [count, circleMm, boreMm] = ['boltCount', 'boltCircleMm', 'boreMm'].map((name) => numberIn(size, name));
  return {
    ...axleTexts(size, 'front'),
    ...axleTexts(size, 'rear'),
    ...(count && circleMm && { pattern: formatBoltPatterns([{ count, circleMm }]) }),
    ...(boreMm && { bore: String(boreMm) }),
  };
}

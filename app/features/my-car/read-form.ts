/** Reads the form for My car into the vehicle's parameters, or says what is wrong with each field. */
import type { Part, Size } from '../../../src/catalog/schema.ts';
import { whyNotResized } from '../../../src/catalog/sizes.ts';
import { parseBore } from '../../../src/fitment/sizes/offset-and-bore.ts';
import { parseBoltPatterns } from '../../../src/fitment/sizes/patterns.ts';
import { aspectOf, parseTyreSize } from '../../../src/fitment/sizes/tyre-size.ts';
import { parseWheelFigures } from '../../../src/fitment/sizes/wheel-size.ts';
import type { Units } from '../../ui/units.ts';
import { atAxle, MEASUREMENTS, type Axle, type FieldName, type Texts } from './form-texts.ts';
import { readLength, readMass } from './read-measurement.ts';

/** A field's values by parameter, or what is wrong with it. */
type Reading = Size | string;

function readWheel(text: string): Reading {
  const { diameterIn, widthIn, offsetMm } = parseWheelFigures(text);
  if (!diameterIn || !widthIn) return 'Type the diameter, width and offset, such as 17×7.5 ET45';
  if (offsetMm === undefined) return `Add the offset, such as ${diameterIn}×${widthIn} ET45`;
  return { diameterIn, widthIn, offsetMm };
}

function readTyre(text: string, wheelIn: number | undefined): Reading {
  const tyre = parseTyreSize(text);
  if (!tyre) return 'Type the size on the tyre, such as 225/45R17';
  const { widthMm, rimIn, overallIn, loadIndex, speedRating } = tyre;
  if (rimIn && wheelIn && rimIn !== wheelIn) return `This tyre is for ${rimIn}″ rims, but the wheel is ${wheelIn}″`;
  return { tyreWidthMm: widthMm, aspect: aspectOf(tyre), overallIn, loadIndex, speedRating };
}

/** The pattern and the bore may also have been typed with the wheel. */
function readHub({ wheel = '', pattern = '', bore = '' }: Texts): [FieldName, Reading][] {
  const withWheel = parseWheelFigures(wheel);
  const [first, second] = pattern.trim() ? parseBoltPatterns(pattern) : (withWheel.patterns ?? []);
  const boreMm = bore.trim() ? parseBore(bore) : withWheel.boreMm;
  const bolts = first && !second && { boltCount: first.count, boltCircleMm: first.circleMm };
  return [
    ['pattern', bolts || 'Type the hub’s one pattern, such as 5×114.3'],
    ['bore', boreMm === undefined && bore.trim() ? 'Type the bore in millimetres, such as 67.1' : { boreMm }],
  ];
}

function readAxle(texts: Texts, axle: Axle, units: Units): [FieldName, Reading][] {
  const typed = (name: 'wheel' | 'tyre' | (typeof MEASUREMENTS)[number]) => texts[atAxle(axle, name)]?.trim() ?? '';
  const readings = MEASUREMENTS.filter(typed).map((name): [FieldName, Reading] => {
    const [read, example] = name === 'axleKg' ? [readMass, '1050 kg or 2315 lb'] : [readLength, '12 mm or 1/2 in'];
    const value = read(typed(name), units);
    return [name, value === undefined ? `Type a figure such as ${example}` : { [name]: value }];
  });
  if (axle === 'front' || typed('wheel') || typed('tyre')) {
    // At the rear, a field that is left empty is the same as at the front.
    const [wheel = '', tyre = ''] = [typed('wheel') || texts.wheel, typed('tyre') || texts.tyre];
    readings.push(['wheel', readWheel(wheel)], ['tyre', readTyre(tyre, parseWheelFigures(wheel).diameterIn)]);
  }
  const named = (size: Size) =>
    Object.fromEntries(Object.entries(size).map(([key, value]) => [atAxle(axle, key), value]));
  return readings.map(([name, reading]) => [
    atAxle(axle, name) as FieldName,
    typeof reading === 'string' ? reading : named(reading),
  ]);
}

/** `size` names every parameter, so that one whose field was emptied is cleared. It is whole only without `faults`. */
export function readForm(texts: Texts, vehicle: Part, units: Units): { size: Size; faults: Texts } {
  const size: Record<string, Size[string]> = Object.fromEntries(
    vehicle.parameters?.map(({ name }) => [name, undefined]) ?? [],
  );
  const faults: Texts = {};
  for (const [field, reading] of [
    ...readAxle(texts, 'front', units),
    ...readHub(texts),
    ...readAxle(texts, 'rear', units),
  ]) {
    const fault = typeof reading === 'string' ? reading : whyNotResized(vehicle, reading);
    if (fault) faults[field] = `${fault}.`;
    else Object.assign(size, reading);
  }
  return { size, faults };
}

/** Reads `info.json` and `info_<config>.json`. */
import { isObject } from '../catalog/parts.ts';
import type { JsonObject } from '../catalog/schema.ts';
import { fromLegacyColour } from './paints.ts';
import { idIn, numberIn, textIn } from './tables.ts';

/** Returns the vehicle's named paints. */
export function namedPaints({ paints, colors }: JsonObject): Map<string, JsonObject> {
  const legacy = Object.entries(isObject(colors) ? colors : {}).map(
    ([name, colour]) => [name, fromLegacyColour(colour)] as const,
  );
  const current = Object.entries(isObject(paints) ? paints : {}).flatMap(([name, paint]) =>
    isObject(paint) ? [[name, paint] as const] : [],
  );
  return new Map([...legacy, ...current]);
}

/** Returns the three paints that an info file names. */
export function defaultPaints(info: JsonObject, named: ReadonlyMap<string, JsonObject>): (JsonObject | undefined)[] {
  return ['', '_2', '_3'].map((suffix, at) =>
    named.get(textIn(info[`defaultPaintName${at + 1}`] ?? info[`default_color${suffix}`]) ?? ''),
  );
}

/** Returns one line with the figures that a configuration's author stored. */
export function summaryOf(info: JsonObject): string {
  const units = Object.entries({ Power: 'PS', Torque: 'Nm', Weight: 'kg' });
  const figures = units.flatMap(([key, unit]) => {
    const value = numberIn(info[key]);
    return value === undefined ? [] : `${Math.round(value)} ${unit}`;
  });
  const words = ['Config Type', 'Drivetrain', 'Transmission'].flatMap((key) => idIn(info[key])?.slice(0, 80) ?? []);
  return [...words, ...figures].join(' · ');
}

/**
 * The references that name a part in a size of its own, such as `x8ic(18,9.5,38)`. Builds store them, so their spelling
 * can never change.
 */
import { LIMITS } from './limits.ts';
import type { Parameter, Part, RangeParameter, Size } from './schema.ts';

type SizeValue = Size[string];

const VALUE = String.raw`(?:-?\d+(?:\.\d+)?|'[^',]+')?`;
const REFERENCE = new RegExp(String.raw`^(.*?\S)\((${VALUE}(?:, ?${VALUE})*)\)$`);
const LONGEST_REFERENCE = 2 * LIMITS.nameLength;

/** Splits a reference into the name of a listed part and its values. An empty place gives `undefined`. */
export function splitReference(reference: string): { name: string; values: SizeValue[] } | undefined {
  if (!reference.endsWith(')') || reference.length > LONGEST_REFERENCE) return undefined;
  const [, name, list] = REFERENCE.exec(reference) ?? [];
  if (!name || !list) return undefined;
  const valueOf = (text: string) => (text.startsWith("'") ? text.slice(1, -1) : text ? Number(text) : undefined);
  return { name, values: list.split(/, ?/).map(valueOf) };
}

/** Returns the guid of the listed part that a reference names, whatever size it gives. */
export function listedGuidOf(reference: string): string {
  return splitReference(reference)?.name ?? reference;
}

export function isRange(parameter: Parameter): parameter is RangeParameter {
  return 'min' in parameter;
}

/** Removes the error of floating-point sums. No step is finer than a thousandth. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** Returns the allowed value that is nearest to a number. */
export function nearestValue({ min, max, step }: RangeParameter, value: number): number {
  const steps = Math.min(Math.max(Math.round((value - min) / step), 0), Math.floor(tidy((max - min) / step)));
  return tidy(min + steps * step);
}

/** Explains to the user why a parameter cannot take a value. */
export function whyNotAllowed(parameter: Parameter, value: unknown): string | undefined {
  const label = parameter.label ?? parameter.name;
  if (value === undefined) return parameter.optional ? undefined : `${label} needs a value`;
  if (!isRange(parameter)) {
    const isChoice = typeof value === 'string' && parameter.choices.includes(value);
    return isChoice ? undefined : `${label} must be one of ${parameter.choices.join(', ')}`;
  }
  const { min, max, step } = parameter;
  const unit = parameter.unit ? ` ${parameter.unit}` : '';
  if (typeof value !== 'number') return `${label} must be a number`;
  if (!(value >= min && value <= max)) return `${label} is ${value}${unit}, but must be from ${min} to ${max}${unit}`;
  if (nearestValue(parameter, value) === tidy(value)) return undefined;
  return `${label} is ${value}${unit}, but goes in steps of ${step}${unit}`;
}

/** Returns the values of a part's parameters. */
export function sizeOfPart({ size, parameters = [], specs = {} }: Part): Size {
  const defaultOf = ({ name, optional }: Parameter) => (optional ? undefined : (specs[name] as SizeValue));
  return size ?? Object.fromEntries(parameters.map((parameter) => [parameter.name, defaultOf(parameter)]));
}

/** Spells a reference. It leaves out the last values where they are those of `defaults`. */
export function spellReference(
  guid: string,
  values: readonly SizeValue[],
  defaults: readonly SizeValue[] = [],
): string {
  const given = values.slice(0, values.findLastIndex((value, at) => value !== defaults[at]) + 1);
  const spell = (value: SizeValue) =>
    typeof value === 'string' ? `'${value}'` : value === undefined ? '' : tidy(value);
  return given.length === 0 ? guid : `${guid}(${given.map(spell).join()})`;
}

/** Explains to the user why a part cannot take some new values. */
export function whyNotResized({ name, parameters = [] }: Part, changes: Size): string | undefined {
  const faults = Object.entries(changes).map(([key, value]) => {
    const parameter = parameters.find((other) => other.name === key);
    if (parameter) return whyNotAllowed(parameter, value);
    const names = parameters.map((other) => other.name).join(', ') || 'none';
    return `${name} has no parameter '${key}'. Its parameters are: ${names}`;
  });
  return faults.find(Boolean);
}

/**
 * Returns a reference to a part with some of its parameters changed. `undefined` clears an optional one. The catalog
 * does not find a reference whose values are not allowed. Names that are not parameters of the part are ignored.
 *
 * @example
 * assembly.fill('wheel_fl', sizedReference(wheel, { widthIn: 9.5, offsetMm: 38 }));
 */
export function sizedReference(part: Part, changes: Size): string {
  const { parameters = [], guid, sizeOf = guid } = part;
  const size = { ...sizeOfPart(part), ...changes };
  return spellReference(
    sizeOf,
    parameters.map(({ name }) => size[name]),
  );
}

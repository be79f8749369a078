/** Converts a part's `variables` table to a catalog's sliders. */
import { LIMITS } from '../catalog/limits.ts';
import type { Json, JsonObject, RangeVariable } from '../catalog/schema.ts';
import { isName, wordsIn } from './slots.ts';
import { Substitution } from './substitution.ts';
import { isTable, readTable, textIn, type Row } from './tables.ts';

/** A catalog's variable name must be an identifier without the `$`. Any other name is encoded as character codes. */
export function variableNameOf(name: string): string {
  if (/^\$(?!__)[A-Za-z_]\w*$/.test(name)) return name.slice(1);
  return `__${Array.from(name, (letter) => letter.codePointAt(0)).join('_')}`;
}

export function jbeamNameOf(name: string): string {
  return /^__\d/.test(name) ? String.fromCodePoint(...name.slice(2).split('_').map(Number)) : `$${name}`;
}

function sliderOf(row: Row, valueOf: (key: string) => number | undefined): RangeVariable | undefined {
  const written = textIn(row.get('name'));
  const name = written && variableNameOf(written);
  const [fallback, min, max] = ['default', 'min', 'max'].map(valueOf);
  if (!isName(name) || row.get('type') !== 'range') return undefined;
  if (fallback === undefined || min === undefined || max === undefined) return undefined;

  const unit = wordsIn(row.get('unit'));
  const [low, high] = [valueOf('minDis') ?? (unit ? min : -100), valueOf('maxDis') ?? (unit ? max : 100)];
  const shownStep = valueOf('stepDis') ?? (unit ? (high - low) / 100 : 1);
  const step = Math.abs((shownStep * (max - min)) / (high - low));
  const place = wordsIn(row.get('subCategory')) ?? /\.([^.]+)$/.exec(textIn(row.get('category')) ?? '')?.[1];
  const title = wordsIn(row.get('title')) ?? written;
  return {
    name,
    label: (place ? `${title} (${place})` : title)?.slice(0, LIMITS.textLength),
    unit: unit ?? '%',
    min,
    max,
    default: fallback,
    ...(step > 0 && step < Infinity && { step: Number(step.toPrecision(12)) }),
    ...((low !== min || high !== max) && min !== max && { shown: [low, high] }),
    ...(row.get('hidden') === true && { hidden: true }),
  };
}

/** An expression in a row reads the defaults of the rows before it. */
export function readSliders(body: JsonObject): RangeVariable[] {
  const sliders = new Map<string, RangeVariable>();
  const defaults = (name: string) => sliders.get(variableNameOf(name))?.default;
  for (const row of isTable(body.variables) ? readTable(body.variables, { owner: undefined }) : []) {
    const substitution = new Substitution(defaults);
    const slider = sliderOf(row, (key) => {
      const value: Json | undefined = substitution.of(row.get(key) ?? null);
      return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
    });
    if (slider) sliders.set(slider.name, slider);
  }
  return [...sliders.values()].slice(0, LIMITS.listLength - 1);
}

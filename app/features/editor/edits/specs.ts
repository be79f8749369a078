/** Parses and formats the values that the user types for specs. */
import type { Json, JsonObject } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import { EditError, unlessEmpty } from './edit.ts';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function numberIn(typed: string): number | undefined {
  const text = typed.trim().replace('−', '-');
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
    throw new EditError(`${text} could mean ${text.replace(',', '')} or ${text.replace(',', '.')}. Type one of those.`);
  const value = Number(text.replace(',', '.'));
  return NUMBER.test(text.replace(',', '.')) && Number.isFinite(value) ? value : undefined;
}

/** Parses a number with a decimal point or comma. Empty text gives `undefined`. */
export function readNumber(typed: string): number | undefined {
  const value = numberIn(typed);
  if (value === undefined && typed.trim()) throw new EditError(`“${typed}” is not a number. Type one such as 114.3.`);
  return value;
}

export function readList(typed: string): string[] | undefined {
  return unlessEmpty([...new Set(typed.split(/[,;]/).flatMap((item) => item.trim() || []))]);
}

/** Parses a link, and adds "https://" if the user has left it out. */
export function readLink(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const link = /^[\w-]+(\.[\w-]+)+(?=[/?#]|$)/.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\//i.test(link) || !URL.canParse(link))
    throw new EditError('Give a web address, such as https://shop.example/wheel.');
  return link.replaceAll(' ', '%20');
}

/** Parses text as a number, a boolean, or a JSON array or object. Anything else stays text. */
export function readSpec(typed: string): Json {
  const text = typed.trim();
  if (!/^([[{"]|true$|false$)/.test(text)) return numberIn(text) ?? text;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

export function writeSpec(value: Json | undefined): string {
  const isPlain =
    typeof value === 'string' && !/^[[{"]|^(true|false)$/.test(value) && !NUMBER.test(value.replace(',', '.'));
  return isPlain ? value : (JSON.stringify(value) ?? '');
}

/** Rules read a spec as `part.name`, so "Load kg" becomes `loadKg`. */
export function specName(typed: string): string {
  const [first, ...others] = typed.normalize('NFD').replaceAll(/\p{M}/gu, '').match(/\w+/g) ?? [];
  if (!first || /^\d/.test(first)) throw new EditError('Start the name with a letter from A to Z, as in “loadKg”.');
  return first.charAt(0).toLowerCase() + first.slice(1) + others.map(capitalised).join('');
}

export function specOf({ specs = {} }: { specs?: JsonObject }, name: string): Json | undefined {
  return Object.hasOwn(specs, name) ? specs[name] : undefined;
}

/** The fields that set a spec of a part or slot, or for `undefined` remove it. */
export function withSpec(name: string, value: Json | undefined) {
  return ({ specs }: { specs?: JsonObject }) => {
    const entries = new Map(Object.entries(specs ?? {}));
    if (value === undefined) entries.delete(name);
    else entries.set(name, value);
    return { specs: unlessEmpty(Object.fromEntries(entries)) };
  };
}

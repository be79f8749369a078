/** Checks the parameters of a catalog's parts, and what follows from them. */
import { BUILT_INS } from '../expression/functions.ts';
import { nodesOf, parseExpression, parseTemplate } from '../expression/parser.ts';
import { ExpressionError, orOnError } from '../expression/value.ts';
import { placeOf, type Problem } from './problems.ts';
import type { CatalogJson, Part } from './schema.ts';
import { isRange, sizeOfPart, whyNotAllowed } from './sizes.ts';

type Fault = [path: (string | number)[], message: string];

const GIVEN_NAMES = ['part', 'listed', 'tables'];

function* parameterFaults(part: Part): Iterable<Fault> {
  const { parameters = [], sized = {}, slots = [] } = part;
  const size = sizeOfPart(part);
  if (parameters.length === 0 && part.family) return yield [['family'], `the catalog has no family "${part.family}"`];
  if (parameters.length === 0) yield [['sized'], 'it needs `parameters`'];
  for (const [at, parameter] of parameters.entries()) {
    const { name } = parameter;
    // The listed size is allowed as it is, even between two steps.
    const fault = !(isRange(parameter) && typeof size[name] === 'number') && whyNotAllowed(parameter, size[name]);
    if (parameters.findIndex((other) => other.name === name) < at)
      yield [['parameters', at, 'name'], `two parameters are named "${name}"`];
    else if (isRange(parameter) && parameter.min > parameter.max)
      yield [['parameters', at, 'min'], 'it is above `max`'];
    else if (fault) yield [['specs', name], `this spec is the default of a parameter. ${fault}`];
  }
  const slotNames = new Set(slots.map(({ name }) => name));
  for (const name of Object.keys(sized.slots ?? {}))
    if (!slotNames.has(name)) yield [['sized', 'slots', name], 'the part has no slot of this name'];
}

/** Many parts share their expressions, so each text is parsed once. */
class SizedExpressions {
  readonly #namesRead = new Map<string, string[] | ExpressionError>();

  *faultsOf({ sized = {} }: Part): Iterable<Fault> {
    const known = new Set(GIVEN_NAMES);
    for (const [name, text] of Object.entries(sized.values ?? {})) {
      yield* this.#faults(['values', name], text, known);
      if (known.has(name)) yield [['sized', 'values', name], `"${name}" has a meaning already; choose another name`];
      known.add(name);
    }
    for (const [name, text] of Object.entries(sized.specs ?? {})) yield* this.#faults(['specs', name], text, known);
    for (const field of ['price', 'massKg'] as const) yield* this.#faults([field], sized[field], known);
    for (const [axis, text] of sized.scale?.entries() ?? []) yield* this.#faults(['scale', axis], text, known);
    for (const field of ['name', 'summary', 'sku'] as const) yield* this.#faults([field], sized[field], known, true);
    for (const [name, slot] of Object.entries(sized.slots ?? {})) {
      yield* this.#faults(['slots', name, 'default'], slot.default, known);
      yield* this.#faults(['slots', name, 'summary'], slot.summary, known, true);
      for (const [spec, text] of Object.entries(slot.specs ?? {}))
        yield* this.#faults(['slots', name, 'specs', spec], text, known);
    }
  }

  *#faults(path: Fault[0], text: unknown, known: Set<string>, isTemplate = false): Iterable<Fault> {
    if (typeof text !== 'string') return;
    const key = `${isTemplate} ${text}`;
    const read =
      this.#namesRead.get(key) ??
      orOnError<string[] | ExpressionError>(
        () => namesIn(text, isTemplate),
        (error) => error,
      );
    this.#namesRead.set(key, read);
    if (read instanceof ExpressionError)
      return yield [['sized', ...path], `${read.message} (character ${read.position})`];
    const unknown = read.find((name) => !known.has(name));
    if (unknown) yield [['sized', ...path], `"${unknown}" is not a function, or one of ${[...known].join(', ')}`];
  }
}

function namesIn(text: string, isTemplate: boolean): string[] {
  const expressions = isTemplate ? parseTemplate(text) : [parseExpression(text)];
  return expressions
    .flatMap((piece) => (typeof piece === 'string' ? [] : nodesOf(piece)))
    .flatMap((node) => (node.type === 'variable' ? `$${node.name}` : node.type === 'name' ? node.name : []))
    .filter((name) => !BUILT_INS.has(name));
}

export function checkSizes(source: CatalogJson, parts: Part[]): Problem[] {
  const expressions = new SizedExpressions();
  return parts.flatMap((part, at) =>
    (part.parameters ?? part.sized ?? part.family)
      ? [...parameterFaults(part), ...expressions.faultsOf(part)].map(([path, message]) => ({
          place: placeOf(source, ['parts', at, ...path]),
          message,
        }))
      : [],
  );
}

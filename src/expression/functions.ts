import {
  describe,
  ExpressionError,
  index,
  isList,
  isTruthy,
  joinTexts,
  toNumber,
  toText,
  type Callable,
  type Value,
} from './value.ts';

/** Wraps a numeric function. It gets as many arguments as it declares, or all of them if it declares none. */
function numeric(calculate: (...numbers: number[]) => number): Callable {
  return (...values) => {
    const count = calculate.length || Math.max(1, values.length);
    const numbers: number[] = [];
    for (let at = 0; at < count; at++) numbers.push(toNumber(values[at]));
    return calculate(...numbers);
  };
}

function listOf(value: Value): readonly Value[] {
  if (!isList(value)) throw new ExpressionError(`expected a list, found ${describe(value)}`);
  return value;
}

const clamp = (x: number, low: number, high: number) => Math.min(Math.max(x, low), high);
const onUnitRange = (curve: (x: number) => number) => numeric((x) => curve(clamp(x, 0, 1)));

function pick(selector: Value, ...choices: Value[]): Value {
  const place =
    typeof selector === 'boolean' ? (selector ? 1 : 2) : typeof selector === 'number' ? Math.floor(selector) : 0;
  const picked = choices[place - 1];
  return isTruthy(picked) ? picked : choices.at(-1);
}

function smoothMinimum(first: Value, second: Value, width: Value = 0.1): number {
  const [a, b, k] = [toNumber(first), toNumber(second), toNumber(width)];
  const blend = clamp(0.5 + (0.5 * (b - a)) / k, 0, 1);
  return b + (a - b) * blend - k * blend * (1 - blend);
}

const FROM_MATH = 'abs acos asin atan atan2 ceil cos cosh exp floor log log10 pow sign sin sinh sqrt tan tanh'.split(
  ' ',
);

/**
 * The built-in functions and constants. There is no `random`, because the same build must always give the same vehicle.
 */
export const BUILT_INS = new Map<string, Value>([
  ...FROM_MATH.map((name): [string, Value] => [name, numeric(Reflect.get(Math, name))]),
  ...Object.entries({
    pi: Math.PI,
    huge: Infinity,
    min: numeric((...numbers) => Math.min(...numbers)),
    max: numeric((...numbers) => Math.max(...numbers)),
    rad: numeric((degrees) => (degrees * Math.PI) / 180),
    deg: numeric((radians) => (radians * 180) / Math.PI),
    fmod: numeric((a, b) => a % b),
    modf: numeric(Math.trunc),
    frexp: numeric((x) => x && x / 2 ** (Math.floor(Math.log2(Math.abs(x))) + 1)),
    ldexp: numeric((mantissa, power) => mantissa * 2 ** power),
    round: numeric((x) => Math.floor(x + 0.5)),
    square: numeric((x) => x * x),
    clamp: numeric(clamp),
    smoothstep: onUnitRange((x) => x * x * (3 - 2 * x)),
    smootherstep: onUnitRange((x) => x ** 3 * (x * (6 * x - 15) + 10)),
    smoothmin: smoothMinimum,
    vec3: (x = 0, y = 0, z = 0) => ({ x: toNumber(x), y: toNumber(y), z: toNumber(z) }),
    quat: (x = 0, y = 0, z = 0, w = 1) => ({ x: toNumber(x), y: toNumber(y), z: toNumber(z), w: toNumber(w) }),
    case: pick,
    print: (value) => value,
    concat: (list, separator = '') => joinTexts(listOf(list).map(toText), toText(separator)),
    joinEach: (rows, keys, separator = '') =>
      listOf(rows).map((row) =>
        joinTexts(
          listOf(keys).map((key) => toText(index(row, key))),
          toText(separator),
        ),
      ),
    contains: (list, item) => listOf(list).includes(item),
  } satisfies Record<string, Value>),
]);

/** What a build stores of its livery. `src/livery` says what that means, and `docs/reference/liveries.md` documents both. */
import * as z from 'zod/mini';
import { problemsOf } from '../catalog/problems.ts';
import { paint, type Paint } from '../catalog/schema.ts';

export const LIVERY_LIMITS = { layers: 200, pictures: 8, textLength: 40, mm: 100_000 };

export const LAYER_KINDS = ['stripe', 'split', 'shape', 'number', 'text', 'picture'] as const;
export const SIDES = ['left', 'right', 'top', 'front', 'rear'] as const;
export type Side = (typeof SIDES)[number];

/** A graphic that is projected on the paint from one side of the vehicle. */
export interface Layer extends Readonly<Paint> {
  /** Unique within the livery, so that two people's edits can be merged. */
  readonly id: string;
  readonly kind: (typeof LAYER_KINDS)[number];
  /** Which stripe, shape, plate or lettering it is. */
  readonly style?: string;
  readonly text?: string;
  /** The SHA-256 of an uploaded picture's bytes, in hex. */
  readonly picture?: string;
  readonly side: Side;
  /** Its centre in millimetres from the vehicle's origin: to the right and up, for someone who faces that side. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In degrees, anticlockwise. */
  readonly turn: number;
  readonly isFlipped?: boolean;
  readonly isHidden?: boolean;
  /** Whether it runs right through the vehicle, and so over the surfaces that do not face its side. */
  readonly wraps?: boolean;
}

export interface Livery {
  /** A ready-made livery with its colours and its number, such as `sprint(f4f4f0,111214,27)`. It lies under the layers. */
  readonly design?: string;
  /** From the bottom to the top. */
  readonly layers?: readonly Layer[];
}

export function picturesIn(layers: readonly Layer[] = []): string[] {
  return [...new Set(layers.flatMap(({ picture }) => picture ?? []))];
}

/** What `picturesOf` reads of a build. */
interface Liveried {
  readonly livery?: Livery;
  readonly carried: Readonly<Record<string, Liveried>>;
}

/** Lists the hashes of the pictures that a build and the builds that it carries name, each once. */
export function picturesOf({ livery, carried }: Liveried): string[] {
  return [...new Set([...picturesIn(livery?.layers), ...Object.values(carried).flatMap(picturesOf)])];
}

const word = z.string().check(z.minLength(1), z.maxLength(100));
const place = z.number().check(z.gte(-LIVERY_LIMITS.mm), z.lte(LIVERY_LIMITS.mm));
const size = place.check(z.gte(1));
const flag = z.optional(z.boolean());

const layer = z.object({
  id: word,
  kind: z.enum(LAYER_KINDS),
  style: z.optional(word),
  text: z.optional(z.string().check(z.maxLength(LIVERY_LIMITS.textLength))),
  picture: z.optional(z.string().check(z.regex(/^[\da-f]{64}$/, 'a picture is named by its SHA-256 in hex'))),
  side: z.enum(SIDES),
  x: place,
  y: place,
  width: size,
  height: size,
  turn: place,
  ...paint.shape,
  isFlipped: flag,
  isHidden: flag,
  wraps: flag,
});

const layers = z.pipe(
  z.array(z.unknown()).check(z.maxLength(LIVERY_LIMITS.layers)),
  z.array(layer).check(
    z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'layers with different ids'),
    z.refine(
      (all) => picturesIn(all).length <= LIVERY_LIMITS.pictures,
      `at most ${LIVERY_LIMITS.pictures} different pictures`,
    ),
  ),
);

/** Leaves out what is empty, so that a livery with nothing in it is no livery. */
export function tidyLivery({ design, layers: all }: Livery): Livery | undefined {
  return design || all?.length ? { ...(design && { design }), ...(all?.length && { layers: all }) } : undefined;
}

export const liverySchema = z.optional(
  z.pipe(
    z.object({ design: z.optional(word), layers: z.optional(layers) }),
    z.transform((given) => tidyLivery(given)),
  ),
);

export function whyNoLivery(given: unknown, issues: z.core.$ZodIssue[]): string {
  const [problem] = problemsOf(given, issues);
  return `The livery is not valid at ${problem?.place}: ${problem?.message}`;
}

const LAYER_FIELDS = Object.keys(layer.shape) as (keyof Layer)[];

export function sameLayer(first: Layer, second: Layer | undefined): boolean {
  return first === second || LAYER_FIELDS.every((field) => first[field] === second?.[field]);
}

export function sameLivery(first: Livery = {}, second: Livery = {}): boolean {
  const [ours = [], theirs = []] = [first.layers, second.layers];
  return (
    first.design === second.design &&
    ours.length === theirs.length &&
    ours.every((each, at) => sameLayer(each, theirs[at]))
  );
}

const byId = ({ layers: all = [] }: Livery) => new Map(all.map((each) => [each.id, each]));

/**
 * Applies the changes from `base` to `wanted` to `current`, layer by layer and field by field. A layer that either has
 * removed stays removed. The order is `wanted`'s if that has changed it.
 */
export function mergeLiveries(base: Livery = {}, wanted: Livery = {}, current: Livery = {}): Livery | undefined {
  const [before, ours, theirs] = [byId(base), byId(wanted), byId(current)];
  const shared = (one: typeof ours, other: typeof ours) => [...one.keys()].filter((id) => other.has(id)).join();
  const [leading, following] = shared(before, ours) === shared(ours, before) ? [theirs, ours] : [ours, theirs];
  const order = [...leading.keys()];
  // A layer that only one of them has goes under the next layer that it lay under there, or else on top.
  let above = order.length;
  for (const id of [...following.keys()].toReversed()) {
    if (leading.has(id)) above = order.indexOf(id);
    else order.splice(above, 0, id);
  }
  const merged = order.flatMap((id) => {
    const [was, asked, now] = [before.get(id), ours.get(id), theirs.get(id)];
    if (!was) return asked ?? now ?? [];
    if (!asked || !now) return [];
    const changed = LAYER_FIELDS.filter((field) => asked[field] !== was[field]);
    return { ...now, ...Object.fromEntries(changed.map((field) => [field, asked[field]])) };
  });
  return tidyLivery({ design: wanted.design === base.design ? current.design : wanted.design, layers: merged });
}

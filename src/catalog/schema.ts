import * as z from 'zod/mini';
import { circuitsSchema } from './circuits.ts';
import { LIMITS } from './limits.ts';
import { link } from './linkage.ts';

const name = z.string().check(z.minLength(1), z.maxLength(LIMITS.nameLength));
const text = z.string().check(z.maxLength(LIMITS.textLength));
const names = z.array(name).check(z.maxLength(LIMITS.listLength));
const someNames = names.check(z.minLength(1));
const webLink = text.check(
  z.regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\/\S+$/, 'a link starts with http:// or https:// and has no spaces'),
);
const vector = z.tuple([z.number(), z.number(), z.number()]);

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

/** The schema of each dictionary's values, which zod cannot see. */
export const dictionaryValues = new WeakMap<object, z.ZodMiniType>();

/** Validates a JSON object without copying it. `z.record` would drop a key named `__proto__`. */
export function dictionary<Value>(value: z.ZodMiniType<Value>) {
  const schema = z.custom<Record<string, Value>>().check((context) => {
    const input: unknown = context.value;
    if (typeof input !== 'object' || input === null || Array.isArray(input)) {
      context.issues.push({ code: 'invalid_type', expected: 'object', input });
      return;
    }
    for (const [key, entry] of Object.entries(input)) {
      for (const issue of value.safeParse(entry).error?.issues ?? []) {
        context.issues.push({ ...issue, path: [key, ...issue.path], input: undefined });
      }
    }
  });
  dictionaryValues.set(schema, value);
  return schema;
}

const data = dictionary(z.custom<Json>());
const expression = text;
const quantity = z.union([z.number(), expression]);
const quantities = z.tuple([quantity, quantity, quantity]);

/** A glTF node: its name as the file has it, or its index in the file's `nodes` where names repeat or are missing. */
const node = z.union([name, z.int().check(z.gte(0))]);
const someNodes = z.array(node).check(z.maxLength(LIMITS.slotsOfPart));

/** Selects the nodes that a part draws. They keep their transforms from the file, including their ancestors'. */
const nodes = z.object({
  /** Draws only these nodes and their descendants. A name selects every node that has it. */
  only: z.optional(someNodes),
  /** Leaves out these nodes and their descendants, which can still be mounts. Of `only` and `omit`, the nearer wins. */
  omit: z.optional(someNodes),
  /** Removes this node's position, rotation and mirroring from the model. A mount on the same node restores them. */
  origin: z.optional(node),
});

export const METRES_IN = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 } as const;
export const AXES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;

/**
 * Transforms the model into the part's space, in the order of these fields. It moves the model and the mounts on its
 * nodes, but no other mounts.
 */
const transform = z.object({
  /** The point of the model, in its own units and axes, that becomes the part's origin. */
  pivot: z.optional(vector),
  units: z.optional(z.enum(['m', 'cm', 'mm', 'in', 'ft'])),
  /** The model's axes that become +Y and +Z. Without `forward` it is +z, or -y where z is up. */
  up: z.optional(z.enum(AXES)),
  forward: z.optional(z.enum(AXES)),
  /** Scale, rotation and position then align the model, in metres and degrees. A negative scale mirrors it. */
  scale: z.optional(vector),
  rotation: z.optional(vector),
  position: z.optional(vector),
});

const mount = z.object({
  /** A node of the parent part's model. The rest of the mount is relative to this node, but ignores its scale. */
  node: z.optional(node),
  position: z.optional(quantities),
  /** Degrees about X, Y and Z. A part turns about Z first and X last. */
  rotation: z.optional(quantities),
  scale: z.optional(quantities),
  /** Reflects the whole mount, and the part on it, across the parent's X = 0 plane. */
  mirror: z.optional(z.boolean()),
});

const slot = z.object({
  name: name.check(z.regex(/^(?!\.\.?$)[^/]+$/, 'a slot name holds no "/" and is not "." or ".."')),
  kind: z.union([name, someNames]),
  deny: z.optional(names),
  /** A part must have all of these tags. */
  tags: z.optional(names),
  default: z.optional(text),
  /** An expression that names a better default, from the slot's own part and its ancestors. Else `default` holds. */
  defaultBy: z.optional(expression),
  /** What the default was before it was first changed, or `""` for nothing. Builds made then still get that part. */
  firstDefault: z.optional(text),
  required: z.optional(z.boolean()),
  label: z.optional(text),
  /** One line about the slot, such as its bolt pattern. */
  summary: z.optional(text),
  category: z.optional(text),
  /** Slots of one part that share a group change together, and show as one row with this label. */
  group: z.optional(text),
  mount: z.optional(mount),
  specs: z.optional(data),
  /** Injected into the table rows of the part in this slot, and of its descendants. */
  options: z.optional(data),
  /** Slots whose parts hide this one, as `../hood` or `/hood`. They open or fade while it is selected. */
  coveredBy: z.optional(names),
  /** The covers stay as they are while the slot is selected, because its part is judged by where it puts them. */
  keepsCover: z.optional(z.boolean()),
  /** How the part in this slot swings open, in the part's own space. */
  hinge: z.optional(z.object({ pivot: vector, axis: vector, degrees: z.number() })),
  /** The direction from the part to the camera while the slot is selected, in the vehicle's space. */
  view: z.optional(vector),
  /** Where the marker of the empty slot is, in the slot's own space. */
  marker: z.optional(vector),
});

const variableBase = {
  /** Expressions read the variable as `$name`. */
  name: name.check(z.regex(/^[A-Za-z_]\w*$/, 'a variable name is letters, digits and "_", and starts with no digit')),
  label: z.optional(text),
  /** The variable has a value, but the app shows no control for it. */
  hidden: z.optional(z.boolean()),
};

const variable = z.discriminatedUnion('type', [
  z.object({
    ...variableBase,
    type: z.optional(z.literal('range')),
    unit: z.optional(text),
    min: z.number(),
    max: z.number(),
    step: z.optional(z.number().check(z.positive())),
    default: z.number(),
    /** The values to display for `min` and `max`, if they differ from the stored values. */
    shown: z.optional(z.tuple([z.number(), z.number()])),
    /** The value is the opacity, in percent, of the glTF material of this name. */
    opacityOf: z.optional(name),
  }),
  z.object({
    ...variableBase,
    type: z.literal('choice'),
    choices: someNames,
    default: name,
    /** The choices name material variants (KHR_materials_variants), which apply to every model that has them. */
    variants: z.optional(z.boolean()),
  }),
  z.object({
    ...variableBase,
    type: z.literal('text'),
    maxLength: z.number().check(z.positive(), z.maximum(LIMITS.nameLength)),
    default: text,
    /** The text is written across the flat faces that have the glTF material of this name. */
    material: z.optional(name),
  }),
]);

export const FINISHES = ['gloss', 'metallic', 'pearl', 'satin', 'matte'] as const;
const colour = z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, 'a colour is written as #rrggbb'));
export const paint = z.object({ colour, finish: z.enum(FINISHES) });

const paintChannel = z.object({
  name,
  label: z.optional(text),
  /** Names of the glTF materials that take this paint, in any part of the vehicle. */
  materials: someNames,
  default: z.optional(paint),
  /** What the default was before it was first changed, or `false` for none. Builds made then still get that paint. */
  firstDefault: z.optional(z.union([paint, z.literal(false)])),
  /** Another channel, whose paint applies until the user chooses. Without it or a default, the model keeps its look. */
  follows: z.optional(name),
  /** The finishes on offer. By default all are offered. With an empty list, the material keeps its own finish. */
  finishes: z.optional(z.array(z.enum(FINISHES))),
  /** Whether a livery lies on these materials. By default it does, unless the channel is named for wheels, glass or the like. */
  livery: z.optional(z.boolean()),
  swatches: z.optional(z.array(z.extend(paint, { name: text })).check(z.maxLength(LIMITS.listLength))),
});

const rule = z.object({
  id: name,
  /** The kinds of part that the rule checks. A rule that is declared on a part checks that part. */
  for: z.optional(someNames),
  /** A short heading for the rule's findings. */
  title: z.optional(text),
  /** A mount rule reads the part and its ancestors, and decides what is built. A build rule reads anything. */
  stage: z.optional(z.enum(['mount', 'build'])),
  when: z.optional(expression),
  /** Names a figure that the rule needs and the parts lack, if there is one. The rule is then not checked. */
  unknown: z.optional(expression),
  require: expression,
  severity: z.enum(['block', 'caution', 'note']),
  /** Shown when `require` is false. Expressions go in braces. */
  message: text,
  /** Shown when `require` is true. If several rules pass, the one with the smallest `margin` is shown. */
  pass: z.optional(text),
  margin: z.optional(expression),
});
const rules = z.array(rule).check(z.maxLength(LIMITS.rules));

const preset = z.object({
  name: text,
  summary: z.optional(text),
  picture: z.optional(name),
  config: z.optional(dictionary(z.union([name, z.literal(false)]))),
  vars: z.optional(dictionary(z.union([z.number(), text]))),
  paints: z.optional(dictionary(paint)),
});

const generated = z.object({
  kind: z.enum(['wheel', 'tyre']),
  /** The name of a built-in wheel design or tyre tread, such as `Twin5` or `Sport`. */
  design: name,
  /** The name of a wheel finish, such as `Bronze`. Without one, the wheel takes the vehicle's wheel paint. */
  finish: z.optional(name),
  /** Draws the part's `model`, scaled to the size in its specs, so that one file serves every size of a design. */
  scaled: z.optional(z.boolean()),
  /** `model` was made from the design, so a close-up may generate a finer one in its place. */
  closeUp: z.optional(z.boolean()),
  /** The design only resembles the real product, and the app says so. */
  likeness: z.optional(z.boolean()),
});

const parameterBase = {
  /** The spec that the parameter sets. The part's own value of it is the default. */
  name: variableBase.name,
  label: z.optional(text),
  /** The parameter has no default. If a size leaves it out, the spec is unknown unless `sized` works it out. */
  optional: z.optional(z.boolean()),
};

const parameter = z.union([
  z.object({
    ...parameterBase,
    unit: z.optional(text),
    min: z.number(),
    max: z.number(),
    /** Every value is `min` plus a whole number of steps. */
    step: z.number().check(z.gte(0.001)),
    /** The distance between the usual values, counted from `min`, if that is more than a step. */
    increment: z.optional(z.number().check(z.positive())),
  }),
  z.object({
    ...parameterBase,
    choices: z
      .array(name.check(z.regex(/^[^',]+$/, 'a choice holds no comma and no apostrophe')))
      .check(z.minLength(1), z.maxLength(LIMITS.listLength)),
  }),
]);

const sizedSlot = z.object({
  /** An expression that gives the reference of the slot's default, or nil for none. */
  default: z.optional(expression),
  /** A text with expressions in braces. */
  summary: z.optional(text),
  /** Expressions for specs of the slot. One that gives nil leaves its spec unknown. */
  specs: z.optional(dictionary(expression)),
});

/** What follows from a part's parameters. The expressions read `part`, `listed`, `tables` and the names in `values`. */
const sized = z.object({
  /** Named expressions for the fields below. Each may read those before it. */
  values: z.optional(dictionary(expression)),
  /** Expressions for further specs, worked out in order. One that gives nil leaves its spec unknown. */
  specs: z.optional(dictionary(expression)),
  /** The name, the summary and the SKU are texts with expressions in braces. */
  name: z.optional(text),
  summary: z.optional(text),
  sku: z.optional(text),
  price: z.optional(expression),
  massKg: z.optional(expression),
  /** Maps the name of one of the part's slots to the fields of it that follow. */
  slots: z.optional(dictionary(sizedSlot)),
  /** Stretches the model along X, Y and Z. */
  scale: z.optional(quantities),
});

const parameters = z.array(parameter).check(z.minLength(1), z.maxLength(LIMITS.parameters));

const family = z.object({ parameters, sized: z.optional(sized) });

const part = z.object({
  identity: name,
  guid: z.optional(name),
  name: z.optional(text),
  /** One line of key specs, for the part's card. */
  summary: z.optional(text),
  /** Parts of one design, which differ in size or finish, share a card with this name. */
  design: z.optional(name),
  /** The part is not offered as a choice. It can still be a default, and builds that name it still open. */
  unlisted: z.optional(z.boolean()),
  fits: someNames,
  tags: z.optional(names),
  model: z.optional(name),
  /** A more detailed copy of `model`, with the same nodes and space, which replaces it when the camera is near. */
  fineModel: z.optional(name),
  /** Draws a wheel or a tyre from the part's specs, if it has no model or is chosen in another size. */
  generated: z.optional(generated),
  nodes: z.optional(nodes),
  /** Maps the name of a node of the model to an expression. The node and its descendants are drawn only while it holds. */
  shownIf: z.optional(dictionary(expression)),
  /** Maps the name of a node of the model to how it moves with other slots, as a suspension arm does with its hub. */
  linkage: z.optional(
    dictionary(link).check(
      z.refine(
        (links) => Object.keys(links ?? {}).length <= LIMITS.listLength,
        `a linkage has at most ${LIMITS.listLength} nodes`,
      ),
    ),
  ),
  transform: z.optional(transform),
  /** Adds the slots that the model's nodes declare in their `extras`, when the app or `check` opens the catalog. */
  slotsFromModel: z.optional(z.boolean()),
  picture: z.optional(name),
  price: z.optional(z.number()),
  sku: z.optional(name),
  /** The part's page in a shop. */
  link: z.optional(webLink),
  /** What the shop's cart calls the part: its variant ID in Shopify, or its product or variation ID in WooCommerce. */
  cartId: z.optional(z.union([name, z.int().check(z.positive())])),
  /** The shop no longer sells the part. It is not offered, but builds that have it still open. */
  discontinued: z.optional(z.boolean()),
  /** How many pieces the SKU holds, where it is sold only as a pair or a set. `price` is still that of one piece. */
  setOf: z.optional(z.int().check(z.gte(1), z.lte(LIMITS.listLength))),
  /** The part comes from the catalog that this one extends. It is set when the two are joined. */
  inherited: z.optional(z.boolean()),
  massKg: z.optional(z.number()),
  specs: z.optional(data),
  /** The part is made in any size within these ranges. A reference such as `guid(18,9.5)` gives their values in order. */
  parameters: z.optional(parameters),
  /** How the part's other fields follow from its parameters. */
  sized: z.optional(sized),
  /** Takes `parameters` and `sized` from one of the catalog's `families`. The part's own `sized.values` come first. */
  family: z.optional(name),
  sections: z.optional(data),
  slots: z.optional(z.array(slot).check(z.maxLength(LIMITS.slotsOfPart))),
  variables: z.optional(z.array(variable).check(z.maxLength(LIMITS.listLength))),
  /** Identities or tags. Each must be on some other part of the build. */
  needs: z.optional(names),
  /** Identities or tags. None may be on another part of the build. */
  conflicts: z.optional(names),
  rules: z.optional(rules),
  /** Makes each role a socket that follows the named bone. `poses` names animations of the model. */
  humanoid: z.optional(z.object({ roles: dictionary(name), poses: z.optional(names) })),
  /** The part keeps a build of its own wherever it is fitted, as every vehicle does. */
  independent: z.optional(z.boolean()),
  /** Where the part stands when it is the root. */
  stance: z.optional(mount),
  paints: z.optional(z.array(paintChannel).check(z.maxLength(LIMITS.listLength))),
  presets: z.optional(z.array(preset).check(z.maxLength(LIMITS.listLength))),
  /** Where a camera sits for the view from inside, in the part's own space. */
  cabin: z.optional(z.object({ eye: vector, target: vector })),
});

export const PLATFORMS = ['shopify', 'woocommerce', 'other'] as const;
/** It leaves out every character that would start another recipient or a header in a `mailto:` link. */
export const EMAIL_ADDRESS = /^[^\s@<>(),;:"?&%#\\]+@[^\s@<>(),;:"?&%#/\\]+$/;

const shop = z.object({
  /** Decides how the cart is filled. A shop on another platform needs a `cartLink`, or else offers only quotes. */
  platform: z.optional(z.enum(PLATFORMS)),
  /** The shop's home page. */
  url: z.optional(webLink),
  /** A link that fills the cart, with `{items}` for all of them, or with `{sku}` or `{id}` and `{quantity}` for one. */
  cartLink: z.optional(webLink),
  /** How one item is written in `{items}`. The default is `{sku}:{quantity}`. */
  cartItem: z.optional(name),
  /** What stands between two items in `{items}`. The default is a comma. */
  cartSeparator: z.optional(name),
  /** The name at the head of a quote. The default is the catalog's. */
  name: z.optional(name),
  /** Where customers send their requests for a quote. */
  email: z.optional(name.check(z.regex(EMAIL_ADDRESS, 'an email address is written as name@shop.example'))),
  /** The postal address, telephone number and whatever else a quote shows under the shop's name. */
  contact: z.optional(text),
  /** The rate of tax that a new quote starts with. */
  taxPercent: z.optional(z.number().check(z.gte(0), z.lte(100))),
  /** The parts' prices include the tax, so a quote shows its share and does not add it. */
  pricesIncludeTax: z.optional(z.boolean()),
});

export const LARGEST_RADIUS_PX = 20;

const brand = z.object({
  /** Stands in the top bar and the page's title, in place of Coachwork. */
  name: z.optional(name),
  /** A picture for the top bar. */
  logo: z.optional(text),
  /** Replaces `logo` in the dark theme. */
  darkLogo: z.optional(text),
  /** The picture in the browser's tab. The default is `logo`. */
  favicon: z.optional(text),
  /** The colour of links, selections and main buttons. It is made darker or lighter where it has too little contrast. */
  accent: z.optional(z.string().check(z.regex(/^#([0-9A-Fa-f]{3}){1,2}$/, 'a colour is written as #rrggbb'))),
  /** The name of a font that the visitor's device or the shop's page has. */
  font: z.optional(name),
  /** A WOFF2, WOFF, TrueType or OpenType file. It comes before `font`. */
  fontFile: z.optional(text),
  /** The radius of a button's corners, in pixels. Other corners follow in proportion. */
  radius: z.optional(z.number().check(z.gte(0), z.lte(LARGEST_RADIUS_PX))),
});

export const partSchema = part;

/** Quick tests for the commonest schemas of a part's fields. Each passes only what its schema does. */
export const QUICK_TESTS = new Map<unknown, (value: unknown) => boolean>([
  [name, (value) => typeof value === 'string' && value.length > 0 && value.length <= LIMITS.nameLength],
  [text, (value) => typeof value === 'string' && value.length <= LIMITS.textLength],
  [data, (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
]);

const chunk = z.object({
  /** The URL of a JSON file with `parts`, and perhaps with `shared` values. */
  file: name,
  /** The kinds of its parts. The chunk loads when a slot of one of these kinds is opened. */
  fits: someNames,
  /** The least and the greatest guid in it. Without them, it loads for every guid that is not known yet. */
  first: z.optional(name),
  last: z.optional(name),
});

export const catalogSchema = z.object({
  /** The URL of this schema, for text editors. */
  $schema: z.optional(text),
  format: z.literal([1, 2]),
  id: name,
  name: z.optional(text),
  currency: z.optional(z.string().check(z.regex(/^[A-Z]{3}$/, 'a currency is three capital letters, such as USD'))),
  /** The URL of a catalog that this one builds on, or `coachwork:garage` for the built-in garage. */
  extends: z.optional(text.check(z.minLength(1))),
  /** The kinds for which only this catalog's parts are offered, and not those of the catalog that it extends. */
  replaces: z.optional(names),
  /** The ids of other catalogs whose builds open in this one. Those that it extends are added. */
  baseIds: z.optional(names),
  /** Further files of parts, which load when they are needed. */
  chunks: z.optional(z.array(chunk).check(z.maxLength(LIMITS.chunks))),
  /** The shop that sells the parts. */
  shop: z.optional(shop),
  /** The shop's look. */
  brand: z.optional(brand),
  /** Named expressions that rules and mounts share. */
  values: z.optional(dictionary(expression)),
  /** Named lookup tables and constants. */
  tables: z.optional(data),
  /** The circuits that a lap time is worked out on. `lapS` is the time on the first. */
  circuits: z.optional(circuitsSchema),
  rules: z.optional(rules),
  /** Named sets of `parameters` and `sized` that parts share. */
  families: z.optional(dictionary(family)),
  parts: z.array(part).check(z.maxLength(LIMITS.parts)),
});

export type CatalogJson = z.infer<typeof catalogSchema>;
export type PartJson = z.infer<typeof part>;
export type Part = PartJson & {
  guid: string;
  name: string;
  /** For a part that the catalog has made in a size of its own, the guid of the listed part. */
  sizeOf?: string;
  /** For such a part, the values that its reference gives to the parameters. */
  size?: Size;
};
export type Family = z.infer<typeof family>;
export type Parameter = z.infer<typeof parameter>;
export type RangeParameter = Extract<Parameter, { min: number }>;
/** Maps a parameter's name to its value. */
export type Size = Readonly<Record<string, number | string | undefined>>;
export type Brand = z.infer<typeof brand>;
export type Shop = z.infer<typeof shop>;
export type Chunk = z.infer<typeof chunk>;
export type Slot = z.infer<typeof slot>;
export type NodeReference = z.infer<typeof node>;
export type Transform = z.infer<typeof transform>;
export type Axis = (typeof AXES)[number];
export type Mount = z.infer<typeof mount>;
export type Rule = z.infer<typeof rule>;
export type Severity = Rule['severity'];
export type Variable = z.infer<typeof variable>;
export type RangeVariable = Extract<Variable, { min: number }>;
export type Preset = z.infer<typeof preset>;
export type Paint = z.infer<typeof paint>;
export type Finish = Paint['finish'];
export type PaintChannel = z.infer<typeof paintChannel>;
export type Vector = z.infer<typeof vector>;

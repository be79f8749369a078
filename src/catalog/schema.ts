import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { circuitsSchema } from './circuits.ts';
import {
  data,
  dictionary,
  expression,
  name,
  names,
  quantities,
  someNames,
  text,
  variableName,
  vector,
  webLink,
} from './field-schemas.ts';
import { link } from './linkage.ts';
import { generated, node, nodes, transform, type AXES } from './model-schema.ts';
import { brand, shop } from './shop-schema.ts';
import { family, parameters, sized, type parameter } from './size-schema.ts';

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
  /** The least that the view shows across, in metres, while this slot or one under it is selected. */
  viewSpan: z.optional(z.number().check(z.positive())),
  /** Where the marker of the empty slot is, in the slot's own space. */
  marker: z.optional(vector),
});

const variableBase = {
  /** Expressions read the variable as `$name`. */
  name: variableName,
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

export const partSchema = part;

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
export type { Json, JsonObject } from './field-schemas.ts';

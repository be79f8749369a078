/** The schemas of the fields that describe a shop and its look. */
import * as z from 'zod/mini';
import { name, text, webLink } from './field-schemas.ts';

export const PLATFORMS = ['shopify', 'woocommerce', 'other'] as const;
/** It leaves out every character that would start another recipient or a header in a `mailto:` link. */
export const EMAIL_ADDRESS = /^[^\s@<>(),;:"?&%#\\]+@[^\s@<>(),;:"?&%#/\\]+$/;

export const shop = z.object({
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

export const brand = z.object({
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

/** All that an import takes from a stock list, with the labels that the page shows. No other column is read. */
export const FIELDS = {
  sku: 'SKU',
  name: 'Name',
  price: 'Price',
  size: 'Size',
  diameter: 'Diameter',
  width: 'Width',
  offset: 'Offset',
  pattern: 'Bolt pattern',
  bore: 'Centre bore',
  brand: 'Brand',
  model: 'Model',
  finish: 'Finish',
  stock: 'Stock',
  picture: 'Picture',
  link: 'Product page',
  cartId: 'Cart ID',
  salePrice: 'Sale price',
  currency: 'Currency',
  boltCount: 'Number of bolts',
  pattern2: 'Second bolt pattern',
  backspace: 'Backspacing',
  load: 'Load rating',
  weight: 'Weight',
  aspect: 'Tyre aspect ratio',
  loadIndex: 'Tyre load index',
  speedRating: 'Tyre speed rating',
  type: 'Type or season',
  tags: 'Tags',
  description: 'Description',
  likeness: 'Likeness',
} as const;

export type Field = keyof typeof FIELDS;

export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

/** The header of each field's column. With `null`, the field is left out although a column seems to hold it. */
export type Mapping = Partial<Record<Field, string | null>>;

/** The text of one product, by field. */
export type Values = Partial<Record<Field, string>>;

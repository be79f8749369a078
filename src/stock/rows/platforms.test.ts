import { describe, expect, it } from 'vitest';
import { textFilesOf } from '../catalog-files.ts';
import { csv, csvOf, imported } from '../fixtures/lists.ts';

const SHOP = { shop: { url: 'shop.example/' } };

describe('Shopify', () => {
  const HUB = 'Nabe (product.metafields.custom.hub)';
  const DEALER = 'Preis (product.metafields.custom.dealer_tier_1_price)';
  const OLD = [
    'Handle',
    'Title',
    'Body (HTML)',
    'Vendor',
    'Tags',
    'Option1 Name',
    'Option1 Value',
    'Option2 Name',
    'Option2 Value',
    'Variant SKU',
    'Variant Grams',
    'Variant Inventory Qty',
    'Variant Price',
    'Variant Compare At Price',
    'Image Src',
    'Variant Image',
    'Variant Packed Width',
    HUB,
    DEALER,
    'Cost per item',
    'Status',
  ];
  const NEW = [
    'URL handle',
    'Title',
    'Description',
    'Vendor',
    'Tags',
    'Option1 name',
    'Option1 value',
    'Option2 name',
    'Option2 value',
    'SKU',
    'Weight value (grams)',
    'Inventory quantity',
    'Price',
    'Compare-at price',
    'Product image URL',
    'Variant image URL',
    ...OLD.slice(16),
  ];
  const ROWS = [
    [
      'arc',
      'Arc',
      '<p>A mesh wheel.</p>',
      'Norr',
      'Cast, offset--12, 5x114.3',
      'Size',
      '18 x 8.5',
      'Finish',
      'Matte Bronze',
      "'007",
      '11300.0',
      4,
      '249.00',
      299,
      'https://cdn.example/1.jpg',
      '',
      12,
      "'73.1",
      "'171.17",
      131.13,
      'active',
    ],
    [
      'arc',
      '',
      '',
      '',
      '',
      '',
      '19 x 9',
      '',
      'Silver',
      'ARC-19',
      '0.0',
      0,
      '279.00',
      '',
      'https://cdn.example/2.jpg',
      'https://cdn.example/silver.jpg',
      12,
      '',
      '',
      131.13,
      '',
    ],
    ['arc', '', '', '', '', '', '', '', '', '', '', '', '', '', 'https://cdn.example/3.jpg'],
    ['new', 'New', '', '', '', 'Size', '20x9', '', '', 'N-20', '', '', 300, '', '', '', '', '', '', '', 'draft'],
    ['new', '', '', '', '', '', '21x9', '', '', 'N-21', '', '', 300],
    [
      'big',
      'Big',
      '<ul><li>20x8.5</li><li>22x9.5 ET30</li><li>15mm lip</li></ul>',
      '',
      '',
      'Size',
      '22"',
      '',
      '',
      'B-22',
      '',
      '',
      400,
    ],
    ['one', 'One 17x7 ET40', '', '', '', 'Title', 'Default Title', '', '', 'O-17', '', '', 99],
  ];

  it.each([[OLD], [NEW]])('carries what a product says down to its variants', async (headers) => {
    const result = await imported(csv([headers, ...ROWS]), SHOP);
    expect(result.parts).toMatchObject([
      {
        sku: '007',
        name: 'Arc – 18 x 8.5 / Matte Bronze',
        design: 'Arc',
        price: 249,
        massKg: 11.3,
        picture: 'https://cdn.example/1.jpg',
        link: 'https://shop.example/products/arc',
        generated: { design: 'Mesh', finish: 'Bronze', likeness: true },
        specs: { diameterIn: 18, widthIn: 8.5, offsetMm: -12, boltCircleMm: 114.3, boreMm: 73.1, inStock: true },
      },
      {
        design: 'Arc',
        picture: 'https://cdn.example/silver.jpg',
        specs: { widthIn: 9, brand: 'Norr', inStock: false },
      },
      { sku: 'B-22', specs: { diameterIn: 22, widthIn: 9.5, offsetMm: 30 } },
      { name: 'One 17x7 ET40' },
    ]);
    expect(result.skipped).toEqual([
      { row: 4, reason: 'It is a further picture of a product.' },
      { row: 5, reason: 'The product is a draft.' },
      { row: 6, reason: 'The product is a draft.' },
    ]);
    expect(result.catalog.shop).toMatchObject({ platform: 'shopify', url: 'https://shop.example' });
    expect(result.notes).toContain('has no variant IDs');
    expect([...textFilesOf(result).values(), JSON.stringify(result.report)].join()).not.toMatch(
      /131\.13|171\.17|dealer|Cost/,
    );
  });

  it('takes the IDs for the cart from products.json, alone or with the CSV', async () => {
    const variants = [
      {
        id: 44_556_677_889_900,
        option1: '18 x 8.5',
        sku: '007',
        price: '249.00',
        available: true,
        featured_image: null,
      },
    ];
    const json = JSON.stringify({
      products: [
        { handle: 'arc', title: 'Arc', tags: ['Cast', 'ET35'], options: [{ name: 'Größe' }], variants, images: [] },
      ],
    });
    expect((await imported({ 'products.json': json }, SHOP)).parts).toMatchObject([
      {
        cartId: '44556677889900',
        link: 'https://shop.example/products/arc?variant=44556677889900',
        specs: { offsetMm: 35, inStock: true },
      },
    ]);
    const both = await imported({ 'a.csv': csv([OLD, ROWS[0]]), 'products.json': json.replace(',"ET35"', '') });
    expect(both.parts).toMatchObject([{ cartId: '44556677889900', specs: { boreMm: 73.1 } }]);
    expect(both.skipped).toEqual([
      { file: 'products.json', row: 1, reason: 'It has the SKU of row 2 of a.csv, and was merged into it.' },
    ]);
  });
});

describe('WooCommerce', () => {
  const attributes = [1, 2, 3].flatMap((n) =>
    ['name', 'value(s)', 'visible', 'global'].map((end) => `Attribute ${n} ${end}`),
  );
  const HEADERS = [
    ...'ID|Type|SKU|GTIN, UPC, EAN, or ISBN|Name|Published|Is featured?|Visibility in catalog|Short description|Description|Date sale price starts|Date sale price ends|Tax status|Tax class|In stock?|Stock|Low stock amount|Backorders allowed?|Sold individually?|Weight (kg)|Length (cm)|Width (cm)|Height (cm)|Allow customer reviews?|Purchase note|Sale price|Regular price|Categories|Tags|Shipping class|Images|Download limit|Download expiry days|Parent|Grouped products|Upsells|Cross-sells|External URL|Button text|Position|Cost of goods'.split(
      '|',
    ),
    ...attributes,
  ];
  const row = (ID, Type, fields, ...pairs) => ({
    ID,
    Type,
    Published: 1,
    'Visibility in catalog': 'visible',
    'Tax status': 'taxable',
    'In stock?': 1,
    'Width (cm)': 12,
    'Allow customer reviews?': 0,
    'Cost of goods': '77,77',
    ...fields,
    ...Object.fromEntries(
      pairs.flatMap(([name, value], at) => [
        [`Attribute ${at + 1} name`, name],
        [`Attribute ${at + 1} value(s)`, value],
      ]),
    ),
  });
  const file = csvOf(HEADERS, [
    row(
      9,
      'variation',
      { Name: 'Nord - 18', Parent: 'id:10', 'Regular price': '199,90', 'Sale price': '179,90' },
      ['Einpresstiefe', "'-12"],
      ['Breite', '8\\,5'],
      ['Zoll', '18'],
    ),
    row(
      10,
      'variable',
      { Name: 'Nord', SKU: 'NORD', Images: 'https://shop.example/a.jpg, https://shop.example/b.jpg' },
      ['Zoll', '18, 19'],
      ['Lochkreis', '5x112, 5x114\\,3'],
      ['Breite', '8\\,5, 9'],
    ),
    row(
      11,
      'variation',
      {
        Name: 'Nord - 19',
        SKU: 'N19',
        Parent: 'NORD',
        'In stock?': 'backorder',
        'Regular price': '219,90',
        'Sale price': '9',
        'Date sale price ends': '2020-01-31 23:59:59',
      },
      ['Zoll', '19'],
      ['Breite', '9'],
    ),
    row(12, 'simple', { Name: 'Old 17x7', Published: "'-1" }),
    row(13, 'simple', { Name: 'Grip 225/45 R17 94W', SKU: 'G', 'Regular price': '89' }),
  ]);
  const translated = file.replace(
    /.*/,
    csv([
      HEADERS.map((header, at) =>
        header.replace(/[a-z]+/gi, () => `ყ${'აბგდევზთიკ'[at % 10]}${'აბგდევ'[Math.floor(at / 10)]}`),
      ),
    ]),
  );

  it.each([
    ['English', file],
    ['a language that it has no words of', translated],
  ])('reads an export in %s', async (_, text) => {
    const result = await imported(text, SHOP);
    const patterns = [
      { count: 5, circleMm: 112 },
      { count: 5, circleMm: 114.3 },
    ];
    expect(result.parts).toMatchObject([
      {
        cartId: '9',
        design: 'Nord',
        price: 179.9,
        picture: 'https://shop.example/a.jpg',
        link: 'https://shop.example/?p=10',
        specs: { diameterIn: 18, widthIn: 8.5, offsetMm: -12, patterns, inStock: true },
      },
      { cartId: '11', sku: 'N19', price: 219.9, specs: { diameterIn: 19, widthIn: 9, inStock: false } },
      { cartId: '13', fits: ['tyre'], specs: { widthMm: 225, aspect: 45, rimIn: 17, loadIndex: 94, speedRating: 'W' } },
    ]);
    expect(result.skipped.map(({ row: number }) => number)).toEqual([3, 5]);
    expect([result.catalog.shop.platform, result.warnings]).toEqual(['woocommerce', []]);
    expect(JSON.stringify(result.catalog)).not.toMatch(/77[.,]77/);
  });
});

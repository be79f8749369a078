import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { csv, encoded, imported, xlsx } from '../fixtures/lists.ts';
import { readSheets } from './read-sheets.ts';

const ROWS = [
  ['SKU', 'Name', 'Price'],
  ['A1', 'Étoile 8,5Jx19 ET35', '219,90'],
  ['A2', 'Trail 17" 17x9, bronze', '1.219,00'],
];
const brief = ({ parts }) => parts.map(({ sku, name, price }) => [sku, name, price]);
const EXPECTED = [
  ['A1', ROWS[1][1], 219.9],
  ['A2', ROWS[2][1], 1219],
];

describe('a text file', () => {
  it.each([
    ['commas', csv(ROWS)],
    ['semicolons', csv(ROWS, ';')],
    ['tabs', csv(ROWS, '\t')],
    ['bars', csv(ROWS, '|')],
    ["Excel's hint", `sep=;\r\n${csv(ROWS, ';')}`],
    ['a title with commas', `Stock list, May, 2026\n\n${csv(ROWS, ';')}`],
    ['mixed line ends', csv(ROWS, ';').replace('\r\n', '\r')],
    ['a byte order mark', `\uFEFF${csv(ROWS)}`],
    ['Windows-1252', encoded(csv(ROWS, ';'), 'latin1')],
    ['UTF-16', Buffer.from(`\uFEFF${csv(ROWS, '\t')}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(csv(ROWS, '\t'), 'utf16le')],
  ])('is read with %s', async (_, file) => {
    expect(brief(await imported(file))).toEqual(EXPECTED);
  });

  it.each([
    ['windows-1251', 'Артикул;Наименование;Цена, руб.', 'Диск Луч 6,5х16 ЕТ45', 'RUB'],
    ['windows-1251', 'SKU;Name;Price RUB', 'Комплект дисков 16x6.5 ET45', 'RUB'],
    ['windows-1250', 'Kód;Název;Cena Kč;Šířka', 'Hvězda 6,5x16 ET45', 'CZK'],
    ['shift_jis', '品番;商品名;価格(円)', 'ホイール 16×6.5J ET45', 'JPY'],
  ])('is known to be in %s by its words', async (encoding, header, name, currency) => {
    const { parts, tables, catalog, notes } = await imported(encoded(`${header}\nA1;${name};4500\n`, encoding));
    expect(parts).toMatchObject([{ name, price: 4500, specs: { diameterIn: 16, widthIn: 6.5, offsetMm: 45 } }]);
    expect([tables[0].encoding, catalog.currency]).toEqual([encoding, currency]);
    expect(notes).toContain(`was read as ${encoding}`);
  });

  it('is read in the encoding that the user chooses', async () => {
    const file = encoded('SKU,Name\nA1,Луч 16x7', 'koi8-r');
    expect((await imported(file)).parts[0].name).not.toContain('Луч');
    expect((await imported(file, { encoding: 'koi8-r' })).parts[0].name).toBe('Луч 16x7');
  });

  it('has the row numbers of a spreadsheet, whatever its cells hold', async () => {
    const { skipped, rows } = await imported('Title\n\nSKU,Name\nA1,"Two\nlines 18x8"\n\n,\nA2,Valve\nSKU,Name\n');
    expect([rows, skipped.map(({ row }) => row)]).toEqual([3, [7, 8]]);
    expect(skipped[1].reason).toBe('It repeats the header.');
  });

  it('loses no row to a stray quotation mark', async () => {
    const { parts } = await imported('SKU,Name,Price\nA1,"Big" one 18x8,1\nA2,"Open 19x8,2\nA3,Plain 20x8,3\n');
    expect(parts.map(({ price }) => price)).toEqual([1, 2, 3]);
  });

  it('skips a row whose cells have shifted, since its cost would be read as its price', async () => {
    const { parts, skipped } = await imported('SKU,Name,Cost,Price\nA1,Star 18x8,50,100\nA2,Star 19x8, black,60,120\n');
    expect(parts).toHaveLength(1);
    expect(skipped).toEqual([{ row: 3, reason: expect.stringContaining('5 cells where the header has 4') }]);
  });
});

describe('a workbook', () => {
  it('gives its visible sheets, with numbers as Excel shows them', async () => {
    const padded = { xml: '<c r="@" s="1"><v>7</v></c>' };
    const wheels = [['Price list'], [], ['SKU', 'Diameter', 'Width', 'Price'], [padded, 18, 8.5, 199.999], ['Steel']];
    const tyres = [
      ['SKU', 'Name', 'Price'],
      ['T1', '225/45R17', 0.1 + 80.2],
    ];
    const book = xlsx(
      {
        Wheels: wheels,
        Old: [
          ['SKU', 'Name'],
          ['X', '15x6'],
        ],
        Tyres: tyres,
      },
      ['Old'],
    );
    const { parts, skipped, notes } = await imported({ 'stock.xlsx': book });
    expect(parts.map(({ sku, price }) => [sku, price])).toEqual([
      ['00007', 199.999],
      ['T1', 80.3],
    ]);
    expect(skipped).toMatchObject([{ file: 'stock.xlsx, Wheels', row: 5 }]);
    expect(notes).toContain('"Old" of stock.xlsx is hidden');
  });
});

it.each([
  ['a.csv', '\n , \n', 'a.csv is empty.'],
  ['a.csv', '<!doctype html>', 'is a web page or XML'],
  ['a.csv', Uint8Array.of(0x89, 0x50, 0, 0, 1), 'is not text'],
  ['a.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'Save it as XLSX or CSV'],
  ['a.xlsx', xlsx({ A: ROWS }).subarray(0, 300), 'is damaged or cut short'],
  ['a.xlsx', zipSync({ 'a.xml': strToU8('<a/>') }), 'not an Excel workbook'],
  ['a.xlsx', xlsx({ A: [[{ xml: '<c r="ZZ900000"><v>1</v></c>' }]] }), 'a cell at ZZ900000, which is too far out'],
  ['a.json', '{"products": [{,', 'is not valid JSON at'],
  ['a.json', '{"products": []}', 'has no products'],
  ['a.csv', `SKU,Name\n${'1,a\n'.repeat(100_001)}`, 'over 100,000 rows'],
  ['a.csv', `${'a,'.repeat(1001)}\n1,2`, 'over 1,000 columns'],
])('refuses bad file %#, and says why', async (name, contents, message) => {
  await expect(imported({ [name]: contents })).rejects.toThrow(message);
});

it('refuses over 100 MB before it reads a byte', async () => {
  const file = { path: 'a.csv', size: 100 * 2 ** 20 + 1, read: () => expect.unreachable() };
  await expect(readSheets([file])).rejects.toThrow('a.csv is 101 MB; the limit is 100 MB.');
});

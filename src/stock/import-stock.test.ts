import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { openLayers } from '../catalog/layers.ts';
import { garage, source } from '../garage/fixtures/garage.ts';
import { textFilesOf } from './catalog-files.ts';
import { defaultTyreFor } from './default-tyre.ts';
import { csv, imported } from './fixtures/lists.ts';
import { parseAmount } from './text/numbers.ts';

const published = (result) => [...textFilesOf(result).values()].join();

async function opened({ catalog }) {
  const { json } = await openLayers(catalog, async () => ({ file: new Blob([JSON.stringify(source)]) }));
  return parseCatalog(json);
}

describe('columns', () => {
  it.each([
    'Part #;Item Description;Wheel Diameter;Rim Width (in);Offset (mm);Bolt Pattern;Hub Bore;Colour;Qty;Dealer Price;Unit Price inc VAT',
    'Art.-Nr.;Bezeichnung;Zoll;Felgenbreite;ET;Lochkreis;Mittenloch;Farbe;Bestand;EK netto;VK brutto',
    "Réf.;Désignation;Diamètre;Largeur;Déport;Entraxe;Alésage;Couleur;Quantité;Prix d'achat;Prix TTC",
    'Código;Nombre;Diámetro;Ancho;ET;Anclaje;Buje;Acabado;Existencias;Precio de coste;PVP',
    'Indeks;Nazwa;Średnica;Szerokość;Osadzenie;Rozstaw śrub;Otwór centrujący;Kolor;Ilość;Cena zakupu;Cena brutto',
    'Артикул;Название;Диаметр;Ширина;Вылет;PCD;DIA;Цвет;Остаток;Цена закупки;Цена',
    '品番;商品名;インチ;リム幅;インセット;PCD;ハブ径;カラー;在庫;仕入価格;価格',
  ])('are known by the headers %s', async (headers) => {
    const result = await imported(`${headers}\nA1;Nova;18;8,5;-12;5x114,3;73,1;Black;4;111,11;249,50\n`);
    expect(result.parts).toMatchObject([{ sku: 'A1', name: 'Nova', price: 249.5 }]);
    expect(result.parts[0].specs).toEqual({
      diameterIn: 18,
      widthIn: 8.5,
      offsetMm: -12,
      boltCount: 5,
      boltCircleMm: 114.3,
      boreMm: 73.1,
      finish: 'Black',
      inStock: true,
    });
    expect(published(result)).not.toContain(headers.split(';')[9]);
  });

  it('are known by their cells in an unknown language, or with no header, but a price never is', async () => {
    const rows = 'AB-1,Nova 18x8 ET35,5x112,111,249\nAB-2,Nova 19x8 ET40,5x120,112,259\n';
    for (const file of [`კოდი,სახელი,ბურღვა,ხარჯი,ფასი\n${rows}`, rows]) {
      const { parts, notes, rows: count } = await imported(file);
      expect([count, parts[1].price]).toEqual([2, undefined]);
      expect(parts[1]).toMatchObject({ sku: 'AB-2', name: 'Nova 19x8 ET40', specs: { boltCircleMm: 120 } });
      expect(notes).toContain('Choose the price column yourself');
      expect((await imported(file, { mappings: [{ price: 'E' }] })).parts[1].price).toBe(259);
    }
  });

  it('are known as diameters and widths by their figures, if nothing else gives a size', async () => {
    const { parts } = await imported('კოდი;ა;ბ;გ\nAB-1;4;18;8,5\nAB-2;12;19;9\n');
    expect(parts.map(({ summary }) => summary)).toEqual(['18×8.5', '19×9']);
  });

  it('never give a price that stands under a heading for the trade, and tell of sizes that they pass over', async () => {
    const { parts, notes } = await imported(',,,Dealer,Retail\nSKU,Size,Rear,Price,Price\nA,18x8,18x9,111,249\n');
    expect(parts[0].price).toBe(249);
    expect(notes).toContain('also has sizes in "Rear"');
  });

  it('never give a cost, and give a trade price only if the user chooses it', async () => {
    const file = 'SKU,Name,Cost,Wholesale price\nA1,Nova 18x8,111.11,155.55\nA2,Valve,1.11,1.55\n';
    const guessed = await imported(file);
    expect(published(guessed) + JSON.stringify(guessed.report)).not.toMatch(/1\.11|\.55/);
    expect(guessed.notes).toContain('"Wholesale price" looks like a price for the trade');
    expect((await imported(file, { mappings: [{ price: 'Wholesale price' }] })).parts[0].price).toBe(155.55);
    for (const field of ['price', 'name'])
      await expect(imported(file, { mappings: [{ [field]: 'Cost' }] })).rejects.toThrow('what the shop pays');
  });

  it('are joined across a stock sheet and a master sheet by the SKU', async () => {
    const { parts, rows, skipped } = await imported({
      'stock.csv': 'Part #,Wheel,Bolt,Offset,Hub,Finish,Total\nX-1,20x9,6x135/5.5,#N/A,106.1,Bronze,8\n',
      'master.csv':
        ' ,Wheel_Name,Brand,MSRP,Backspace,Load Rating LBs\nX-1,Ridge,Norr,"$1,299.00",5.71,2500\nX-2,Gone,Norr,1,,\n',
    });
    expect(parts).toMatchObject([
      { name: 'Ridge', price: 1299, specs: { diameterIn: 20, boltCount: 6, loadKg: 1134, inStock: true } },
    ]);
    expect([rows, skipped.length]).toEqual([3, 2]);
  });
});

describe('a row', () => {
  const HEADER = 'SKU,Name,Size,Lugs,PCD,Offset,Backspace,Bore,Price\n';

  it('leaves unknown what a feed writes as 0, 999 or BLANK, but not an offset of 0', async () => {
    const { parts, warnings } = await imported(
      `${HEADER}A,,22X11,0,BLANK,0,0,999.00,0.00\nB,,17x9,6,139.7,,4.5,0,10\n`,
    );
    expect(parts.map(({ specs, price }) => [specs, price])).toEqual([
      [{ diameterIn: 22, widthIn: 11, offsetMm: 0 }, undefined],
      [{ diameterIn: 17, widthIn: 9, offsetMm: -13, boltCount: 6, boltCircleMm: 139.7 }, 10],
    ]);
    expect(warnings).toEqual([{ row: 2, message: 'It has no price.' }]);
  });

  it('says where its places disagree, and what it cannot read', async () => {
    const { parts, warnings } = await imported(`${HEADER}A,Nova 18x9 ET20,18x8,,,,,,1\nB,Nova,18x8,,five,,,,call\n`);
    expect(parts[0].specs).toEqual({ diameterIn: 18, widthIn: 8 });
    expect(warnings.map(({ row, message }) => `${row}: ${message}`)).toEqual([
      '2: The width is 8 in its size, but 9 in its name. The first was used.',
      '3: The bolt pattern "five" could not be read, so it is left unknown.',
      '3: "call" is not a price, so it has none.',
    ]);
  });

  it('is read in the spellings of a marketplace', async () => {
    const { parts, warnings } = await imported(
      'Title;PCD;DIA\nNova 19x8.5 / 19x9.5;100.00x5,114.30x5;73,1 мм.\nArc R18 9j 5*112 (D129);;\n',
    );
    expect(parts.map(({ summary, specs }) => [summary, specs.boreMm])).toEqual([
      ['19×8.5 · 5×100/114.3', 73.1],
      ['18×9 · 5×112', undefined],
    ]);
    expect(warnings).toEqual([{ row: 2, message: 'It names several sizes, of which 19×8.5 was used.' }]);
  });

  it('is a tyre by its columns or its name', async () => {
    const { parts } = await imported(
      'Name,Width,Profile,Diameter,Load index,Speed,Season\nA,205,55,R16,107/105,T,Winter\nB 35x12.50R17,12.5,,17,121,Q,\nC 175 R16C,,,,,,\nD tyre 25x8-12,,,,,,\n',
    );
    expect(parts.map(({ summary, generated }) => [summary, generated.design])).toEqual([
      ['205/55R16 107T', 'Winter'],
      ['35×12.50R17 121Q', 'AllTerrain'],
      ['175R16', 'Touring'],
      ['25×8.00R12', 'AllTerrain'],
    ]);
  });

  it('is an accessory only on request, and never a wheel for naming a size', async () => {
    const file =
      'Name,Price\nInner tube 175/70R13,5\nWheel spacer 20mm 5x112,40\n"Hub ring 73.1-66.1, set of 4",12\nNova 18x8 with centre cap,99\n';
    expect((await imported(file)).parts.map(({ fits }) => fits[0])).toEqual(['wheel']);
    const asked = await imported(file, { accessories: true });
    expect(asked.parts.slice(0, 2)).toMatchObject([
      { fits: ['spacer'], specs: { thicknessMm: 20, hubBoltCircleMm: 112 } },
      { fits: ['centre-ring'], price: 3, setOf: 4, specs: { outerMm: 73.1, innerMm: 66.1 } },
    ]);
    await opened(asked);
  });

  it('keeps its text as text, and only links to the web', async () => {
    const file = csv([
      ['SKU', 'Name', 'Brand', 'URL', 'Image'],
      ['__proto__', '<b>{x}</b>\u001B 18x8', 'constructor', 'javascript:alert(1)', 'file:///a.png'],
      ['a(1) é', '18x9', '', 'https://shop.example/a b', '//cdn.example/a.png'],
    ]);
    const result = await imported(file);
    expect(result.parts.map(({ name, link, picture }) => [name, link, picture])).toEqual([
      ['<b>{x}</b> 18x8', undefined, undefined],
      ['18x9', 'https://shop.example/a%20b', 'https://cdn.example/a.png'],
    ]);
    const catalog = await opened(result);
    expect(result.parts.map(({ identity }) => catalog.find(identity).sku)).toEqual(['__proto__', 'a(1) é']);
  });

  it('is imported or listed, whatever it holds', async () => {
    const cell = fc.oneof(
      fc.constantFrom('', 'A1', '18x8', '225/45R17', '5x112', '35', '9,5', 'Nova 19x9 ET20'),
      fc.string({ unit: 'grapheme' }),
    );
    const property = fc.asyncProperty(
      fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { maxLength: 12 }),
      async (cells) => {
        const { rows, parts, skipped } = await imported(csv([['SKU', 'Name', 'Size', 'Offset', 'Price'], ...cells]));
        expect(rows).toBe(cells.filter((row) => row.join('').trim()).length);
        expect(new Set(parts.map(({ identity }) => identity)).size + new Set(skipped.map(({ row }) => row)).size).toBe(
          rows,
        );
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 60 });
  });
});

describe('prices', () => {
  it('are read as any country writes them', () => {
    const written = [
      '1299.5',
      '1.299,50 €',
      '$1,299.50',
      "CHF 1'299.50",
      '1\u00A0299,5 zł',
      '1299.50000',
      '１２９９．５',
    ];
    expect(new Set(written.map((text) => parseAmount(text)))).toEqual(new Set([1299.5]));
    expect(['1.299,-', '1,29,900', '1.299.000'].map((text) => parseAmount(text))).toEqual([1299, 129_900, 1_299_000]);
    expect(['-5', 'call', '100-200', '1.2.3', '4 for 999'].map((text) => parseAmount(text))).toEqual(
      Array(5).fill(undefined),
    );
  });

  it('settle 1.234 by the rest of their column, or say how it was read', async () => {
    const list = (other) => `Name;Price\n18x8;1.234\n19x8;${other}\n`;
    expect((await imported(list('99,50'))).parts[0].price).toBe(1234);
    expect((await imported(list('99.50'))).parts[0].price).toBe(1.234);
    expect((await imported(list('99'))).notes).toContain('"1.234" in stock.csv was read as 1234');
    expect((await imported(list('99'), { decimalMark: '.' })).parts[0].price).toBe(1.234);
  });

  it('are never mixed across currencies', async () => {
    const { catalog, parts } = await imported('Name,Price\n18x8,€10\n19x8,€11\n20x8,£12\n');
    expect([catalog.currency, parts.map(({ price }) => price)]).toEqual(['EUR', [10, 11, undefined]]);
    await expect(imported({ 'a.csv': 'Name,MSRP_USD\n18x8,1', 'b.csv': 'Name,MSRP_EUR\n19x8,1' })).rejects.toThrow(
      'are in EUR',
    );
  });
});

describe('a likeness', () => {
  it.each([
    ['Nova 6-spoke race 18x8 Gloss Black Machined', 'Race6', 'MachinedBlack'],
    ['Nova concave mesh 18x8 Matte Bronze, black ring', 'Mesh', 'Bronze'],
    ['Stahlfelge 6,5Jx16 silber', 'Steel', 'Silver'],
    ['Nova 20x9 6x139.7 черный', 'Truck6', 'Black'],
    ['Nova 18x8', 'Twin5', undefined],
  ])('of %s is found by its words', async (name, design, finish) => {
    expect(
      (
        await imported(
          csv([
            ['Name', 'Price'],
            [name, 1],
          ]),
        )
      ).parts[0].generated,
    ).toEqual({ kind: 'wheel', design, finish, likeness: true });
  });

  it("gives way to the shop's choice for every size of a design, this month and the next", async () => {
    const file = 'Name,Price\nNova 18x8 ET35 Gloss Black,1\nNova 19x8.5 5x112 Silver,1\nArc 18x8,1\n';
    const first = await imported(file, {
      looks: [
        { design: 'nova', likeness: 'Turbine' },
        { design: 'Arc', model: 'models/a.glb' },
      ],
    });
    const { parts } = await imported(file, {}, first);
    expect(
      parts.map(({ design, generated, model }) => [design, model ?? generated.design, generated.likeness]),
    ).toEqual([
      ['Nova', 'Turbine', true],
      ['Nova', 'Turbine', true],
      ['Arc', 'models/a.glb', undefined],
    ]);
  });
});

describe("next month's list", () => {
  const identities = ({ parts }) => Object.fromEntries(parts.map(({ name, identity }) => [name, identity]));

  it('uses the saved mapping, keeps every identity, and marks what has gone until it is back', async () => {
    const may = 'a,b,c\nA-1,Nova 18x8,100\nA-2,Nova 19x8,110\n,Arc 17x7,90\nD,Duo 17x7,80\n';
    const first = await imported(may, { mappings: [{ sku: 'a', price: 'c' }], currency: 'EUR', name: 'Norr' });
    expect(Object.values(identities(first))).toEqual(['sku.A-1', 'sku.A-2', expect.stringMatching(/^item\./), 'sku.D']);
    const june = await imported(
      'c,new,b,a\n95,,Arc 17x7,\n80,,Duo 18x7,D\n80,,Duo 17x7,D\n100,,Nova 18x8.5,A-1\n',
      {},
      first,
    );
    expect(identities(june)).toMatchObject({
      'Nova 18x8.5': 'sku.A-1',
      'Duo 17x7': 'sku.D',
      'Arc 17x7': identities(first)['Arc 17x7'],
    });
    expect(june.parts.filter(({ discontinued }) => discontinued)).toMatchObject([{ sku: 'A-2', price: 110 }]);
    expect(june.changes).toEqual({ added: 1, changed: 2, unchanged: 1, discontinued: 1 });
    expect(june.catalog).toMatchObject({ id: 'shop-norr', currency: 'EUR' });
    expect((await imported(may, {}, june)).parts.slice(0, 4)).toEqual(first.parts);
  });

  it('leaves alone the parts of another list, and what was added by hand', async () => {
    const wheels = 'SKU,Size,Offset,Price\nW,18x8,35,1\n';
    const first = await imported({ 'w.csv': wheels, 't.csv': 'Code,Description,MSRP\nT,225/45R17,1\n' });
    first.catalog.parts.push({ identity: 'parts.Cap', fits: ['cap'] });
    first.catalog.shop.taxPercent = 19;
    const { parts, catalog } = await imported(wheels, {}, first);
    expect([parts, catalog.shop.taxPercent]).toEqual([first.parts, 19]);
  });
});

describe('an imported wheel', () => {
  it.each([
    ['Coupe', '19x9 ET32 5x114.3 CB66.1', 0.032],
    ['Hatch', '18x8 ET45 5x112 CB57.1', 0.045],
    ['Pickup', '17x8.5 ET0 6x139.7 CB106.1', 0],
  ])("goes on the garage's %s with a tyre of about its stock height", async (vehicle, size, offset) => {
    const car = new Assembly(await opened(await imported(`SKU,Size\nA,${size}`)), `vehicles.${vehicle}`);
    car.apply(Object.fromEntries(['fl', 'fr', 'rl', 'rr'].map((corner) => [`wheel_${corner}`, 'sku.A'])));
    const { snapshot } = car;
    const failed = ['wheel_fl', 'wheel_fl/tyre'].flatMap((path) => snapshot.checksAt(snapshot.at(path)));
    expect(failed.filter(({ severity, rule }) => severity === 'block' || (severity && rule === 'speedometer'))).toEqual(
      [],
    );
    expect(snapshot.placementOf(snapshot.at('wheel_fl/tyre')).position[0]).toBeCloseTo(-offset);
    expect(snapshot.at('wheel_fl/spacer')).toBeDefined();
  });

  it('gets a tyre as tall as the stock one of whichever vehicle it is on', async () => {
    const catalog = await opened(await imported('SKU,Size\nA,18x8.5 ET38 5x112/114.3'));
    const tall = new Assembly(catalog, 'vehicles.MyCar');
    tall.resize('', { diameterIn: 18, boltCount: 5, boltCircleMm: 112, tyreWidthMm: 235, aspect: 60 });
    for (const car of [new Assembly(catalog, 'vehicles.Coupe'), new Assembly(catalog, 'vehicles.Hatch'), tall]) {
      const snapshot = car.try({ wheel_fl: 'sku.A' }).result;
      expect(Math.abs(snapshot.value('growthPercent', 'wheel_fl/tyre'))).toBeLessThanOrEqual(3);
      expect(snapshot.build.config).toEqual({ wheel_fl: 'sku.A' });
    }
  });

  it('goes on My car if its bolt pattern is the same', async () => {
    const car = new Assembly(
      await opened(await imported('SKU,Size\nA,18x8 ET40 5x112/120\nB,18x8 ET40 5x108')),
      'vehicles.MyCar',
    );
    car.resize('', {
      diameterIn: 18,
      widthIn: 8,
      offsetMm: 44,
      boltCount: 5,
      boltCircleMm: 120,
      tyreWidthMm: 225,
      aspect: 40,
    });
    expect(['sku.A', 'sku.B'].map((wheel) => car.fits('wheel_fl', wheel).fits)).toEqual([true, false]);
  });

  it('comes with a tyre that is approved for its rim, in any size', async () => {
    const patterns = [[], [{ count: 4, circleMm: 100 }], [{ count: 8, circleMm: 170 }]];
    const sizes = [10, 13, 15.3, 17.5, 20, 24, 32].flatMap((diameterIn) =>
      Array.from({ length: 27 }, (_, at) => ({
        diameterIn,
        widthIn: 3 + at / 2,
        patterns: patterns[(at + Math.floor(diameterIn)) % 3],
      })),
    );
    const [{ slots }] = (await imported('SKU,Size\nA,18x8')).parts;
    const parts = sizes.map((size, at) => ({
      identity: `w${at}`,
      fits: ['wheel'],
      specs: size,
      slots: [{ ...slots[0], default: defaultTyreFor(size) }],
    }));
    const { snapshot } = new Assembly(
      parseCatalog({ ...source, parts: [...source.parts, ...parts] }),
      garage.vehicles[0],
    );
    const refused = parts.filter(({ identity }) => {
      const built = snapshot.with({ ...snapshot.build, config: { wheel_fl: identity } });
      const tyre = built.at('wheel_fl/tyre');
      return !tyre.fill || built.checksAt(tyre, (rule) => rule === 'rim-width').some(({ severity }) => severity);
    });
    expect(refused.map(({ specs, slots: [slot] }) => `${specs.widthIn} ${slot.default}`)).toEqual([]);
  });
});

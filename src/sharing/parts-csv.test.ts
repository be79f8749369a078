import { describe, expect, it } from 'vitest';
import { assemble, car, part, slot } from '../assembly/fixtures/catalogs.ts';
import { partsCsv } from './parts-csv.ts';
import { partsList } from './parts-list.ts';

const wheel = (name, label) => slot(name, 'Wheel', { kind: 'wheel', label });
function towing() {
  const truck = assemble([
    car([wheel('l', 'Left'), wheel('r', 'Right'), slot('bed', 'Kart', { kind: 'main' }), slot('roof')], { price: 100 }),
    part('Kart', 'main', { slots: [wheel('w', 'Wheel'), slot('flag')], price: -5 }),
    part('Wheel', 'wheel', { name: '19" wheel, grün', sku: 'W-19', price: 0.1, link: 'https://shop.test/w?a=1' }),
    part('Flag', 'flag'),
  ]);
  truck.at('bed').fill('flag', 'Flag');
  return truck.snapshot;
}
const cellFor = (name) =>
  partsCsv(assemble([car([], { name })]).snapshot)
    .slice(0, -',,1,,,,,\r\n'.length)
    .replace(/^.*\r\n/, '');

describe('the parts list', () => {
  it('counts each part once, with those of a carried build', () => {
    expect(partsList(towing()).map(({ identity, quantity, paths }) => [identity, quantity, paths])).toEqual([
      ['car', 1, ['']],
      ['Wheel', 3, ['l', 'r', 'bed/w']],
      ['Kart', 1, ['bed']],
      ['Flag', 1, ['bed/flag']],
    ]);
  });

  it('is CSV with a byte order mark, quoted text and plain numbers', () => {
    expect(partsCsv(towing(), { currency: 'EUR' }).split('\r\n')).toEqual([
      '\uFEFF"Part","SKU","Quantity","Unit price","Total price","Currency","Slots","Link"',
      '"car",,1,100,100,"EUR",,',
      '"19"" wheel, grün","W-19",3,0.1,0.3,"EUR","Left | Right | bed › Wheel","https://shop.test/w?a=1"',
      '"Kart",,1,-5,-5,"EUR","bed",',
      '"Flag",,1,,,,"bed › flag",',
      '',
    ]);
  });

  it('has semicolons where the decimal mark is a comma', () => {
    expect(partsCsv(towing(), { decimalComma: true })).toContain('"19"" wheel, grün";"W-19";3;0,1;0,3;;');
  });

  it.each(['=1+1', '+A1', '-A1', '@SUM(A1)', ' =1', '\tx', '\r=1', '＝1', '007', '4006381333931', '12E3', '3-14'])(
    'keeps %j as text',
    (name) => expect(cellFor(name)).toMatch(/^"'/),
  );

  it('leaves no formula for a spreadsheet that splits at another separator', () => {
    expect(cellFor('a;=1+1\n@b,-A1')).toBe(`"a;'=1+1\n'@b,'-A1"`);
  });

  it.each(['Spacer, +20 mm', '12345', '245/40 R19', 'A=B'])('leaves %j as it is', (name) => {
    expect(cellFor(name)).toBe(`"${name}"`);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { garage } from '../garage/fixtures/garage.ts';
import * as coachwork from '../index.ts';
import { pack } from '../sharing/link.ts';
import { mendedLink } from '../site/escaped-link.ts';
import { CARGO, hauler } from './fixtures/hauler.ts';
import { carWith, changing, STAGGERED, wheelShop } from './fixtures/wheel-shop.ts';
import { LONGEST_MAILTO, mailLink } from './mail.ts';

const { Assembly, changesSinceQuoted, createQuote, decodeQuoteLink, encodeQuoteLink, quoteText, quoteTotals } =
  coachwork;
const date = '2026-03-14';
const FREE_LINES = [
  { name: 'Labour', quantity: 1.5, price: 79.99, isTaxFree: true },
  { name: 'Discount', percent: -10 },
];
const quoteFor = (terms, option = {}, car = carWith(STAGGERED)) =>
  createQuote([{ snapshot: car.snapshot, freeLines: FREE_LINES, ...option }], { date, ...terms });
const totalsOf = (quote) => quoteTotals(quote, quote.options[0]);

describe('the totals of a quote', () => {
  it('add the tax to the parts and the taxed lines', () => {
    expect(totalsOf(quoteFor({ taxPercent: 8.875 }))).toEqual({
      subtotals: [1738.55],
      parts: 1738.55,
      freeLines: [119.99, -173.86],
      subtotal: 1684.68,
      tax: 138.87,
      total: 1823.55,
      unpriced: 0,
    });
  });

  it('show the share of a tax that the prices include', () => {
    expect(totalsOf(quoteFor({ taxPercent: 19, pricesIncludeTax: true }))).toMatchObject({
      tax: 249.82,
      total: 1684.68,
    });
  });

  it('count a price that was typed only where the catalog has none', () => {
    const car = carWith({ fl: 'Ask', fr: 'Custom', rl: 'Gone' });
    const prices = new Map(Object.entries({ Ask: 70.004, Custom: 1 }));
    expect(totalsOf(quoteFor({}, { prices, freeLines: [] }, car))).toMatchObject({ total: 870, unpriced: 1 });
  });

  it('agree with whole-number arithmetic in any currency', () => {
    const currency = fc.constantFrom(['JPY', 1], ['USD', 100], ['KWD', 1000]);
    const halfUp = (top, bottom) => (2n * top + bottom) / (2n * bottom);
    const isExact = ([code, units], price, tenths, thousandths) => {
      const car = carWith(
        { fl: 'Custom', fr: 'Custom', rl: 'Custom' },
        { ...changing('Custom', { price: price / units }), currency: code },
      );
      const freeLines = [{ name: 'Labour', quantity: tenths / 10, price: price / units }];
      const subtotal = 3n * BigInt(price) + halfUp(BigInt(price * tenths), 10n);
      const total = subtotal + halfUp(subtotal * BigInt(thousandths), 100_000n);
      expect(totalsOf(quoteFor({ taxPercent: thousandths / 1000 }, { freeLines }, car)).total).toBe(
        Number(total) / units,
      );
    };
    const numbers = [fc.nat(1e8), fc.integer({ min: 1, max: 99 }), fc.nat(30_000)];
    fc.assert(fc.property(currency, ...numbers, isExact), { seed: 14, numRuns: 100 });
  });
});

describe('the link of a quote', () => {
  const terms = {
    from: 'Räder & Co\n<b>1</b>',
    to: '顧客',
    reference: '007',
    expires: '2026-04-13',
    note: '=1+1',
    taxPercent: 19,
  };

  it('holds all of it', () => {
    const quote = quoteFor(terms);
    expect(decodeQuoteLink(`https://example.org/${encodeQuoteLink(quote)}`)).toEqual(quote);
    expect(decodeQuoteLink('#build=1.a.b')).toBeUndefined();
  });

  it('holds the three largest presets, bought whole, with the longest note', () => {
    const options = garage.vehicles.flatMap((vehicle) => {
      const snapshots = (vehicle.presets ?? []).map(({ config, vars, paints }) => {
        const car = new Assembly(garage, vehicle);
        car.load({ config, vars, paints });
        return car.snapshot;
      });
      return snapshots.map((snapshot) => ({ snapshot, freeLines: FREE_LINES }));
    });
    const largest = options.toSorted((one, other) => other.snapshot.price - one.snapshot.price).slice(0, 3);
    const note = fc
      .sample(fc.lorem({ maxCount: 1 }), { seed: 1, numRuns: 200 })
      .join(' ')
      .slice(0, 1000);
    const quote = createQuote(largest, { date, ...terms, note });
    expect(decodeQuoteLink(encodeQuoteLink(quote))).toEqual(quote);
  });

  it('opens after a mail program has escaped it', () => {
    const link = `https://example.org/${encodeQuoteLink(quoteFor(terms))}`;
    expect(mendedLink(link.replace('#', '%23').replace('=', '%3D'))).toBe(link);
  });

  it('says why it cannot be read', () => {
    const link = encodeQuoteLink(quoteFor(terms));
    expect(() => decodeQuoteLink(link.slice(0, -30))).toThrow('cut off');
    expect(() => decodeQuoteLink(`${link.slice(0, 30)}${link.slice(31)}`)).toThrow('damaged');
    expect(() => decodeQuoteLink(link.replace('=1.', '=2.'))).toThrow('newer Coachwork');
    expect(() => decodeQuoteLink(pack(1, { date: '2026-02-30' }, 'quote'))).toThrow('damaged at date');
    expect(() => decodeQuoteLink(pack(1, { note: 'a'.repeat(300_000) }, 'quote'))).toThrow('too large');
  });

  it('is not made past a limit', () => {
    const { snapshot } = carWith({});
    expect(() =>
      createQuote(
        Array.from({ length: 4 }, () => ({ snapshot })),
        { date },
      ),
    ).toThrow('1 to 3 options');
    expect(() => encodeQuoteLink(quoteFor({ note: 'a'.repeat(1001) }))).toThrow('at note');
    expect(() => encodeQuoteLink(quoteFor({}, { freeLines: [{ name: 'a', price: NaN }] }))).toThrow('freeLines');
  });
});

describe('a quote in a catalog that has changed', () => {
  const quote = quoteFor({}, { prices: new Map([['Wing', 950]]) }, carWith({ ...STAGGERED, wing: 'Wing' }));
  const changesIn = (json) => {
    const car = carWith({}, json);
    car.load(quote.options[0].build);
    return changesSinceQuoted(quote.options[0], car.snapshot).map(({ quoted, today }) => [
      quoted?.sku,
      quoted?.price,
      today?.price,
    ]);
  };

  it('has no changes while the prices hold, though a name has changed', () => {
    expect(changesIn(changing('Wide', { name: 'Arc II' }))).toEqual([]);
  });

  it('names a new price, a part that is no longer sold, and one that is gone', () => {
    expect(changesIn(changing('Wide', { price: 299 }))).toEqual([['ARC-95', 269.9, 299]]);
    expect(changesIn(changing('Grip', { discontinued: true }))).toEqual([['0042', 159.99, null]]);
    const parts = wheelShop().parts.filter(({ identity }) => identity !== 'Spacer');
    expect(changesIn({ ...wheelShop(), parts })).toEqual([['SP-10', 49, undefined]]);
  });
});

describe('a quote by mail', () => {
  it('has each vehicle with its SKUs, quantities and subtotal', () => {
    const truck = hauler();
    truck.own(['', CARGO, 'hitch/ball']);
    const text = quoteText(quoteFor({ taxPercent: 10, expires: '2026-04-13' }, { freeLines: [] }, truck));
    expect(text).toContain('1 x Tow hitch [SKU CW-7IG5]: $690.00');
    expect(text).toMatch(/Already owned: 1 × 50 mm tow ball\nSubtotal for .*: \$7,090\.00\n/);
    expect(text).toContain('Tax at 10%: $709.00\nTotal: $7,799.00');
    expect(text).toContain('Valid until April 13, 2026');
  });

  it('keeps text out of the headers', () => {
    const mail = {
      to: 'a+b@shop.example',
      subject: 'A&bcc=x\r\nB',
      text: '1 + 1 & #2\n50% \uD83D',
      link: 'https://a.example/#b=1',
    };
    const url = new URL(mailLink(mail).url);
    expect([decodeURIComponent(url.pathname), ...url.searchParams]).toEqual([
      'a+b@shop.example',
      ['subject', 'A&bcc=x B'],
      ['body', '1 + 1 & #2\r\n50% \uFFFD\r\n\r\nhttps://a.example/#b=1'],
    ]);
    expect(mailLink({ ...mail, to: 'a@shop.example,b@shop.example' }).url).toMatch(/^mailto:\?/);
  });

  it('keeps the link, and says so, when the text is too long for a mail program', () => {
    const { url, body, isWhole } = mailLink({
      subject: 'A',
      text: 'b'.repeat(LONGEST_MAILTO),
      link: 'https://a.example/',
    });
    expect([new URL(url).searchParams.get('body'), body.length > LONGEST_MAILTO, isWhole]).toEqual([
      'https://a.example/',
      true,
      false,
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatOf, mergeBuilds } from '../assembly/build-fields.ts';
import { holdingsOf, pathOf } from '../assembly/ownership.ts';
import * as coachwork from '../index.ts';
import { CARGO, hauler } from './fixtures/hauler.ts';
import { allRound, carWith, changing, STAGGERED, wheelShop } from './fixtures/wheel-shop.ts';

const { Assembly, decodeLink, differencesBetween, encodeLink, orderOf, parseCatalog } = coachwork;
const linesOf = ({ snapshot }) => orderOf(snapshot).groups.flatMap(({ lines }) => lines);
const listed = (car) => linesOf(car).map(({ quantity, name, price }) => [quantity, name, price]);
const priceOf = ({ snapshot }) => orderOf(snapshot).price;

describe('what is already owned', () => {
  it('leaves a hitch and a trailer to pay for, when both vehicles are owned', () => {
    const truck = hauler();
    const whole = truck.snapshot.price;
    expect(priceOf(truck)).toBe(whole);
    truck.own(['', CARGO]);
    expect(orderOf(truck.snapshot)).toMatchObject({
      price: 7160,
      groups: [
        { vehicle: truck.snapshot.vehicle.name, isOwned: true, subtotal: 7160 },
        { scope: CARGO, isOwned: true, subtotal: 0, lines: [] },
      ],
    });
    expect(truck.snapshot.price).toBe(whole);
  });

  it('is one undo step, and leaves no trace when it is taken back', () => {
    const truck = hauler();
    const before = truck.build;
    truck.own(['', CARGO, 'hitch']);
    truck.undo();
    expect(truck.build).toBe(before);
    truck.redo();
    truck.own(['', CARGO, 'hitch'], false);
    expect(truck.build).toStrictEqual(before);
  });

  it.each(['', CARGO])('makes a build format 2, and survives links and files, for the vehicle at "%s"', (path) => {
    const truck = hauler();
    expect(formatOf(truck.build)).toBe(1);
    truck.own(path);
    const { build } = truck;
    expect(encodeLink(build)).toMatch(/^#build=2\./);
    expect(decodeLink(encodeLink(build))).toStrictEqual(build);
    expect(coachwork.readBuildFile(coachwork.writeBuildFile(build))).toStrictEqual(build);
    const saved = coachwork.writeShelfFile([{ name: 'Mine', savedAt: 0, build }]);
    expect([JSON.parse(saved).format, coachwork.readShelfFile(saved).builds[0].build]).toStrictEqual([2, build]);
    const other = hauler();
    expect([other.load(build), other.build]).toStrictEqual([[], build]);
  });

  it('is merged with the edits of others in a room, and shows as a difference', () => {
    const [base, guest, owner] = [hauler(), hauler(), hauler()];
    guest.own(CARGO);
    owner.own('');
    owner.load(mergeBuilds(base.build, guest.build, owner.build));
    expect(priceOf(owner)).toBe(7160);
    expect(differencesBetween(base.snapshot, guest.snapshot)).toEqual([
      { kind: 'owned', scope: CARGO, key: '', first: undefined, second: true },
    ]);
  });

  it('belongs to the part and not to its slot', () => {
    const car = carWith(allRound('Custom'));
    car.own(['fl', 'fr']);
    expect(listed(car)).toEqual([[2, 'Custom', 800]]);
    car.fill('fl', 'Ask');
    expect(priceOf(car)).toBe(1600);
    expect(listed(car)).toContainEqual([1, 'Ask', null]);
    // The customer has said that another wheel is in this place, so the standard one is no longer theirs.
    car.fill('fl', null);
    expect(listed(car)).toContainEqual([1, 'Stock', null]);
    car.fill('fl', 'Custom');
    expect(listed(car)).toEqual([[2, 'Custom', 800]]);
  });

  it('lets a standard part of an owned vehicle be bought new', () => {
    const truck = hauler();
    truck.own(['', CARGO]);
    truck.at(CARGO).own('wheel_fl/tyre', false);
    expect(orderOf(truck.snapshot).groups[1]).toMatchObject({ subtotal: 285, lines: [{ where: 'Front wheels' }] });
  });

  it('covers the part that a slot had before its default was changed', () => {
    const slot = { name: 'bell', kind: 'bell', default: 'New', firstDefault: 'Old' };
    const bells = ['Old', 'New', 'Gold'].map((identity) => ({ identity, fits: ['bell'], price: 5 }));
    const catalog = parseCatalog({
      format: 1,
      id: 'b',
      parts: [{ identity: 'Bike', fits: ['main'], slots: [slot] }, ...bells],
    });
    const bike = new Assembly(catalog, 'Bike');
    const prices = [{}, { bell: 'New' }, { bell: 'Gold' }].map((config) => {
      bike.load({ config, owned: { '': 'Bike' } });
      return priceOf(bike);
    });
    expect(prices).toEqual([0, 0, 5]);
  });

  it('holds for a vehicle with the tag "owned", and by default for one that the shop does not sell', () => {
    const car = carWith({});
    expect(listed(car)).toEqual([]);
    car.own('', false);
    expect(linesOf(car)[0]).toMatchObject({ name: 'Car', availability: 'not-sold', price: null });
    const mine = carWith({}, changing('Car', { tags: ['owned'], inherited: undefined }));
    mine.own('', false);
    expect([mine.build.owned, listed(mine)]).toEqual([undefined, []]);
    mine.load({ owned: { '': false } });
    expect(listed(mine)).toEqual([]);
  });

  it('refuses an empty slot, and drops a mark that names no part', () => {
    const car = carWith({});
    expect(() => car.own(['fl', 'wing'])).toThrow("No part is fitted at 'wing'.");
    expect(car.load({ owned: { fl: 7, ['__proto__']: 'Wide' } })).toMatchObject([{ path: 'fl' }]);
    expect(Object.keys(car.build.owned)).toEqual(['__proto__']);
  });

  it('is exactly what was last said of each part, and the rest is what there is to pay', () => {
    const paths = holdingsOf(hauler().snapshot).map(pathOf);
    const step = fc.tuple(fc.subarray(paths), fc.boolean());
    const isTrue = (steps) => {
      const truck = hauler();
      for (const [marked, isOwned] of steps) {
        truck.own(marked, isOwned);
        const holdings = holdingsOf(truck.snapshot);
        expect(holdings.filter((each) => marked.includes(pathOf(each)) && each.isOwned !== isOwned)).toEqual([]);
        const owned = holdings.reduce((sum, each) => sum + (each.isOwned ? each.fill.part.price : 0), 0);
        expect(priceOf(truck)).toBe(truck.snapshot.price - owned);
      }
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 3 }), isTrue), { seed: 14, numRuns: 15 });
  });
});

describe('an order', () => {
  it('has a staggered set with its tyres, spacers and rings, each as the shop sells it', () => {
    const car = carWith(STAGGERED);
    expect(linesOf(car).map(({ quantity, sku, price, where }) => [quantity, sku, price, where])).toEqual([
      [2, 'ARC-85', 249.9, 'Front wheels'],
      [4, '0042', 159.99, 'Front wheels, Rear wheels'],
      [2, 'ARC-95', 269.9, 'Rear wheels'],
      [1, 'SP-10', 49, 'Rear wheels'],
      [1, 'R-731', 9.99, 'Front wheels, Rear wheels'],
    ]);
    expect(priceOf(car)).toBe(1738.55);
  });

  it('buys a whole set for one piece, and keeps the tyres that stay', () => {
    expect(listed(carWith({ fl: 'Narrow', 'fl/spacer': 'Spacer' }))).toEqual([
      [1, 'Arc 19×8.5', 249.9],
      [1, 'Spacer 10 mm', 49],
      [1, 'Rings 73.1 to 66.1', 9.99],
    ]);
  });

  it('names a ring that the shop lacks', () => {
    const [, ring] = linesOf(carWith(allRound('Odd')));
    expect(ring).toMatchObject({ name: 'Centre ring 74.1 to 66.1 mm', quantity: 4, availability: 'not-sold' });
  });

  it('has no ring for a wheel that the customer brings, unless it goes on a new spacer', () => {
    const car = carWith({ fl: 'Narrow' });
    car.own('fl');
    expect(listed(car)).toEqual([]);
    car.fill('fl/spacer', 'Spacer');
    expect(linesOf(car).map(({ sku }) => sku)).toEqual(['SP-10', 'R-731']);
  });

  it('charges for nothing that the shop does not sell or has not priced, and names each', () => {
    const { price, unpriced } = orderOf(carWith({ fl: 'Gone', fr: 'Ask', rl: 'Custom', wing: 'Wing' }).snapshot);
    expect(price).toBe(800);
    expect(unpriced.map(({ name, sku, availability }) => [name, sku, availability])).toEqual([
      ['Gone', 'GONE', 'discontinued'],
      ['Ask', 'ASK', 'sold'],
      ['Wing', null, 'not-sold'],
    ]);
  });

  it.each([
    ['JPY', 1234.5, 4940],
    ['EUR', 1.005, 4.04],
    ['KWD', 1.0005, 4.004],
  ])('rounds a unit price in %s first, as a cart does', (currency, price, total) => {
    expect(priceOf(carWith(allRound('Custom'), { ...changing('Custom', { price }), currency }))).toBe(total);
  });

  it('comes to the price of the build where a part multiplies it', () => {
    const json = changing('Wing', { price: undefined, sections: { totals: { '$*price': 1.1 } } }, wheelShop());
    const car = carWith({ wing: 'Wing' }, { ...json, shop: undefined });
    expect([priceOf(car), listed(car).at(-1)[2]]).toEqual([car.snapshot.price, 3280]);
  });
});

it('gives the size of a wheel that has no SKU to tell it by', () => {
  const truck = hauler();
  truck.own(['', CARGO]);
  truck.at(CARGO).resize('wheel_fl', { offsetMm: 37 });
  const [wheel] = orderOf(truck.snapshot).groups[1].lines;
  expect([wheel.sku, `${wheel.name} ${wheel.size}`]).toEqual([null, expect.stringMatching(/ET37.*5×114\.3/)]);
});

import { expect, it } from 'vitest';
import { allRound, carWith, STAGGERED } from '../../../../src/buying/fixtures/wheel-shop.ts';
import { newDraft, optionsIn, withOptionAdded, withOptionsKept, withoutOption } from './draft.ts';
import { draftFrom, readDraft } from './read-draft.ts';

const TODAY = '2020-03-14';
const cars = [STAGGERED, allRound('Ask'), allRound('Custom'), {}].map((config) => carWith(config));
const [first, second, third, fourth] = cars.map(({ build }) => build);
const fresh = () => newDraft(cars[0].catalog);
const line = (fields) => ({
  id: 9,
  isDiscount: false,
  name: 'Labour',
  quantity: '1',
  amount: '',
  isTaxed: true,
  ...fields,
});

function read(draft, onScreen = first) {
  const options = optionsIn(draft, onScreen).map((option) => ({
    ...option,
    snapshot: cars[0].snapshot.with(option.build),
  }));
  return { options, ...readDraft(draft, options, 'EUR', TODAY) };
}

it.each([
  [
    { amount: '1.299,50 €', quantity: '1,5' },
    { price: 1299.5, quantity: 1.5 },
  ],
  [{ amount: '-20' }, { price: -20 }],
  [{ amount: '50', isDiscount: true }, { price: -50 }],
  [{ amount: '-50', isDiscount: true }, { price: -50 }],
  [{ amount: '7,5 %', isDiscount: true }, { percent: -7.5 }],
  [
    { amount: '3%', isTaxed: false },
    { percent: 3, isTaxFree: true },
  ],
])('reads the line %j', (typed, expected) => {
  const { quote, faults } = read({ ...fresh(), lines: [line(typed)] });
  expect([quote.options[0].freeLines, faults.size]).toEqual([[{ name: 'Labour', ...expected }], 0]);
});

it.each([
  [{ lines: [line({})] }, 'Labour: Type an amount, or remove the line.'],
  [{ lines: [line({ amount: '$5' })] }, 'prices are in EUR'],
  [{ lines: [line({ amount: '5', quantity: '1,000' })] }, 'no thousands mark'],
  [{ lines: [line({ amount: '5', quantity: '0' })] }, 'above 0'],
  [{ lines: [line({ amount: '120%', isDiscount: true })] }, 'from 0 to 100'],
  [{ lines: [line({ amount: '5000', isDiscount: true })] }, 'The discount is more than the price.'],
  [{ tax: 'VAT' }, 'Tax: Type a number from 0 to 100'],
  [{ expires: '2020-03-13' }, 'Choose today or a later day.'],
])('names the fault in %j', (fields, message) => {
  expect([...read({ ...fresh(), ...fields }).faults.values()]).toEqual([expect.stringContaining(message)]);
});

it('follows the build on the screen until that is kept, and holds three options', () => {
  const buildsIn = (draft, onScreen) => optionsIn(draft, onScreen).map(({ build }) => build);
  expect(buildsIn(fresh(), second)).toEqual([second]);
  const one = withOptionsKept(fresh(), first);
  expect([buildsIn(one, first), buildsIn(one, second)]).toEqual([[first], [first, second]]);
  const three = withOptionAdded(one, second, { name: 'Saved', build: third });
  expect(buildsIn(three, fourth)).toEqual([first, second, third]);
  expect(buildsIn(withoutOption(three, fourth, three.kept[0]), fourth)).toEqual([second, third]);
  expect(buildsIn(withoutOption(one, second, optionsIn(one, second)[1]), second)).toEqual([first]);
});

it('makes the same quote from the draft that a quote gives', () => {
  const draft = withOptionsKept(withOptionsKept(fresh(), first), second);
  const lines = [
    line({ amount: '60', quantity: '2' }),
    line({ id: 10, amount: '5%', isDiscount: true, option: draft.kept[1].id }),
  ];
  const { quote, options } = read({ ...draft, lines, prices: { Ask: '70.5' }, tax: '19', to: 'Fleet' });
  expect(quote.options.map(({ freeLines }) => freeLines.length)).toEqual([1, 2]);
  const snapshots = options.map(({ snapshot }) => snapshot);
  expect(read(draftFrom(quote, snapshots, fresh())).quote).toEqual(quote);
});

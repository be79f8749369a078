import { describe, expect, it } from 'vitest';
import { assemble, car, part, rule, slot } from '../../../src/assembly/fixtures/catalogs.ts';
import { finish } from '../../../src/assembly/slices.ts';
import { coupe, garage } from '../../../src/garage/fixtures/garage.ts';
import { placesOf } from './groups.ts';
import { expectedChoices, offerOf, searchPlansFor } from './offers.ts';

function enginesOf(snapshot) {
  const report = snapshot.at('engine');
  const offers = expectedChoices(report, snapshot).map((choice) => offerOf(choice, report, ['engine'], snapshot));
  const blocked = offers.filter(({ isPlannable }) => isPlannable);
  return { offers, searches: new Map(blocked.map((offer) => [offer, finish(searchPlansFor(offer, new Set()))])) };
}
const V12 = `/${garage.find('parts.V12').guid}`;

describe('the groups of a list', () => {
  const stock = enginesOf(coupe().snapshot);
  const places = placesOf(stock.offers, stock.searches, new Map(), false);

  it('leave out a blocked part until its search has ended', () => {
    expect(placesOf(stock.offers, new Map(), new Map(), false).has(V12)).toBe(false);
    expect(places.get(V12)).toBe('Fits with other changes');
  });

  it('stay as they are while the list is held', () => {
    const gt = coupe();
    gt.apply(gt.plan('engine', 'parts.V12').plans[0].steps);
    const { offers, searches } = enginesOf(gt.snapshot);
    expect([...placesOf(offers, searches, places, true)]).toEqual([...places]);
    expect(placesOf(offers, searches, places, false).get(V12)).toBe('Fits');
  });

  it.each(['block', 'caution'])('set apart a part for which a rule of severity %s cannot run', (severity) => {
    const parts = [car([slot('engine')]), part('Known', 'engine', { specs: { mm: 1 } }), part('Unknown', 'engine')];
    const { snapshot } = assemble(parts, { rules: [rule('height', 'engine', 'part.mm + 1 < 5', { severity })] });
    const { offers, searches } = enginesOf(snapshot);
    expect([...placesOf(offers, searches, new Map(), false).values()]).toEqual(['Fits', 'Fits', 'Not checked']);
  });

  it('put no part under Fits that would leave a staged block standing', () => {
    const staged = coupe().try({ engine: 'parts.V12' }).result;
    const { offers, searches } = enginesOf(staged);
    const groups = placesOf(offers, searches, new Map(), false);
    for (const offer of offers) {
      const isLegal = ({ findings }) => findings.every(({ severity }) => severity !== 'block');
      expect(groups.get(offer.key) === 'Fits').toBe(offer.verdict.fits && isLegal(offer.trial.result));
    }
    expect(offers.filter(({ verdict, isBlocked }) => verdict.fits && isBlocked).length).toBeGreaterThan(1);
  });
});

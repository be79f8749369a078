/** `npm run bench`: what a search costs, against a full resolve of the coupe with its findings. Exits 1 on a miss. */
import { times } from '../assembly/fixtures/large.ts';
import { bestTimes, report } from '../assembly/fixtures/ratios.ts';
import { Snapshot } from '../assembly/snapshot.ts';
import { BUILT_IN_FIGURES } from '../figures/built-in.ts';
import { coupe, garage } from '../garage/fixtures/garage.ts';
import { Assembly, optimise, priceFrontier, nextUpgrades } from '../index.ts';
import { garageWithWheels } from './fixtures/large-shop.ts';

const MOST_RESOLVES = 5000;
const [BUILDS, ROUNDS] = [10, 3];
const { build, reports } = coupe().snapshot;
const allButWheels = reports.map(({ path }) => path).filter((path) => path && !path.startsWith('wheel_'));
const resolve = () => new Snapshot({ index: garage.index, derived: BUILT_IN_FIGURES }, build).findings;

/** The lesser of clock time and CPU time, as `bestTimes` counts it. */
async function msOf(search) {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  await search();
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - wall, (user + system) / 1000);
}

async function measure(what, search, catalog, vehicle, options) {
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push(await msOf(() => search(new Assembly(catalog, `vehicles.${vehicle}`), options)));
  const [resolvesMs] = bestTimes(() => times(BUILDS, resolve));
  report(`${vehicle}, ${options.goal}, ${what}`, [Math.min(...rounds), resolvesMs / BUILDS], MOST_RESOLVES);
}

const QUICKEST = { goal: 'zeroToHundredS', budget: 92_000 };
const LAP = { goal: 'lapS', budget: 100_000 };
await measure('within a budget', optimise, garage, 'Coupe', QUICKEST);
await measure('within a budget', optimise, garage, 'Coupe', LAP);
await measure('with sliders and no new cautions', optimise, garage, 'Coupe', {
  ...LAP,
  tune: true,
  avoidCautions: true,
});
await measure('with sliders', optimise, garage, 'Coupe', { ...LAP, tune: true });
await measure('with all but the wheels kept', optimise, garage, 'Coupe', { ...LAP, keep: allButWheels });
await measure('the cheapest for a target', optimise, garage, 'Hatch', { goal: 'lapS', target: 84 });
await measure('within a budget', optimise, garage, 'Pickup', { goal: 'brakingM', budget: 62_000 });
await measure('what money buys', priceFrontier, garage, 'Coupe', { goal: 'lapS' });
await measure('the next upgrades', nextUpgrades, garage, 'Coupe', { goal: 'lapS' });

const shop = await garageWithWheels(10_000);
await measure('with 10,000 wheels', optimise, shop, 'Coupe', { ...LAP, budget: 2000, pricing: 'to-buy' });
await measure("with 10,000 wheels and all the garage's parts", optimise, shop, 'Coupe', { ...LAP, budget: 2000 });

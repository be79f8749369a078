/** `npm run bench`: the engine's speed as ratios within one run, so that they hold on any machine. Exits 1 on a miss. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parseCatalog } from '../catalog/catalog.ts';
import { Assembly } from './assembly.ts';
import { stockBuild } from './build.ts';
import { plainSource, ruledSource, times } from './fixtures/large.ts';
import { bestTimes, report } from './fixtures/ratios.ts';
import { Snapshot } from './snapshot.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** The megabytes of heap that a result keeps alive. */
function retained(make) {
  const heap = () => (collectGarbage(), process.memoryUsage().heapUsed / 2 ** 20);
  const held = [];
  const sizes = times(3, () => {
    const before = heap();
    held.push(make());
    return heap() - before;
  });
  return sizes.toSorted((first, second) => first - second)[1];
}

const resolver =
  ({ index }, config = {}) =>
  () =>
    new Snapshot({ index }, { ...stockBuild('test', 'car'), config });
const plain = ({ path, part, source, slots }) => ({ path, part, source, slots: slots.map(plain) });

function verdicts() {
  const catalog = parseCatalog(ruledSource(1999));
  const candidates = catalog.parts.filter(({ fits }) => fits.includes('item'));
  const judge = () => {
    const car = new Assembly(catalog, 'car');
    return candidates.map((part) => car.fits('g7/s4', part).code);
  };
  const resolve = resolver(catalog);
  const outcomes = [...new Set(judge())].join(', ');
  const what = `${candidates.length} verdicts (${outcomes}) on ${resolve().reports.length - 1} slots, to 100 resolves with rules`;
  report(
    what,
    bestTimes(judge, () => times(100, () => resolve().checks.length)),
    1,
  );
}

function largeTree(shape, catalog, path, config) {
  const resolve = resolver(catalog, config);
  const tree = plain(resolve().root);
  const car = new Assembly(catalog, 'car');
  car.load({ config });
  const fills = 20;
  const fill = () => times(fills, (at) => car.fill(path, `Spare${at % 2}`));
  const [resolveMs, cloneMs, fillsMs] = bestTimes(resolve, () => structuredClone(tree), fill);
  report(`resolve of ${car.snapshot.reports.length - 1} slots, ${shape}, to structuredClone`, [resolveMs, cloneMs], 2);
  report(`one fill there, to that resolve`, [fillsMs / fills, resolveMs], 0.1);
}

/** Each fill changes what a neighbour's rule and the vehicle's read. A tenth of the items have a finding. */
function fillWithFindings() {
  const catalog = parseCatalog(ruledSource(40, 1000));
  const config = Object.fromEntries(times(1000, (at) => [`g${at}/s0`, 'Item1']));
  const resolve = () => resolver(catalog, config)().findings;
  const car = new Assembly(catalog, 'car');
  car.load({ config });
  const fills = 20;
  const fill = () => times(fills, (at) => (car.fill('g500/s4', `Item${at % 2 ? 2 : 30}`), car.findings));
  const [resolveMs, fillsMs] = bestTimes(resolve, fill);
  const what = `a fill with its ${car.findings.length} findings in ${car.snapshot.reports.length - 1} slots with rules`;
  report(`${what}, to a resolve with its findings`, [fillsMs / fills, resolveMs], 0.1);
}

/** Ten small results are held, as the one large one is, so that both give the garbage collector the same work. */
function growth(what, small, large) {
  const tenSmall = () => times(10, small);
  const [largeMs, tenMs] = bestTimes(large, tenSmall);
  report(`${what}, time`, [largeMs, tenMs / 10], 12);
  report(`${what}, memory`, [retained(large), retained(tenSmall) / 10], 12, 'MB');
}

verdicts();
fillWithFindings();

const nested = parseCatalog(plainSource(100, 99));
largeTree('nested', nested, 'g50/s50');
largeTree('all on the root', parseCatalog(plainSource(10_000, 0)), 'g5000');
largeTree(
  '500 of them chosen',
  nested,
  'g50/s50',
  Object.fromEntries(times(500, (at) => [`g${at % 100}/s${at % 99}`, 'Spare0'])),
);

growth('10,000 slots to 1,000', resolver(parseCatalog(plainSource(10, 99))), resolver(nested));
const [few, many] = [1000, 10_000].map((parts) => {
  const source = plainSource(10, 9, parts);
  return () => {
    const car = new Assembly(parseCatalog(source), 'car');
    return [car, car.candidates('g0/s0')];
  };
});
growth('10,000 parts to 1,000, loaded and offered', few, many);

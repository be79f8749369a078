import { expect, test } from '../support/fixtures.ts';
import { probeGpu, swapParts } from '../support/swaps.ts';
import { median } from './statistics.ts';

const LAPS = 10;
/** 100 to a lap. */
const SWAPS = { '4×4 pickup': 33, 'Hot hatch': 33, 'GT coupe': 34 };
/** What is held depends on which models are the spares just then, so the GPU's figures swing more than the heap's. */
const MOST_GROWTH = { heap: 1.05, bytes: 1.15, Buffer: 1.15, VertexArray: 1.15, Texture: 1.15, Program: 1 };

test('over 1,000 swaps across vehicles, heap and GPU resources level off', async ({ visit }) => {
  const prepare = (page) => page.addInitScript(probeGpu);
  const visitor = await visit({ webgl: 'unfilled', viewport: { width: 880, height: 420 }, prepare });
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  const sample = async () => {
    await visitor.row('Paint').click();
    await visitor.rest();
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const gpu = await visitor.page.evaluate(() => window.gpu);
    return { heap: usedSize + backingStorageSize, ...gpu };
  };

  const samples = [await sample()];
  for (let lap = 0; lap < LAPS; lap++) {
    for (const [vehicle, count] of Object.entries(SWAPS)) {
      await visitor.choose('Vehicle', vehicle);
      await swapParts(visitor, count, lap * 7);
    }
    await visitor.button('Reset to stock').click();
    samples.push(await sample());
  }

  console.table(Object.fromEntries(samples.map((figures, lap) => [`${lap * 100} swaps`, figures])));
  for (const [name, most] of Object.entries(MOST_GROWTH)) {
    const [middle, end] = [samples.slice(4, 7), samples.slice(8)].map((some) => median(some.map((one) => one[name])));
    console.log(`${name}: ${(end / middle).toFixed(3)} times as much at 800–1,000 swaps as at 400–600`);
    expect.soft(end / middle, name).toBeLessThanOrEqual(most);
  }
  expect(samples.at(-1).compiled).toBe(samples[0].compiled);
});

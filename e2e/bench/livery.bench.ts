import { stockBuild } from '../../src/assembly/build.ts';
import { LIVERY_LIMITS } from '../../src/assembly/livery.ts';
import { writeBuildFile } from '../../src/sharing/build-file.ts';
import { expect, test } from '../support/fixtures.ts';
import { fullLivery, openBuildFile } from '../support/liveries.ts';
import { median } from './statistics.ts';
import { ROUNDS } from './timing.ts';

/** In the page. Reading a pixel back waits until the GPU has finished the frame. */
function timeFrame() {
  const { renderer, scene } = window;
  const [gl, start] = [renderer.getContext(), performance.now()];
  renderer.render(scene, scene.getObjectByProperty('isCamera', true));
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

test(`a frame with ${LIVERY_LIMITS.layers} layers takes at most 1.2 times the plain car's`, async ({ visit }) => {
  const [plain, liveried] = [await visit({ webgl: true }), await visit({ webgl: true })];
  const { livery, pictures } = await fullLivery();
  await openBuildFile(liveried, writeBuildFile({ ...stockBuild('garage', 'gt2c'), livery }, { pictures }));
  for (const view of ['Front', 'Side', 'Top']) {
    const sides = [plain, liveried].map((visitor) => ({ visitor, times: [] }));
    for (const { visitor } of sides) {
      await visitor.button(view).click();
      await visitor.rest();
    }
    for (let round = 0; round < ROUNDS * 3; round++)
      for (const { visitor, times } of round % 2 ? sides.toReversed() : sides)
        times.push(await visitor.page.evaluate(timeFrame));
    const [{ times: before }, { times }] = sides;
    const ratio = median(times.map((time, round) => time / before[round]));
    console.log(`A frame of a full livery, ${view}: ${ratio.toFixed(2)} times; ${Math.round(median(times))} ms`);
    expect.soft(ratio, view).toBeLessThanOrEqual(1.2);
    expect((await liveried.counts()).calls).toBe((await plain.counts()).calls);
  }
});

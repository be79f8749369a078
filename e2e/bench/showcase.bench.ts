import { writeBuild } from '../../src/assembly/build-fields.ts';
import { stockBuild } from '../../src/assembly/build.ts';
import { post } from '../../src/server/fixtures/short-links.ts';
import { encodeLink } from '../../src/sharing/link.ts';
import { test } from '../support/deployment.ts';
import { expect } from '../support/fixtures.ts';
import { median } from './statistics.ts';
import { NETWORKS, ROUNDS, timeCar, timeOf } from './timing.ts';

/** Only a frame that has the car has this many. */
const TRIANGLES = 50_000;

test("a link's showcase draws the car within 1.1 times the configurator's time", async ({ deployment }) => {
  const site = await deployment.serve();
  const build = stockBuild('garage', 'gt2c');
  const urls = {
    configurator: site,
    'long link': site + encodeLink(build, { title: 'Sunday' }),
    'short link': (await post(site, { build: writeBuild(build) })).link,
  };
  const sides = Object.entries(urls).map(([name, url]) => ({ name, url, times: [] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { url, times } of round % 2 ? sides.toReversed() : sides) {
      const time = await timeOf(url, timeCar, { triangles: TRIANGLES }, NETWORKS['4G']);
      // In the first round the server compresses the files.
      if (round > 0) times.push(time);
    }
  }
  const [plain, ...links] = sides;
  for (const { name, times } of links) {
    const ratio = median(times.map((time, round) => time / plain.times[round]));
    console.log(`The car of a ${name}: ${ratio.toFixed(2)} times; ${Math.round(median(times))} ms`);
    expect.soft(ratio, name).toBeLessThanOrEqual(1.1);
  }
});

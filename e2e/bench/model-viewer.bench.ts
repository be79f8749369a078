/** The element with no panels, against `<model-viewer>` with the same car as one GLB. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { dedup, meshopt } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import { Deployment } from '../support/deployment.ts';
import { expect, test } from '../support/fixtures.ts';
import { median } from './statistics.ts';
import { NETWORKS, ROUNDS, timeCar, timeOf, VIEWPORT } from './timing.ts';

const PEER = '@google/model-viewer@4.4.0';
const STYLE = `style="display: block; width: ${VIEWPORT.width}px; height: ${VIEWPORT.height}px"`;

/** It is installed beside the site, and is no dependency of the project. */
function addPeer(deployment) {
  const flags = ['--prefix', deployment.root, '--prefer-offline', '--ignore-scripts', '--legacy-peer-deps'];
  execFileSync('npm', ['install', ...flags, '--no-audit', '--no-fund', PEER]);
  const script = readFileSync(join(deployment.root, 'node_modules/@google/model-viewer/dist/model-viewer.min.js'));
  deployment.write('model-viewer.js', script);
  deployment.write('meshopt.js', readFileSync('node_modules/meshoptimizer/meshopt_decoder.cjs'));
  deployment.write('settings.js', "self.ModelViewerElement = { meshoptDecoderLocation: 'meshopt.js' };");
  return gzipSync(script).length;
}

/** Compressed as the garage's own models are, so that neither side has more to download. */
async function compressed(glb) {
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  const document = await io.readBinary(glb);
  await document.transform(dedup(), meshopt({ encoder: MeshoptEncoder }));
  return io.writeBinary(document);
}

function addPages(deployment) {
  const page = (head, body) => `<!doctype html><link rel="icon" href="data:,">${head}<body style="margin: 0">${body}`;
  deployment.write(
    'ours.html',
    page(
      '<script type="module" src="element.js"></script>',
      `<coachwork-configurator panels="none" ${STYLE}></coachwork-configurator>`,
    ),
  );
  deployment.write(
    'theirs.html',
    page(
      '<script defer src="settings.js"></script><script type="module" src="model-viewer.js"></script>',
      `<model-viewer src="car.glb" camera-controls camera-orbit="43deg 80deg auto" shadow-intensity="1" ${STYLE}></model-viewer>`,
    ),
  );
}

/** Opens our page once, for its scripts, its triangles and its car. */
async function survey(visit, url) {
  const responses = [];
  const visitor = await visit({
    url,
    webgl: true,
    viewport: VIEWPORT,
    prepare: (page) => page.on('response', (response) => responses.push(response)),
  });
  await visitor.page.waitForLoadState('networkidle');
  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  // The element also draws a ground shadow, of two triangles.
  const triangles = (await visitor.counts()).triangles - 2;
  const dataUrl = await visitor.page.locator('coachwork-configurator').evaluate(async (element) => {
    const [glb, reader] = [await element.exportGlb(), new FileReader()];
    reader.readAsDataURL(glb);
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
  });
  await visitor.page.close();
  const glb = new Uint8Array(await (await fetch(dataUrl)).arrayBuffer());
  return { bytes: sizes.reduce((sum, size) => sum + size), triangles, glb };
}

test("the element has at most 1.25 times model-viewer's JavaScript, and is no slower to the first picture", async ({
  visit,
}) => {
  const deployment = new Deployment();
  try {
    const theirBytes = addPeer(deployment);
    addPages(deployment);
    const site = await deployment.serve();
    const { bytes, triangles, glb } = await survey(visit, `${site}ours.html`);
    const car = await compressed(glb);
    deployment.write('car.glb', car);
    console.log(`JavaScript: ${(bytes / theirBytes).toFixed(2)} times; ${bytes} to ${theirBytes} bytes gzip`);
    console.log(`The car as one GLB: ${gzipSync(car).length} bytes gzip, ${triangles} triangles`);
    expect.soft(bytes / theirBytes, 'JavaScript').toBeLessThanOrEqual(1.25);

    for (const [name, network] of Object.entries(NETWORKS)) {
      const times = { ours: [], theirs: [] };
      for (let round = 0; round <= ROUNDS; round++) {
        for (const side of round % 2 ? ['theirs', 'ours'] : ['ours', 'theirs']) {
          const time = await timeOf(`${site}${side}.html`, timeCar, { triangles }, network);
          // In the first round the server compresses the files.
          if (round > 0) times[side].push(time);
        }
      }
      const ratios = times.ours.map((time, round) => time / times.theirs[round]);
      const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2)).join('–');
      const [ours, theirs] = [times.ours, times.theirs].map((each) => Math.round(median(each)));
      console.log(
        `The first picture, ${name}: ${median(ratios).toFixed(2)} times (${range}); ${ours} ms to ${theirs} ms`,
      );
      expect.soft(median(ratios), name).toBeLessThanOrEqual(1);
    }
  } finally {
    await deployment.remove();
  }
});

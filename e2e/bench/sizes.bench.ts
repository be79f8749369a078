import { expect, test } from '../support/fixtures.ts';
import { median } from './statistics.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
/** Each has a file for its wheel and for its tyre, and fits the coupe. */
const LISTED = ['Forged Mesh 20″', 'Y-Spoke 19″', 'Turbine 20″', 'Race-6 18″'];
const SIZES = ['18x9.5 ET38 265/35', '19x8.5 ET30 245/40', '21x9 ET33 255/30', '19x9 ET28 255/40'];

/**
 * In the page. Times from the next press of a key or a button until a frame has been drawn with another wheel and the
 * side panel's text has changed, and then until the view is no longer busy.
 */
function timeChange() {
  const wheel = () => window.scene.getObjectByName('wheel_fl').children.find(({ userData }) => !userData.isSlot);
  const text = () => document.querySelector('.figures').textContent + document.querySelector('.panel').textContent;
  const before = { wheel: wheel(), text: text() };
  const pressed = new Promise((resolve) => {
    for (const type of ['keydown', 'click']) addEventListener(type, resolve, { capture: true, once: true });
  });
  const drawn = (isDone) =>
    new Promise((resolve) => (window.scene.onAfterRender = () => isDone() && resolve(performance.now())));
  window.time = pressed.then(async ({ timeStamp }) => {
    const standIn = await drawn(() => wheel() !== before.wheel && text() !== before.text);
    while (document.querySelector('.viewport[aria-busy=true]')) await new Promise(requestAnimationFrame);
    return { first: standIn - timeStamp, whole: performance.now() - timeStamp };
  });
}

/** From a trace, the CPU time in ms of each task of the page's main thread, and whether it handled a key. */
function tasksIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threads = traceEvents.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const events = traceEvents.filter(({ pid, tid }) => threads.some((each) => each.pid === pid && each.tid === tid));
  const keys = events.filter(({ name, args }) => name === 'EventDispatch' && args.data.type === 'keydown');
  return events
    .filter(({ name }) => name === 'RunTask')
    .map(({ ts, dur, tdur = 0 }) => ({
      ms: tdur / 1000,
      isEdit: keys.some((key) => key.ts >= ts && key.ts <= ts + dur),
    }));
}

async function open(visit) {
  const visitor = await visit({ webgl: 'unfilled', fine: true, viewport: { width: 1100, height: 620 } });
  await visitor.row('Front wheels').click();
  await visitor.rest();
  return visitor;
}

async function timed(visitor, act) {
  await visitor.page.waitForTimeout(700);
  await visitor.page.evaluate(timeChange);
  await act();
  return visitor.page.evaluate(() => window.time);
}

/** A click that the pointer has not come before, so that no preview has drawn the part already. */
async function swap(visitor, round) {
  const choice = await visitor.choice(LISTED[round % LISTED.length]).elementHandle();
  return timed(visitor, () => choice.dispatchEvent('click'));
}

/** The offset differs in each round, so no size has been made before. */
async function resize(visitor, round) {
  const field = visitor.parts.getByRole('textbox', { name: 'Wheel and tyre size' });
  const offset = (mm) => `ET${Number(mm.slice(2)) + Math.floor(round / SIZES.length) / 2}`;
  await field.fill(SIZES[round % SIZES.length].replace(/ET\d+/, offset));
  return timed(visitor, () => visitor.page.keyboard.press('Enter'));
}

test('the verdict and a stand-in of a new size are drawn within twice the time of a swap', async ({ visit }) => {
  const [swapping, sizing] = [await open(visit), await open(visit)];
  const [swaps, sizes] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    swaps.push(await swap(swapping, round));
    sizes.push(await resize(sizing, round));
  }
  const ms = (times, key) => median(times.slice(1).map((time) => time[key]));
  const ratio = ms(sizes, 'first') / ms(swaps, 'first');
  const [size, swapped, whole] = [ms(sizes, 'first'), ms(swaps, 'first'), ms(sizes, 'whole')].map(Math.round);
  console.log(`A new size: ${ratio.toFixed(2)} times a swap; ${size} ms to ${swapped} ms. Its true mesh: ${whole} ms`);
  console.log(`The first of each: ${Math.round(sizes[0].first)} ms to ${Math.round(swaps[0].first)} ms`);
  expect(ratio).toBeLessThanOrEqual(2);
});

test('the main thread is never held for 50 ms while a true mesh is made', async ({ visit, browser }) => {
  const visitor = await open(visit);
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline', '__metadata'];
  await browser.startTracing(visitor.page, { categories });
  for (let round = 0; round <= ROUNDS; round++) await resize(visitor, round);
  const tasks = tasksIn(await browser.stopTracing());
  // The edit's own task works out the verdict and the stand-in, so it counts in the first benchmark.
  const [edits, others] = [true, false].map((wanted) =>
    tasks.filter(({ isEdit }) => isEdit === wanted).map(({ ms }) => ms),
  );
  const longest = others.reduce((most, ms) => Math.max(most, ms));
  console.log(`The longest task while ${edits.length} sizes were made and drawn: ${Math.round(longest)} ms`);
  console.log(`An edit's own task: ${Math.round(median(edits))} ms, and at most ${Math.round(Math.max(...edits))} ms`);
  expect(edits).toHaveLength(ROUNDS + 1);
  expect(longest).toBeLessThan(50);
});

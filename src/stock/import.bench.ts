/**
 * Imports 100,000 rows against 10,000, from the bytes of a CSV file to the texts of the catalog's files. Each size runs
 * in a process of its own, so that its peak of memory is its own.
 */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { textFilesOf } from './catalog-files.ts';
import { imported, largeFeed } from './fixtures/lists.ts';

const LIMIT = 12;
const RUNS = 3;

async function importOf(feed: string) {
  const result = await imported(feed);
  textFilesOf(result);
  return result.wheels;
}

/** A small import comes first, so that compiling the code is not counted, which would flatter the ratio. */
async function measure(rows: number) {
  await importOf(largeFeed(1000));
  const feed = largeFeed(rows);
  globalThis.gc();
  const [before, start] = [process.memoryUsage.rss(), process.cpuUsage()];
  if ((await importOf(feed)) !== rows) throw new Error('Not every row was imported.');
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 - before / 2 ** 20 };
}

function medianOf(rows: number) {
  const flags = ['--expose-gc', ...process.execArgv, fileURLToPath(import.meta.url), String(rows)];
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' })),
  );
  const median = (figure) => runs.map((run) => run[figure]).toSorted((a, b) => a - b)[(RUNS - 1) / 2];
  return { seconds: median('seconds'), megabytes: median('megabytes') };
}

if (process.argv[2]) console.log(JSON.stringify(await measure(Number(process.argv[2]))));
else {
  const [small, large] = [10_000, 100_000].map(medianOf);
  for (const [figure, label, digits] of [
    ['seconds', 'CPU seconds', 2],
    ['megabytes', 'MB added at the peak', 0],
  ] as const) {
    const ratio = large[figure] / small[figure];
    console.log(
      `Importing 100,000 rows against 10,000, ${label}: ${large[figure].toFixed(digits)} / ${small[figure].toFixed(digits)} = ${ratio.toFixed(1)} (limit ${LIMIT})`,
    );
    if (ratio > LIMIT) process.exitCode = 1;
  }
}

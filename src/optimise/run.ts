/** Runs a search in slices, between which it reports its progress and can be cancelled. */
import { runSlice, type Sliced } from '../assembly/slices.ts';
import type { Tester } from './tester.ts';

export interface Job<Result, Best> {
  readonly work: Sliced<Result>;
  tester(): Tester;
  best(): Best;
}

export interface Progress<Best> {
  /** How much of its effort the search has used, from 0 to 1. It may end sooner. */
  readonly share: number;
  readonly best: Best;
}

export interface RunOptions<Best> {
  /** Ends the search early. The promise then gives the best so far. */
  signal?: AbortSignal;
  /** Is called about ten times a second. */
  onProgress?: (progress: Progress<Best>) => void;
}

const REPORT_MS = 100;

/** Lets other tasks run. A timer would be held back, by 4 ms at least and by a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

export async function run<Result, Best>(
  job: Job<Result, Best>,
  { signal, onProgress }: RunOptions<Best>,
): Promise<Result> {
  let [result, reportedAt] = [[] as Result[], -Infinity];
  const work = (function* () {
    result = [yield* job.work];
  })();
  for (;;) {
    if (signal?.aborted) job.tester().cancel();
    runSlice(work);
    for (const done of result) return done;
    if (onProgress && performance.now() - reportedAt >= REPORT_MS) {
      const { evaluations, effort } = job.tester();
      onProgress({ share: Math.min(evaluations / effort, 1), best: job.best() });
      reportedAt = performance.now();
    }
    await nextTask();
  }
}

import { runSlice, type Sliced } from '../../src/assembly/slices.ts';
import { perSession } from './session.ts';

/**
 * Gives a function that queues a job and returns a way to cancel it. Jobs run one after another, in short slices of
 * time, so that the browser can handle input and draw between them.
 */
export const taskQueueOf = perSession(({ signal }) => {
  const jobs = new Set<Sliced<void>>();
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || jobs.size === 0) return;
    isScheduled = true;
    setTimeout(runNext);
  }

  function runNext(): void {
    const [job] = jobs;
    isScheduled = false;
    if (!job || signal.aborted) return;
    try {
      // A job that has thrown counts as done in its next slice.
      if (runSlice(job)) jobs.delete(job);
    } finally {
      schedule();
    }
  }

  return (job: Sliced<void>): (() => void) => {
    jobs.add(job);
    schedule();
    return () => void jobs.delete(job);
  };
});

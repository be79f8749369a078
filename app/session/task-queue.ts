import { perSession } from './session.ts';

/**
 * Gives a function that queues a job and returns a way to cancel it. Each job runs in a task of its own, so that the
 * browser can handle input and scrolling between them.
 */
export const taskQueueOf = perSession(({ signal }) => {
  const queue: (() => void)[] = [];

  function runNext(): void {
    if (signal.aborted) return;
    try {
      queue[0]?.();
    } finally {
      queue.shift();
      if (queue.length > 0) setTimeout(runNext);
    }
  }

  return (job: () => void): (() => void) => {
    let isWanted = true;
    if (queue.push(() => isWanted && job()) === 1) setTimeout(runNext);
    return () => {
      isWanted = false;
    };
  };
});

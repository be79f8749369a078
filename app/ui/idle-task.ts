import { useEffect, useState, type RefObject } from 'react';

const queue: (() => void)[] = [];

function runNext(): void {
  try {
    queue[0]?.();
  } finally {
    queue.shift();
    if (queue.length > 0) setTimeout(runNext);
  }
}

/** Runs jobs one to a task, so that input and scrolling get their turn between them. Gives a way to call one off. */
export function inBackground(job: () => void): () => void {
  let isWanted = true;
  if (queue.push(() => isWanted && job()) === 1) setTimeout(runNext);
  return () => {
    isWanted = false;
  };
}

export function useInView(element: RefObject<Element | null>): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isInView;
}

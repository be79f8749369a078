/** Work that yields after each small piece, so that a page can spread it over several tasks. */
export type Sliced<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** A slice ends with the first piece of work that passes this time. It leaves most of a frame to the browser. */
const SLICE_MS = 10;

/** Works for one slice of time. Returns whether all the work is done. */
export function runSlice(work: Sliced<unknown>): boolean {
  const end = performance.now() + SLICE_MS;
  while (!work.next().done) if (performance.now() >= end) return false;
  return true;
}

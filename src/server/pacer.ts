import fs from 'node:fs';

/** The rate of all downloads together while a room is live: 400 Mbit/s. */
const PACED_BYTES_PER_MS = 50_000;
/** This much may go at once after a lull, so that a visitor's first files are not slowed. */
const BURST_BYTES = 5e6;

type ReadArguments = [
  descriptor: number,
  buffer: Buffer,
  offset: number,
  length: number,
  position: number | null,
  done: (error: Error | null, bytesRead: number, buffer: Buffer) => void,
];

/**
 * Makes a file system for `createReadStream` whose reads share one rate while `isPaced`. Files and rooms share a thread,
 * and a download on a fast network would otherwise take all of its time.
 */
export function pacedFileSystem(isPaced: () => boolean) {
  let freeAt = -Infinity;
  return {
    open: fs.open,
    close: fs.close,
    read(...values: ReadArguments): void {
      const now = performance.now();
      if (isPaced()) freeAt = Math.max(freeAt, now - BURST_BYTES / PACED_BYTES_PER_MS) + values[3] / PACED_BYTES_PER_MS;
      if (freeAt > now) setTimeout(() => fs.read(...values), freeAt - now);
      else fs.read(...values);
    },
  };
}

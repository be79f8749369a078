/** Downloads many files, with progress and a way to cancel. */
import { downloadFile } from '../../../viewer/models/downloads.ts';

export interface Job {
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

const AT_ONCE = 6;

export async function download(url: string | URL, signal: AbortSignal): Promise<Blob | undefined> {
  const file = await downloadFile(url, signal);
  signal.throwIfAborted();
  return file;
}

export async function eachOf<Item>(items: readonly Item[], { onProgress }: Job, work: (item: Item) => Promise<void>) {
  const queue = items.values();
  let done = 0;
  const worker = async () => {
    for (const item of queue) {
      await work(item);
      onProgress(++done, items.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

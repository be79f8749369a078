import type { Picture } from '../../src/sharing/picture.ts';
import { readPicture } from '../../src/sharing/read-picture.ts';

/** Downloads an uploaded picture. Gives `undefined` if the server lacks it. The caller compares its hash. */
export async function fetchPicture(url: string | URL, signal: AbortSignal): Promise<Picture | undefined> {
  const response = await fetch(url, { signal: AbortSignal.any([signal, AbortSignal.timeout(60_000)]) });
  return response.ok ? readPicture(new Uint8Array(await response.arrayBuffer())) : undefined;
}

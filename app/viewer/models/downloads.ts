/** Fetches models' bytes. It imports no three.js, so that the first build's can be on their way while that loads. */
import { isAbsent } from '../../session/catalog-files.ts';

export type Download = ArrayBuffer | { failure: string };

const early = new Map<string, { download: Promise<Download>; request: AbortController }>();

async function fetchBytes(url: string, signal: AbortSignal): Promise<Download> {
  if (isAbsent(url)) return { failure: 'the catalog has no such file' };
  try {
    const response = await fetch(url, { signal });
    return response.ok ? await response.arrayBuffer() : { failure: `the server answered ${response.status}` };
  } catch {
    return { failure: signal.aborted ? 'loading was cancelled' : 'the connection failed' };
  }
}

/** Each is handed over to the first `download` of its address. */
export function downloadEarly(urls: Iterable<string>): void {
  for (const url of new Set(urls)) {
    const request = new AbortController();
    early.set(url, { download: fetchBytes(url, request.signal), request });
  }
}

export function download(url: string, signal: AbortSignal): Promise<Download> {
  const started = early.get(url);
  if (!started) return fetchBytes(url, signal);
  early.delete(url);
  signal.addEventListener('abort', () => started.request.abort());
  return started.download;
}

import { isAbsent } from '../../session/file-urls.ts';

export type Download = ArrayBuffer | { failure: string };

export async function downloadModel(url: string, signal: AbortSignal): Promise<Download> {
  if (isAbsent(url)) return { failure: 'the catalog has no such file' };
  try {
    const response = await fetch(url, { signal });
    return response.ok ? await response.arrayBuffer() : { failure: `the server answered ${response.status}` };
  } catch {
    return { failure: signal.aborted ? 'loading was cancelled' : 'the connection failed' };
  }
}

/** Gives a file, or `undefined` if it does not load whole. Many hosts answer with a web page for a file that they lack. */
export async function downloadFile(url: string | URL, signal?: AbortSignal): Promise<Blob | undefined> {
  if (isAbsent(String(url))) return undefined;
  try {
    const response = await fetch(url, { signal });
    const isPage = response.headers.get('content-type')?.startsWith('text/html') && !String(url).endsWith('.html');
    return response.ok && !isPage ? await response.blob() : undefined;
  } catch {
    return undefined;
  }
}

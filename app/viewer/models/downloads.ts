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

import { BundleError, megabytes } from './files/bundle.ts';
import { LARGEST_CATALOG } from './json.ts';

/** Reads a body up to the size limit. A server may send more than the length that it states. */
function bodyOf(response: Response): Promise<Blob> {
  let size = 0;
  const tooLarge = new BundleError(`${response.url} is over the limit of ${megabytes(LARGEST_CATALOG)}.`);
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > LARGEST_CATALOG ? stream.error(tooLarge) : stream.enqueue(chunk),
  });
  return new Response(response.body?.pipeThrough(meter)).blob().catch(() => {
    throw size > LARGEST_CATALOG
      ? tooLarge
      : new BundleError(`The connection broke while ${response.url} was loading.`);
  });
}

/** Downloads a catalog's file. `hint` is added to the message if the server cannot be reached. */
export async function downloadFile(url: string | URL, hint = ''): Promise<{ file: Blob; location: string }> {
  const wanted = String(url);
  if (URL.canParse(wanted) && !/^(https?|blob):/i.test(wanted))
    throw new BundleError(`${wanted.slice(0, 200)} is not an http or https address.`);
  const response = await fetch(url).catch(() => {
    throw new BundleError(`${wanted} could not be reached.${hint}`);
  });
  if (!response.ok) throw new BundleError(`${wanted} did not load: the server answered ${response.status}.`);
  return { file: await bodyOf(response), location: response.url || wanted };
}

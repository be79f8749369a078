/** A download counts as hanging when nothing has arrived for this long. */
const LONGEST_SILENCE_MS = 10_000;

/** Fetches a response with all of its body, however slowly that arrives. If it hangs, this rejects with a `TimeoutError`. */
export async function fetchWhole(url: string | URL, init?: Omit<RequestInit, 'signal'>): Promise<Response> {
  const request = new AbortController();
  const giveUp = () => request.abort(new DOMException('The server does not answer.', 'TimeoutError'));
  let timer = setTimeout(giveUp, LONGEST_SILENCE_MS);
  try {
    const response = await fetch(url, { ...init, signal: request.signal });
    const reader = response.clone().body?.getReader();
    do {
      clearTimeout(timer);
      timer = setTimeout(giveUp, LONGEST_SILENCE_MS);
    } while (reader && !(await reader.read()).done);
    return response;
  } catch (error) {
    throw request.signal.aborted ? request.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}

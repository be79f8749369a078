/** The page that holds the frame. */

/** The version of the postMessage interface. */
export const VERSION = 1;

/**
 * Reads a URL's `origin` parameter, which defaults to the app's own origin. Gives `undefined` for `*` and for anything
 * else that is not an http(s) origin.
 */
export function parentOriginOf(url: string): string | undefined {
  const named = new URL(url).searchParams.get('origin') ?? url;
  return /^https?:\/\//i.test(named) && URL.canParse(named) ? new URL(named).origin : undefined;
}

/** The browser delivers the message only if the page has the origin that the frame's URL names. */
export function postToParent(message: object): void {
  const parentOrigin = parentOriginOf(location.href);
  if (parentOrigin && parent !== window) parent.postMessage({ coachwork: VERSION, ...message }, parentOrigin);
}

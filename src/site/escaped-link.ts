/**
 * Mends a link whose `#`, `=` and `&` a mail or chat program has escaped. Gives `undefined` if it needs no mending. The
 * URL may be relative. The site's 404 page holds this function's text, so it must use nothing outside itself.
 */
export function mendedLink(url: string): string | undefined {
  const at = url.search(/#|%23(?=(?:build|room|quote)(?:=|%3D))/i);
  if (at < 0) return undefined;
  const fragment = url.slice(at).replace(/^%23/, '#');
  if (!/^#(?:build|room|quote)(?:=|%3D)/i.test(fragment)) return undefined;
  const [page = '', ...query] = url.slice(0, at).split(url.slice(0, at).includes('?') ? '?' : /%3F/i);
  // Only a parameter's own sign is mended, since its value may hold one that is rightly escaped.
  const parameters = query
    .join('?')
    .split('&')
    .map((pair) => (pair.includes('=') ? pair : pair.replace(/%3D/i, '=')));
  const search = query.length > 0 ? `?${parameters.join('&')}` : '';
  const mended = page + search + fragment.replace(/%3D/gi, '=').replace(/%26/g, '&');
  return mended === url ? undefined : mended;
}

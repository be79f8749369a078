/** The site's general link preview, which crawlers get for every long link, since they never see a fragment. */

/** It is in a folder, so that the offline cache passes over it. */
export const PREVIEW_PICTURE = 'pictures/preview.jpg';

/** Gives a site's URL with a slash at its end, or `undefined` if the text is not the URL of a folder on the web. */
export function siteUrlIn(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password)
    return undefined;
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '') + '/';
}

/** Makes the URL of a page's preview picture absolute, as most crawlers need it. */
export function withPreviewAt(html: string, site: string): string {
  const start = /<meta property="og:image" content="(?!https?:)(?:\.\/)?/;
  return html.replace(start, () => `<meta property="og:image" content="${site.replaceAll('&', '&amp;')}`);
}

/** Writes a short link into the app's own page: tags for crawlers, which run no script, and the build for the app. */
import { PREVIEW, SHORT_LINK_DATA, SHORT_LINK_PREFIX, type ShortLinkData } from '../../sharing/short-link.ts';
import { withPreviewAt } from '../../site/preview.ts';
import type { LinkRecord } from './link-record.ts';

function escaped(text: string): string {
  return text.replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The data is never run, and no text in it can end its element. */
export function withData(html: string, data: ShortLinkData): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const at = html.search(/<\/head|$/i);
  return `${html.slice(0, at)}<script type="application/json" id="${SHORT_LINK_DATA}">${json}</script>${html.slice(at)}`;
}

/** `site` is the site's URL, or empty if that is not known. A link without a picture shows the site's. */
export function linkPage(html: string, id: string, link: LinkRecord, site: string): string {
  const { title, description, query, build, buildFormat, hasPreview } = link;
  const url = site + SHORT_LINK_PREFIX + id;
  const tags = {
    description,
    'og:title': title,
    'og:description': description,
    'og:url': url,
    'twitter:card': 'summary_large_image',
    ...(hasPreview && {
      'og:image': `${url}.jpg`,
      'og:image:type': 'image/jpeg',
      'og:image:width': String(PREVIEW.width),
      'og:image:height': String(PREVIEW.height),
      'og:image:alt': title,
    }),
  };
  const isReplaced = (tag: string) => Object.hasOwn(tags, /(?:name|property)="([^"]*)"/.exec(tag)?.[1] ?? '');
  const others = withPreviewAt(html, site).replaceAll(/<meta\s[^>]*>\s*/g, (tag) => (isReplaced(tag) ? '' : tag));
  const added = Object.entries(tags).map(
    ([key, text]) => `<meta ${key.startsWith('og:') ? 'property' : 'name'}="${key}" content="${escaped(text)}" />\n`,
  );
  // The tags take the title's place, which is after the character set and within the start that crawlers read.
  const titled = others.replace(
    /<title>[^<]*<\/title>|(?=<\/head)/i,
    () => `${added.join('')}<title>${escaped(title)}</title>`,
  );
  return withData(titled, { id, title, query, build, buildFormat });
}

/** What the page and the server agree on about short links. `docs/reference/short-links.md` documents it. */

/** A short link is made by a POST here. All paths are relative to the site's URL. */
export const SHORT_LINKS_PATH = 'short-links';
/** A link's page lies beside `index.html`, so that the page's relative URLs hold under any sub-path. */
export const SHORT_LINK_PREFIX = 's-';
/** Followed by `<room>/<hash>`. */
export const ROOM_PICTURES_PATH = 'room-pictures/';
/** The id of the element in which a short link's page holds its `ShortLinkData`. */
export const SHORT_LINK_DATA = 'coachwork-short-link';

/** The picture for link previews, in the size and the weight that chat programs all take. */
export const PREVIEW = { width: 1200, height: 630, bytes: 300_000 };

/** A page has `problem` alone if its link cannot be opened. */
export interface ShortLinkData {
  problem?: string;
  id?: string;
  title?: string;
  /** The query that opens the build's catalog. */
  query?: string;
  build?: unknown;
  buildFormat?: number;
}

/** In characters. It is that of a saved build's name. */
export const TITLE_LENGTH = 80;

/** Makes one line of someone's text, without the characters that steer a terminal or reverse the text around them. */
export function tidyLine(text: string, longest = TITLE_LENGTH): string {
  const line = text.slice(0, longest * 4).replaceAll(/[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu, ' ');
  return Array.from(line.trim()).slice(0, longest).join('').trim();
}

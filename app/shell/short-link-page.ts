/** The server answers a short link with this page, and writes the link's build into it. */
import type { Build } from '../../src/assembly/build.ts';
import { BUILD_FORMAT } from '../../src/assembly/build-fields.ts';
import { parseBuild, refuseNewer } from '../../src/sharing/build-schema.ts';
import { SharingError } from '../../src/sharing/errors.ts';
import { encodeLink } from '../../src/sharing/link.ts';
import { SHORT_LINK_DATA, SHORT_LINK_PREFIX, type ShortLinkData } from '../../src/sharing/short-link.ts';
import type { PictureSource } from '../session/pictures.ts';
import { exportedSiteName } from './site-name.ts';

export interface ShortLink {
  url: string;
  title?: string;
  /** The build, or why there is none. */
  build: Build | SharingError;
}

function caught<Result>(work: () => Result): Result | SharingError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

/** Reads the short link of this page, if it is one, and gives the page the URL of the same build's long link. */
export function takeShortLink(): ShortLink | undefined {
  const text = document.getElementById(SHORT_LINK_DATA)?.textContent;
  if (!text) return undefined;
  const { problem, id, title, query, ...data } = JSON.parse(text) as ShortLinkData;
  const url = id ? new URL(SHORT_LINK_PREFIX + id, location.href).href : location.href;
  const build = caught(() => {
    if (problem) throw new SharingError('damaged', problem);
    refuseNewer('This link', data.buildFormat ?? 1, BUILD_FORMAT);
    return parseBuild(data.build, 'This link');
  });
  const fragment = build instanceof SharingError ? build : caught(() => encodeLink(build));
  history.replaceState(null, '', `./${query ? `?${query}` : ''}${typeof fragment === 'string' ? fragment : ''}`);
  document.title = exportedSiteName() ?? 'Coachwork';
  return { url, title, build };
}

export function picturesOfLink({ url }: ShortLink, signal: AbortSignal): PictureSource {
  return async (hash) => (await import('../session/fetch-picture.ts')).fetchPicture(`${url}/${hash}`, signal);
}

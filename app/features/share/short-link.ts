/** Asks the site's server for a short link. */
import * as z from 'zod/mini';
import { writeBuild } from '../../../src/assembly/build-fields.ts';
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { writePictures } from '../../../src/sharing/picture-files.ts';
import { SHORT_LINKS_PATH } from '../../../src/sharing/short-link.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import type { Measure, MainFigureName } from '../figures/measures.ts';
import { givenTitleOf } from './link-title.ts';
import { previewOf } from './preview-picture.ts';
import { shortLinksOf, type MadeLink } from './shared-link.ts';
import { shownTitleOf } from './shown-title.ts';

type Measures = Record<MainFigureName, Measure>;

const WAIT_MS = 120_000;

const offer = z.object({ shortLinks: z.literal(true) });
const answer = z.object({ url: z.optional(z.string()), message: z.optional(z.string()) });

const siteOf = (session: Session) => session.site ?? document.baseURI;

/** A static host answers 404, or 200 with its index page. Without a connection, the last answer stands. */
export async function probeShortLinks(session: Session): Promise<void> {
  const url = new URL(SHORT_LINKS_PATH, siteOf(session));
  const response = await fetch(url, { cache: 'no-store', signal: session.signal }).catch(() => undefined);
  const json: unknown = await response?.json().catch(() => undefined);
  if (response) shortLinksOf(session).setState({ isOffered: offer.safeParse(json).success });
}

/** The line under a preview's title, such as "GT coupe · €48,900 · 250 kW · 0–100 km/h in 4.9 s". */
function descriptionOf(snapshot: Snapshot, title: string, measures: Measures): string {
  const figures = (['price', 'powerKw', 'zeroToHundredS', 'topSpeedKmh', 'massKg'] as const).map((name) => {
    const { of, number, unit, label } = measures[name];
    const value = of(snapshot);
    return value !== undefined && `${name === 'zeroToHundredS' ? `${label} in ` : ''}${number(value)} ${unit}`.trim();
  });
  const vehicle = snapshot.vehicle.name.slice(0, 100);
  return [vehicle !== title && vehicle, ...figures].filter(Boolean).join(' · ');
}

async function upload(session: Session, contents: object): Promise<string> {
  const response = await fetch(new URL(SHORT_LINKS_PATH, siteOf(session)), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(contents),
    signal: AbortSignal.any([session.signal, AbortSignal.timeout(WAIT_MS)]),
  }).catch(() => undefined);
  const { url, message } = answer.safeParse(await response?.json().catch(() => undefined)).data ?? {};
  if (url) return new URL(url, siteOf(session)).href;
  if (message) throw new Error(message);
  if (response?.status === 413) throw new Error('The proxy in front of this server takes no upload of this size.');
  throw new Error('The server cannot be reached. Check the connection, and try again.');
}

async function linkOf(session: Session, host: Host, measures: Measures): Promise<MadeLink> {
  const { snapshot, build } = session.assembly;
  const [givenTitle, title] = [givenTitleOf(session, snapshot), shownTitleOf(session, snapshot)];
  const description = descriptionOf(snapshot, title, measures);
  const pictures = writePictures([build], await session.pictures.load(picturesOf(build)));
  const preview = await previewOf(session, snapshot);
  const query = new URL(host.urlOf(session.source.ref)).search;
  const url = await upload(session, { title, description, query, build: writeBuild(build), preview, ...pictures });
  return { build, givenTitle, url, title, description, preview };
}

/** Makes a short link to the open build, and tells whether that worked. The store has the link, or the reason. */
export async function makeShortLink(session: Session, host: Host, measures: Measures): Promise<boolean> {
  const store = shortLinksOf(session);
  if (store.getState().isMaking) return false;
  store.setState({ isMaking: true, failure: undefined });
  try {
    const link = await linkOf(session, host, measures);
    store.setState(({ made }) => ({ made: [...made, link], isMaking: false }));
    return true;
  } catch (error) {
    store.setState({ failure: `There is no short link. ${(error as Error).message}`, isMaking: false });
    return false;
  }
}

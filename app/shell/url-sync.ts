/** Keeps the page's URL and the build in step, both ways. */
import { sameBuild } from '../../src/assembly/build-fields.ts';
import type { Build } from '../../src/assembly/build.ts';
import { decodeLink, linkTitleOf } from '../../src/sharing/link.ts';
import { receivedQuoteOf } from '../features/buying/received-quote.ts';
import { draftsOf } from '../features/drafts/drafts.ts';
import { reportUnreadable } from '../features/drafts/open-notices.ts';
import { presenceOf } from '../features/live/presence.ts';
import { linkTo, type Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { showcaseOf } from '../session/showcase.ts';
import { loadOnDemand } from '../ui/load-on-demand.ts';
import type { ShortLink } from './short-link-page.ts';

/** Safari allows a hundred writes of the URL in ten seconds, and a drag makes more. */
const WRITES = { most: 8, withinMs: 1000 };

/** The room comes first, so that a reload returns to it. The build is there for when the room has ended. */
function fragmentOf(session: Session, host: Host): string {
  const quote = receivedQuoteOf(session).getState().fragment;
  if (quote) return quote.slice(1);
  const link = linkTo(session.assembly.build, host, session.source);
  const { id } = presenceOf(session).getState();
  return [id && `room=${id}`, typeof link === 'string' && new URL(link).hash.slice(1)].filter(Boolean).join('&');
}

/** Writes the URL at once while it is under the limit, and otherwise as soon as the limit allows. */
function createUrlWriter(replaceUrl: () => void, signal: AbortSignal) {
  let recentWrites = 0;
  let isPending = false;
  function write(): void {
    isPending = recentWrites >= WRITES.most;
    if (isPending || signal.aborted) return;
    replaceUrl();
    recentWrites++;
    setTimeout(() => {
      recentWrites--;
      if (isPending) write();
    }, WRITES.withinMs);
  }
  return { write, cancel: () => void (isPending = false) };
}

/** Opens the room or the build in the URL, and from then on follows both edits and pasted links. */
export function connectUrl(session: Session, host: Host, short?: ShortLink): () => void {
  const { assembly } = session;
  const presence = presenceOf(session);
  const quote = receivedQuoteOf(session);
  const running = new AbortController();
  const showcase = showcaseOf(session);
  const page = location.pathname + location.search;
  /** The link that the showcase was opened by. It stays in the address bar, to be passed on as it came. */
  let shownUrl = '';
  let isFollowing = false;
  // An entry of the history that this page has written has a state, which tells a reload from a link that is followed.
  const writer = createUrlWriter(() => {
    if (showcase.getState().isOpen) history.replaceState(null, '', shownUrl);
    else history.replaceState(history.state ?? {}, '', `${page}#${fragmentOf(session, host)}`);
  }, running.signal);

  /** The user's own address opens the configurator, and anyone else's link the showcase. Only a shared link has a title. */
  function openBuild(build: Build, title: string | undefined, url = location.href): void {
    const drafts = draftsOf(session);
    const isOpen = sameBuild(build, assembly.build);
    const isOwn = history.state !== null || (!title && (isOpen || drafts.draftOf(build) !== undefined));
    if (!isOpen && !drafts.openShared(build, 'Open a link')) return;
    if (isOwn) return writer.write();
    drafts.hideOffer();
    session.select({ kind: 'paint' }, '');
    shownUrl = url;
    showcase.setState({ isOpen: true, named: title ? { build: assembly.build, title } : undefined });
  }

  /** A link that cannot be read stays in the URL until the next edit, so that it can be fixed or tried elsewhere. */
  function openLink(fragment: string): void {
    try {
      const build = decodeLink(fragment, { bases: session.source.linkBases });
      if (build) openBuild(build, linkTitleOf(fragment));
      else writer.write();
    } catch (error) {
      reportUnreadable(session, error);
    }
  }

  async function openRoom(id: string, fragment: string): Promise<void> {
    const live = await loadOnDemand(session, 'The room', () => import('../features/live/room.ts'));
    if (!(await live.liveRoomOf(session).join(id)) && !presence.getState().id) openLink(fragment);
  }

  function followUrl(): void {
    const fragment = location.hash;
    isFollowing = true;
    showcase.setState({ isOpen: false });
    isFollowing = false;
    writer.cancel();
    // A link that was pasted into a sentence may have the sentence's punctuation on its end.
    const parameters = new URLSearchParams(fragment.slice(1));
    const room = parameters.get('room')?.replace(/\W+$/, '');
    const { id, leave } = presence.getState();
    quote.setState({ fragment: parameters.has('quote') ? fragment : undefined });
    if (parameters.has('quote')) return;
    if (room) return room === id ? writer.write() : void openRoom(room, fragment);
    if (id) leave();
    openLink(fragment);
  }

  /** A quote that the reader leaves keeps its entry in the history, so that Back returns to it. */
  function followQuote({ fragment }: { fragment?: string }, before: { fragment?: string }): void {
    if (fragment === before.fragment || location.hash === fragment) return;
    if (location.hash === before.fragment) history.pushState(null, '');
    else if (!fragment) return;
    writer.write();
  }

  if (!short) followUrl();
  else if (short.build instanceof Error) reportUnreadable(session, short.build);
  else openBuild(short.build, short.title, short.url);
  if (showcase.getState().isOpen) writer.write();
  window.addEventListener('hashchange', followUrl, { signal: running.signal });
  const unsubscribes = [
    assembly.store.subscribe(({ build }, before) => {
      if (!sameBuild(build, before.build)) showcase.setState({ isOpen: false });
      writer.write();
    }),
    showcase.subscribe(({ isOpen }, before) => isOpen !== before.isOpen && !isFollowing && writer.write()),
    quote.subscribe(followQuote),
    presence.subscribe(({ id }, before) => id !== before.id && writer.write()),
  ];
  return () => {
    running.abort();
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}

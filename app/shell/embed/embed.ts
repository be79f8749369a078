/** The app as a compact view in a frame. It saves no drafts, so it always starts with the build in the frame's URL. */
import { decodeLink } from '../../../src/sharing/link.ts';
import { draftsOf } from '../../features/drafts/drafts.ts';
import { reportUnreadable } from '../../features/drafts/open-notices.ts';
import { connectTheme, preferencesOf, storedPreferences } from '../../features/preferences/preferences.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { partsNamedIn } from '../../session/wanted-parts.ts';
import { reportChanges, reportFailures } from '../component/report.ts';
import { FrameOptions } from './frame-options.ts';
import { answerParent, emitToParent } from './messages.ts';
import { parentOriginOf, postToParent } from './parent.ts';

export { EmbedBar } from './EmbedBar.tsx';

/** With `cart=page` in the frame's URL, the page around the frame gets the items, and fills its cart itself. */
export function withParentsCart(host: Host): Host {
  if (parent === window || new URL(location.href).searchParams.get('cart') !== 'page') return host;
  const addToCart: Host['addToCart'] = (cart) => {
    postToParent({ type: 'cart', ...cart });
    return true;
  };
  return { ...host, hasCart: true, addToCart };
}

/** Applies the frame's URL, and answers the messages of the page around the frame. It stores no preferences. */
export async function connectEmbed(session: Session, host: Host): Promise<void> {
  const emit = emitToParent(session, host);
  preferencesOf(session).setState(storedPreferences());
  session.onDispose(connectTheme(session, host.element));
  reportFailures(session, emit);

  const options = new FrameOptions(session);
  await options.apply(({ message }) => emit('error', { message, fatal: false }));
  function followUrl(): void {
    try {
      const build = decodeLink(location.hash, { bases: session.source.linkBases });
      if (build) draftsOf(session).openShared(build, 'Open a link');
    } catch (error) {
      reportUnreadable(session, error);
    }
  }
  followUrl();
  window.addEventListener('hashchange', followUrl, { signal: session.signal });
  await session.loadParts(partsNamedIn(session.assembly.build));

  const parentOrigin = parentOriginOf(location.href);
  if (!parentOrigin) {
    const text = 'The "origin" in this frame\'s address must be like https://shop.example.';
    session.notify({ id: 'origin', tone: 'caution', text });
  } else if (parent !== window) {
    answerParent(session, host, options, parentOrigin);
    reportChanges(session, host, emit);
  }
}

/** Starts the app as a whole page, or as the page of a frame. */
import type { Root } from 'react-dom/client';
import { linkTargetOf } from '../../src/sharing/link.ts';
import { mendedLink } from '../../src/site/escaped-link.ts';
import { connectLook } from '../features/brand/look.ts';
import { whyUnlinked, WrongFiles } from '../features/catalogs/wrong-files.ts';
import { connectDrafts } from '../features/drafts/drafts.ts';
import { applyTheme, connectPreferences, storedPreferences } from '../features/preferences/preferences.ts';
import { connectMissingPictures, connectPictureStorage } from '../features/uploads/connect.ts';
import type { Host } from '../session/host.ts';
import { createSession, type Session } from '../session/session.ts';
import type { CatalogRef } from '../session/source.ts';
import { partsNamedIn } from '../session/wanted-parts.ts';
import { catalogRefOf, isEmbedded } from './catalog-url.ts';
import { mountConfigurator } from './Configurator.tsx';
import { postToParent } from './embed/parent.ts';
import { connectOffline } from './offline/offline.ts';
import { openSource } from './open-source.ts';
import { ProgressPage } from './ProgressPage.tsx';
import { connectDrops, createPageHost } from './page-host.ts';
import { connectSheetHistory } from './sheet-history.ts';
import { connectShortcuts } from './shortcuts.ts';
import { picturesOfLink, takeShortLink, type ShortLink } from './short-link-page.ts';
import { connectTab } from './tab.ts';
import { connectUrl } from './url-sync.ts';

function connectPage(session: Session, host: Host, short: ShortLink | undefined): void {
  session.onDispose(connectPreferences(session, host.element));
  // Drafts come first, so that a build in the URL opens over the latest draft. The sheet's listener comes before
  // the URL's, since it keeps its own moves through the history from opening a build.
  for (const connect of [
    connectPictureStorage,
    connectDrafts,
    connectSheetHistory,
    () => connectUrl(session, host, short),
    connectDrops,
    connectShortcuts,
    connectOffline,
  ])
    session.onDispose(connect(session, host));
  if (short) session.onDispose(session.pictures.addSource(picturesOfLink(short, session.signal)));
}

async function startSession(root: Root, ref: CatalogRef, short: ShortLink | undefined): Promise<void> {
  let isOpening = true;
  const [source, embed] = await Promise.all([
    openSource(ref, (progress) => isOpening && root.render(<ProgressPage {...progress} />)).finally(
      () => (isOpening = false),
    ),
    isEmbedded(location.href) ? import('./embed/embed.ts') : undefined,
  ]);
  const session = createSession(source, { yieldsScrolling: embed && parent !== window });
  const target = ref.kind === 'local' ? linkTargetOf(location.hash) : undefined;
  const mismatch = whyUnlinked(target, session.assembly.catalog, source.linkBases);
  if (mismatch) {
    session.dispose();
    throw new WrongFiles(mismatch);
  }
  const pageHost = createPageHost(session);
  const host = embed?.withParentsCart(pageHost) ?? pageHost;
  session.onDispose(connectLook(session, host.element));
  session.onDispose(connectTab(session));
  if (embed) await embed.connectEmbed(session, host);
  else connectPage(session, host, short);
  session.onDispose(connectMissingPictures(session));
  // Undo does not go back past the build that the page opened with.
  session.assembly.store.temporal.getState().clear();
  await session.loadParts(partsNamedIn(session.assembly.build));
  mountConfigurator(root, { session, host, bar: embed && <embed.EmbedBar />, isCompact: Boolean(embed) });
}

/** Opens the catalog that the URL names, or says why it cannot. */
export async function startPage(root: Root): Promise<void> {
  const short = takeShortLink();
  const mendUrl = () => {
    const mended = mendedLink(location.href);
    if (mended) history.replaceState(history.state, '', mended);
  };
  mendUrl();
  // This listener comes first, so the others read the mended URL of a pasted link.
  addEventListener('hashchange', mendUrl);
  const ref = catalogRefOf(location.href);
  applyTheme(storedPreferences(), document.documentElement);
  try {
    await startSession(root, ref, short);
  } catch (error) {
    if (isEmbedded(location.href)) postToParent({ type: 'error', message: (error as Error).message });
    const { StartFailure } = await import('./StartFailure.tsx');
    root.render(<StartFailure catalog={ref} error={error as Error} />);
  }
}

/** What makes the app a compact view for a frame. It saves no edits, so every visitor of the page starts where the page says. */
import { ExternalLink, Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import { decodeLink } from '../../../src/sharing/link.ts';
import { openShared, reportUnreadable } from '../../features/drafts/drafts.ts';
import { Presets, Vehicles } from '../../features/showroom/Showroom.tsx';
import { undo } from '../../session/edits.ts';
import { assembly, catalog } from '../../session/session.ts';
import { useStudio } from '../../session/state.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import './embed.css';
import { fullLink, partnerOf, talkToParent } from './messages.ts';

function followFragment(): void {
  try {
    const build = decodeLink(location.hash);
    if (build) openShared(build, 'Open a link');
    // A browser may deny a frame its storage, and nothing here needs it.
    dismiss('storage');
    dismiss('displaced');
  } catch (error) {
    reportUnreadable(error);
  }
}

followFragment();
assembly.store.temporal.getState().clear();
window.addEventListener('hashchange', followFragment);

const partner = partnerOf(location.href);
if (!partner)
  notify({
    id: 'origin',
    tone: 'caution',
    text: 'The "origin" in this frame\'s address must be like https://shop.example.',
  });
else if (parent !== window) talkToParent(partner);

export function EmbedBar() {
  const canUndo = useStore(assembly.store.temporal, ({ pastStates }) => pastStates.length > 0);
  const link = useStore(assembly.store, fullLink);
  const name = useStudio(() => assembly.snapshot.vehicle.name);
  return (
    <header className="top-bar embed-bar">
      <h1 className="unseen">{catalog.name}</h1>
      {catalog.vehicles.length > 1 ? <Vehicles /> : <b className="clipped">{name}</b>}
      <Presets />
      <span className="grow" />
      <button className="button quiet icon" aria-label="Undo" title="Undo" disabled={!canUndo} onClick={undo}>
        <Undo2 />
      </button>
      {link && (
        <a
          className="button quiet icon"
          href={link}
          target="_blank"
          rel="noopener"
          aria-label="Open in full"
          title="Open in full"
        >
          <ExternalLink />
        </a>
      )}
    </header>
  );
}

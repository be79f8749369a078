import { ExternalLink, Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import { BrandMark } from '../../features/brand/BrandMark.tsx';
import { Presets, Vehicles } from '../../features/showroom/Showroom.tsx';
import { useSession, useVehicleName } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { fullLink } from '../component/state.ts';
import './embed.css';

/** The compact top bar of a frame or an element. */
export function EmbedBar() {
  const [session, host] = [useSession(), useHost()];
  const { assembly, catalog, undo } = session;
  const canUndo = useStore(assembly.store.temporal, ({ pastStates }) => pastStates.length > 0);
  const link = useStore(assembly.store, () => !host.lacksFullApp && fullLink(session, host));
  const name = useVehicleName();
  return (
    <header className="top-bar embed-bar" part="bar">
      {/* In a shop's page, the first level of headings is the shop's. */}
      <h1 part="brand" aria-level={session.isGuest ? 2 : undefined}>
        <slot name="brand">
          <BrandMark>
            <span className="unseen">{catalog.name}</span>
          </BrandMark>
        </slot>
      </h1>
      {catalog.vehicles.length > 1 ? <Vehicles /> : <b className="clipped">{name}</b>}
      <Presets />
      <span className="grow" />
      <button
        className="button quiet icon"
        aria-label="Undo"
        data-repeats
        title="Undo"
        disabled={!canUndo}
        onClick={undo}
      >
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

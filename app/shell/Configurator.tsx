import { ChevronLeft } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Root } from 'react-dom/client';
import { useStore } from 'zustand';
import { EditInvitation } from '../features/editor/EditButton.tsx';
import { useOpenEditor } from '../features/editor/editor-mode.ts';
import { FigureStrip } from '../features/figures/FigureStrip.tsx';
import { LiveNotices } from '../features/live/GoLive.tsx';
import { PeerBadge } from '../features/live/PeerBadge.tsx';
import { StagedChanges } from '../features/parts/StagedChanges.tsx';
import { preferencesOf } from '../features/preferences/preferences.ts';
import { Slots } from '../features/slots/Slots.tsx';
import { SessionProvider, useSession } from '../session/context.tsx';
import { HostContext, type Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { keepFocusIn } from '../ui/focus.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import { UnitsContext } from '../ui/units.ts';
import { viewerOf } from '../viewer/session-viewer.ts';
import { Viewport } from '../viewer/Viewport.tsx';
import { Panel } from './Panel.tsx';
import { Splash } from './Splash.tsx';
import { TopBar } from './TopBar.tsx';
import '../features/showroom/showroom.css';
import './layout.css';

function Layout({ bar }: { bar: ReactNode }) {
  const { store, source } = useSession();
  const Strip = source.screen?.Strip ?? FigureStrip;
  // A phone has room for one of the two panels.
  const [sheet, setSheet] = useState<'slots' | 'parts'>('slots');
  const panel = useRef<HTMLElement>(null);
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.selection === before.selection) return;
        setSheet('parts');
        panel.current?.scrollTo(0, 0);
      }),
    [store],
  );
  // A hidden panel cannot be scrolled.
  useLayoutEffect(() => void (sheet === 'parts' && panel.current?.scrollTo(0, 0)), [sheet]);
  const editor = useOpenEditor();
  return (
    <div className="app" data-sheet={sheet} onClickCapture={(event) => keepFocusIn(panel.current, event)}>
      {bar}
      {editor ? <editor.Outline /> : <Slots RowBadge={PeerBadge} whenEmpty={<EditInvitation />} />}
      {/* The panel follows the tree in the tab order, though the 3D view lies between them on screen. */}
      <section ref={panel} className="panel" aria-label="Parts" tabIndex={-1}>
        <button className="button quiet back" onClick={() => setSheet('slots')}>
          <ChevronLeft /> Slots
        </button>
        {editor ? <editor.Panel /> : <Panel />}
      </section>
      <main className="showpiece">
        <Viewport />
        <div className="notices">
          <LiveNotices />
          <StagedChanges />
          <NoticeList />
        </div>
        <Strip />
      </main>
      <Splash />
    </div>
  );
}

interface ConfiguratorProps {
  session: Session;
  host: Host;
  /** Replaces the top bar. */
  bar?: ReactNode;
}

/** The whole screen of one session. */
export function Configurator({ session, host, bar = <TopBar /> }: ConfiguratorProps) {
  const units = useStore(preferencesOf(session), (preferences) => preferences.units);
  return (
    <SessionProvider session={session}>
      <HostContext value={host}>
        <UnitsContext value={units}>
          <Layout bar={bar} />
        </UnitsContext>
      </HostContext>
    </SessionProvider>
  );
}

/** Renders a session in a React root, until the session is disposed of. */
export function mountConfigurator(root: Root, props: ConfiguratorProps): void {
  viewerOf(props.session).prefetch();
  root.render(<Configurator {...props} />);
  props.session.onDispose(() => root.unmount());
}

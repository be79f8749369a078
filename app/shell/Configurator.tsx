import { ChevronLeft } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Root } from 'react-dom/client';
import { useStore } from 'zustand';
import { EditInvitation } from '../features/editor/EditButton.tsx';
import { useOpenEditor } from '../features/editor/editor-mode.ts';
import { Outcome } from '../features/figures/Outcome.tsx';
import { FigureStrip } from '../features/figures/FigureStrip.tsx';
import { LiveNotices } from '../features/live/GoLive.tsx';
import { PeerBadge } from '../features/live/PeerBadge.tsx';
import { StagedChanges } from '../features/parts/StagedChanges.tsx';
import { Photo } from '../features/photo/Photo.tsx';
import { localeOf, preferencesOf } from '../features/preferences/preferences.ts';
import { Slots } from '../features/slots/Slots.tsx';
import { SessionProvider, useSession } from '../session/context.tsx';
import { HostContext, type Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { keepFocusIn } from '../ui/focus.ts';
import { LocaleContext } from '../ui/format.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import { UnitsContext } from '../ui/units.ts';
import { viewerOf } from '../viewer/session-viewer.ts';
import { Viewport } from '../viewer/Viewport.tsx';
import { Panel } from './Panel.tsx';
import { sheetOf } from './sheet.ts';
import { SkipLinks } from './SkipLinks.tsx';
import { Splash } from './Splash.tsx';
import { TopBar } from './TopBar.tsx';
import '../features/showroom/showroom.css';
import './layout.css';

/** Where the focus goes in each panel, the best place first. */
const FOCUS_TARGETS = {
  parts: ['.panel .choice[aria-pressed=true]', '.panel'],
  slots: ['.slots [aria-selected=true]', '.slots :is(input, button)'],
};

function Layout({ bar }: { bar: ReactNode }) {
  const session = useSession();
  const { store, source } = session;
  const Strip = source.screen?.Strip ?? FigureStrip;
  const sheet = useStore(sheetOf(session));
  const app = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLElement>(null);
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.selection === before.selection) return;
        sheetOf(session).setState('parts', true);
        panel.current?.scrollTo(0, 0);
      }),
    [session, store],
  );
  // A hidden panel cannot be scrolled.
  useLayoutEffect(() => void (sheet === 'parts' && panel.current?.scrollTo(0, 0)), [sheet]);
  useEffect(() => {
    const area = app.current;
    const selectors = [...FOCUS_TARGETS.parts, ...FOCUS_TARGETS.slots];
    return area ? keepFocusIn(area, () => selectors.map((selector) => area.querySelector(selector))) : undefined;
  }, []);
  const focusOn = (to: keyof typeof FOCUS_TARGETS) =>
    FOCUS_TARGETS[to]
      .map((selector) => app.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  const editor = useOpenEditor();
  return (
    <div ref={app} className="app" data-sheet={sheet}>
      <SkipLinks onSkip={focusOn} />
      {bar}
      {editor ? <editor.Outline /> : <Slots RowBadge={PeerBadge} whenEmpty={<EditInvitation />} />}
      {/* The panel follows the tree in the tab order, though the 3D view lies between them on screen. */}
      <section ref={panel} className="panel" aria-label="Parts" tabIndex={-1}>
        <button className="button quiet back" onClick={() => sheetOf(session).setState('slots', true)}>
          <ChevronLeft /> Slots
        </button>
        {editor ? <editor.Panel /> : <Panel />}
      </section>
      <main className="showpiece">
        <Viewport />
        <Photo />
        <div className="notices" aria-live="polite">
          <LiveNotices />
          <StagedChanges />
          <NoticeList />
          <Outcome />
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
  const locale = useStore(localeOf(session));
  return (
    <SessionProvider session={session}>
      <HostContext value={host}>
        <UnitsContext value={units}>
          <LocaleContext value={locale}>
            <div className="screen">
              <Layout bar={bar} />
            </div>
          </LocaleContext>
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

import { ChevronLeft } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useOpenEditor } from '../features/editor/editor-mode.ts';
import { Outcome } from '../features/figures/Outcome.tsx';
import { FigureStrip } from '../features/figures/FigureStrip.tsx';
import { LiveNotices } from '../features/live/GoLive.tsx';
import { PeerBadge } from '../features/live/PeerBadge.tsx';
import { MyCar } from '../features/my-car/MyCar.tsx';
import { StagedChanges } from '../features/parts/StagedChanges.tsx';
import { Photo, PhotoButton } from '../features/photo/Photo.tsx';
import { localeOf, preferencesOf } from '../features/preferences/preferences.ts';
import { Slots } from '../features/slots/Slots.tsx';
import { SessionProvider, useSession } from '../session/context.tsx';
import { HostContext, type Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { showcaseOf } from '../session/showcase.ts';
import { keepFocusIn } from '../ui/focus.ts';
import { LocaleContext } from '../ui/format.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import { UnitsContext } from '../ui/units.ts';
import { Viewport } from '../viewer/Viewport.tsx';
import { Panel } from './Panel.tsx';
import { panelsOf } from './component/panels.ts';
import { sheetOf } from './sheet.ts';
import { SkipLinks } from './SkipLinks.tsx';
import { Splash } from './Splash.tsx';
import '../features/showroom/showroom.css';
import './screen.css';
import './layout.css';

/** Where the focus goes in each panel, the best place first. */
const FOCUS_TARGETS = {
  parts: ['.panel .choice[aria-pressed=true]', '.panel'],
  slots: ['.slots [aria-selected=true]', '.slots :is(input, button)'],
};

function Layout({ bar, isCompact, whenEmpty, showcase }: Omit<ScreenProps, 'session' | 'host'>) {
  const session = useSession();
  const { store, source } = session;
  const Strip = source.screen?.Strip ?? FigureStrip;
  const isShowcase = useStore(showcaseOf(session), ({ isOpen }) => isOpen);
  const wanted = useStore(panelsOf(session));
  const panels = isShowcase ? wanted.filter((panel) => panel === 'views') : wanted;
  const sides = (['slots', 'parts'] as const).filter((side) => panels.includes(side));
  const chosen = useStore(sheetOf(session));
  const sheet = sides.length === 2 ? chosen : (sides[0] ?? 'none');
  const Main = session.isGuest ? 'div' : 'main';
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
    <div ref={app} className="app" data-compact={isCompact || undefined} data-sheet={isShowcase ? 'showcase' : sheet}>
      {isShowcase && showcase}
      {sides.length === 2 && <SkipLinks onSkip={focusOn} />}
      {panels.includes('bar') && bar}
      {sides.includes('slots') && (editor ? <editor.Outline /> : <Slots RowBadge={PeerBadge} whenEmpty={whenEmpty} />)}
      {/* The panel follows the tree in the tab order, though the 3D view lies between them on screen. */}
      {sides.includes('parts') && (
        <section ref={panel} className="panel" part="parts" aria-label="Parts" tabIndex={-1}>
          {sides.includes('slots') && (
            <button className="button quiet back" onClick={() => sheetOf(session).setState('slots', true)}>
              <ChevronLeft /> Slots
            </button>
          )}
          {editor ? <editor.Panel /> : <Panel />}
        </section>
      )}
      <Main className="showpiece">
        {!isShowcase && (
          <MyCar>
            <PhotoButton />
          </MyCar>
        )}
        <Viewport hasViewBar={panels.includes('views')} hasMarkers={sides.includes('parts')} />
        {!editor && !isShowcase && <Photo />}
        <div className="notices" aria-live="polite">
          <LiveNotices />
          <StagedChanges />
          <NoticeList />
          <Outcome />
        </div>
        {panels.includes('figures') && <Strip />}
      </Main>
      {!session.isGuest && <Splash />}
    </div>
  );
}

export interface ScreenProps {
  session: Session;
  host: Host;
  bar: ReactNode;
  /** Shows one side panel at a time, at any width. */
  isCompact?: boolean;
  /** Stands in the slot tree of a vehicle that has no slots. */
  whenEmpty?: ReactNode;
  /** Takes the place of the bar and the panels while the showcase is open. */
  showcase?: ReactNode;
}

/** The whole screen of one session. */
export function Screen({ session, host, ...layout }: ScreenProps) {
  const units = useStore(preferencesOf(session), (preferences) => preferences.units);
  const locale = useStore(localeOf(session));
  return (
    <SessionProvider session={session}>
      <HostContext value={host}>
        <UnitsContext value={units}>
          <LocaleContext value={locale}>
            <div className="screen">
              <Layout {...layout} />
            </div>
          </LocaleContext>
        </UnitsContext>
      </HostContext>
    </SessionProvider>
  );
}

import { ChevronLeft } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { openFirstBuild } from './url-sync.ts';
import '../features/showroom/showroom.css';
import { isEmbedded } from './catalog-url.ts';
import { Curtain } from './Splash.tsx';
import { useMode } from '../features/editor/editor-mode.ts';
import { FigureStrip } from '../features/figures/FigureStrip.tsx';
import './layout.css';
import { ModStrip } from '../features/mods/Mods.tsx';
import { LiveNotices } from '../features/live/GoLive.tsx';
import { keepOffline } from './offline/offline.ts';
import { Panel } from './Panel.tsx';
import { StagedChanges } from '../features/parts/StagedChanges.tsx';
import { Slots } from '../features/slots/Slots.tsx';
import { assembly, assetUrl, opened } from '../session/session.ts';
import { useStudio } from '../session/state.ts';
import { TopBar } from './TopBar.tsx';
import { keepFocusIn } from '../ui/focus.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import { downloadEarly } from '../viewer/models/downloads.ts';
import { Viewport } from '../viewer/Viewport.tsx';

if (!isEmbedded(location.href)) {
  openFirstBuild();
  keepOffline();
}
if (opened.base)
  downloadEarly(assembly.snapshot.reports.flatMap(({ fill }) => (fill?.part.model ? assetUrl(fill.part.model) : [])));

export function App({ bar = <TopBar /> }: { bar?: ReactNode }) {
  // A phone has room for one of the two panels.
  const [sheet, setSheet] = useState<'slots' | 'parts'>('slots');
  const panel = useRef<HTMLElement>(null);
  useEffect(
    () =>
      useStudio.subscribe((now, before) => {
        if (now.selection === before.selection) return;
        setSheet('parts');
        panel.current?.scrollTo(0, 0);
      }),
    [],
  );
  // A hidden panel cannot be scrolled.
  useLayoutEffect(() => void (sheet === 'parts' && panel.current?.scrollTo(0, 0)), [sheet]);
  const editor = useMode((mode) => mode.editor);
  return (
    <div className="app" data-sheet={sheet} onClickCapture={(event) => keepFocusIn(panel.current, event)}>
      {bar}
      {editor ? <editor.Outline /> : <Slots />}
      {/* Next after the tree for the keyboard, though the view lies between them. */}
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
        {opened.mod ? <ModStrip /> : <FigureStrip />}
      </main>
      <Curtain />
    </div>
  );
}

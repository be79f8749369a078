import { ChevronLeft } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { openFirstBuild } from './builds/address.ts';
import './builds/builds.css';
import { isEmbedded } from './catalogs/origin.ts';
import { Curtain } from './Curtain.tsx';
import { useMode } from './editor/mode.ts';
import { FigureStrip } from './figures/FigureStrip.tsx';
import './layout.css';
import { ModStrip } from './mods/Mods.tsx';
import { LiveNotices } from './live/GoLive.tsx';
import { keepOffline } from './offline/keeping.ts';
import { Panel } from './Panel.tsx';
import { StagedChanges } from './parts/StagedChanges.tsx';
import { Slots } from './slots/Slots.tsx';
import { assembly, assetUrl, opened } from './state/garage.ts';
import { useStudio } from './state/studio.ts';
import { TopBar } from './TopBar.tsx';
import { keepFocusIn } from './ui/focus.ts';
import { NoticeList } from './ui/NoticeList.tsx';
import { downloadEarly } from './viewport/loading/downloads.ts';
import { Viewport } from './viewport/Viewport.tsx';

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

import { Checks } from '../features/checks/Checks.tsx';
import { FigurePanel } from '../features/figures/FigurePanel.tsx';
import { PaintPanel } from '../features/finish/PaintPanel.tsx';
import { TuningPanel } from '../features/finish/TuningPanel.tsx';
import { ModPanel } from '../features/mods/Mods.tsx';
import { SlotPanel } from './SlotPanel.tsx';
import { useStudio } from '../session/state.ts';

/** The side panel for whatever is selected. */
export function Panel() {
  const selection = useStudio((studio) => studio.selection);
  const scope = useStudio((studio) => studio.scope);
  switch (selection.kind) {
    case 'slot':
      return <SlotPanel key={`${scope}:${selection.path}`} path={selection.path} />;
    case 'figure':
      return <FigurePanel name={selection.name} />;
    case 'paint':
      return <PaintPanel key={scope} />;
    case 'tuning':
      return <TuningPanel />;
    case 'checks':
      return <Checks />;
    case 'mod':
      return <ModPanel page={selection.page} />;
  }
}

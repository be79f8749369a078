import { Checks } from '../features/checks/Checks.tsx';
import { PaintPanel } from '../features/finish/PaintPanel.tsx';
import { TuningPanel } from '../features/finish/TuningPanel.tsx';
import { Towing } from '../features/towing/Towing.tsx';
import { useSession, useSessionState } from '../session/context.tsx';
import { ExactFigures } from '../session/ExactFigures.tsx';
import { onDemand } from '../ui/OnDemand.tsx';
import { SlotPanel } from './SlotPanel.tsx';

const FigurePanel = onDemand('The figure', () => import('../features/figures/FigurePanel.tsx'));
const LapView = onDemand('The lap', () => import('../features/lap/LapView.tsx'));
const LiveryPanel = onDemand('The livery', () => import('../features/livery/LiveryPanel.tsx'));
const OptimisePanel = onDemand('The search', () => import('../features/optimise/OptimisePanel.tsx'));
const OrderPanel = onDemand('The order', () => import('../features/buying/order/OrderPanel.tsx'));

function ChecksPanel() {
  return (
    <ExactFigures of={useSessionState(({ working }) => working)}>
      <Checks>
        <Towing />
      </Checks>
    </ExactFigures>
  );
}

/** The side panel for whatever is selected. */
export function Panel() {
  const { screen } = useSession().source;
  const selection = useSessionState((state) => state.selection);
  const scope = useSessionState((state) => state.scope);
  switch (selection.kind) {
    case 'slot':
      return <SlotPanel key={`${scope}:${selection.path}`} path={selection.path} />;
    case 'figure':
      return <FigurePanel name={selection.name}>{selection.name === 'lapS' && <LapView />}</FigurePanel>;
    case 'paint':
      return selection.view ? <LiveryPanel key={scope} /> : <PaintPanel key={scope} />;
    case 'tuning':
      return <TuningPanel />;
    case 'checks':
      return <ChecksPanel />;
    case 'optimise':
      return <OptimisePanel />;
    case 'order':
      return <OrderPanel />;
    case 'source':
      return screen?.Panel && <screen.Panel page={selection.page} />;
  }
}

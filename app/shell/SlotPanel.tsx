import { LogIn } from 'lucide-react';
import { buildAt } from '../../src/assembly/carried.ts';
import { childPath } from '../../src/assembly/paths.ts';
import { isIndependent, isVehicle } from '../../src/catalog/parts.ts';
import { PowerChart } from '../features/figures/PowerChart.tsx';
import { Settings } from '../features/finish/Settings.tsx';
import { Candidates } from '../features/parts/finder/Candidates.tsx';
import { Sides } from '../features/parts/Sides.tsx';
import { PhotoButton } from '../features/photo/Photo.tsx';
import { TowingAtSlot } from '../features/towing/Towing.tsx';
import { resizableAbove } from '../features/wheel/size/axles.ts';
import { WheelSection } from '../features/wheel/WheelSection.tsx';
import { useSession, useSessionState } from '../session/context.tsx';
import { trailTo } from '../session/names.ts';
import { together } from '../session/pairs.ts';
import { Gauge } from '../ui/Gauge.tsx';
import { onDemand } from '../ui/OnDemand.tsx';
import { PanelFrame } from '../ui/PanelFrame.tsx';
import '../features/parts/parts.css';

const BuildsToCarry = onDemand('The list of your builds', () => import('../features/saved-builds/BuildsToCarry.tsx'));
const Parameters = onDemand('The controls of this part', () => import('../features/finish/Parameters.tsx'));
const AgainstStock = onDemand('The comparison with stock', () => import('../features/my-car/AgainstStock.tsx'));
const WheelFit = onDemand('The size field', () => import('../features/wheel/WheelFit.tsx'));

export function SlotPanel({ path }: { path: string }) {
  const { assembly, select, source, isGuest } = useSession();
  const SlotDetails = source.screen?.SlotDetails;
  const snapshot = useSessionState((state) => state.working);
  const separated = useSessionState((state) => state.separated);
  const scope = useSessionState((state) => state.scope);
  const view = useSessionState(({ selection }) => selection.kind === 'slot' && selection.view);
  const isStaging = useSessionState(({ staged }) => staged !== undefined);
  const canStepIn = !isStaging && buildAt(assembly.snapshot, childPath(scope, path)) !== undefined;
  const canCarry = !isStaging && !scope && !isGuest;
  const report = snapshot.at(path);
  if (!report) return null;

  const trail = trailTo(path, snapshot, together(path, snapshot, separated));
  const category = snapshot.at(path.split('/', 1).join())?.slot.category;
  const part = report.fill?.part;
  const [first] = report.fill && part && isIndependent(part) ? (part.slots ?? []) : [];
  const candidates = snapshot.index.ofKinds(report.slot);
  const vehicles = candidates.filter((other) => isVehicle(other) && isIndependent(other));
  const movesPower = candidates.some(({ sections }) => sections?.engine);
  const wheel = resizableAbove(path, snapshot);
  const showsSize = wheel !== undefined && view === 'size';
  // The size field has the parameters of a wheel and its tyre.
  const hasParameters = part?.parameters && !(wheel && part.fits.some((kind) => kind === 'wheel' || kind === 'tyre'));
  return (
    <PanelFrame
      trail={[snapshot.vehicle.name, category, ...trail.slice(0, -1)]}
      title={trail.at(-1) ?? ''}
      summary={report.slot.summary}
    >
      {wheel && (
        <div className="wheel-fit">
          <WheelFit path={path} wheel={wheel}>
            <AgainstStock wheel={wheel}>
              <PhotoButton />
            </AgainstStock>
          </WheelFit>
        </div>
      )}
      {!showsSize && (
        <>
          <Sides path={path} snapshot={snapshot} />
          {SlotDetails && <SlotDetails report={report} snapshot={snapshot} />}
          {vehicles.length > 0 && canCarry && <BuildsToCarry path={path} vehicles={vehicles} snapshot={snapshot} />}
          <TowingAtSlot path={path} />
          {movesPower && (
            <Gauge title="Torque and power">
              <PowerChart />
            </Gauge>
          )}
          <WheelSection path={path} isBesideCards />
          <Candidates report={report} snapshot={snapshot}>
            {part && first && canStepIn && (
              <button
                className="button primary"
                onClick={() =>
                  select(part.paints ? { kind: 'paint' } : { kind: 'slot', path: first.name }, childPath(scope, path))
                }
              >
                <LogIn /> Configure this {part.name}
              </button>
            )}
            {hasParameters && <Parameters path={path} />}
            <Settings only={(setting) => setting.path === path} />
          </Candidates>
        </>
      )}
    </PanelFrame>
  );
}

import { useSessionState } from '../../session/context.tsx';
import { Gauge } from '../../ui/Gauge.tsx';
import { onDemand } from '../../ui/OnDemand.tsx';
import { isTowingSlot, rigOf, verdictOf } from './rig.ts';

const TowingVerdict = onDemand('The towing verdict', () => import('./TowingVerdict.tsx'));

/** The towing verdict of the build, if it tows. */
export function Towing() {
  const towing = rigOf(useSessionState(({ working }) => working));
  return towing && <TowingVerdict towing={towing} />;
}

/** The same at the slots of the hitch and the trailer, where it follows the card that is previewed. */
export function TowingAtSlot({ path }: { path: string }) {
  const working = useSessionState((state) => state.working);
  const preview = useSessionState((state) => state.preview);
  // A preview neither adds nor removes it, since the cards would then move under the pointer.
  const towing = isTowingSlot(path, working) && rigOf(working);
  if (!towing) return null;
  const shown = (preview && rigOf(preview)) ?? towing;
  return (
    <Gauge title={verdictOf(shown).text}>
      <TowingVerdict towing={shown} />
    </Gauge>
  );
}

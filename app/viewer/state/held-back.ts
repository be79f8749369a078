/** Works out what to draw while some of a build's models have not arrived. */
import type { Build } from '../../../src/assembly/build.ts';
import { isWithin } from '../../../src/assembly/paths.ts';
import { sceneSlotsOf, upFrom, type SceneSlot } from './scene-slots.ts';

type SceneSlots = ReadonlyMap<string, SceneSlot>;

export function hasSamePart(sceneSlot: SceneSlot, others: SceneSlots): boolean {
  return others.get(sceneSlot.fullPath)?.report.fill?.part.guid === sceneSlot.report.fill?.part.guid;
}

/** Gives a build in which the `held` slots, and all below them, have the parts that are drawn now. */
function withDrawnParts(build: Build, scope: string, held: SceneSlot[], drawn: SceneSlots): Build {
  const paths = held.filter((sceneSlot) => sceneSlot.scope === scope).map(({ report }) => report.path);
  const isHeld = (path: string) => paths.some((top) => isWithin(path, top));
  const earlier = [...drawn.values()].filter((sceneSlot) => sceneSlot.scope === scope && isHeld(sceneSlot.report.path));
  return {
    ...build,
    config: Object.fromEntries<string | false>([
      ...Object.entries(build.config).filter(([path]) => !isHeld(path)),
      ...paths.map((path) => [path, false] as const),
      ...earlier.map(({ report }) => [report.path, report.fill?.part.guid ?? false] as const),
    ]),
    carried: Object.fromEntries([
      ...Object.entries(build.carried).filter(([path]) => !isHeld(path)),
      ...earlier.flatMap(({ report, carried }) => (carried ? [[report.path, carried.build] as const] : [])),
    ]),
  };
}

/**
 * Gives the wanted build, without the swaps that wait for a model. A swap is held back whole, so a new wheel waits for
 * its tyre. Paints, sliders and all other swaps are as wanted. Another vehicle has nothing to fall back on, so it is
 * given as it is.
 */
export function withSwapsHeldBack(wanted: SceneSlots, drawn: SceneSlots, waiting: readonly SceneSlot[]): SceneSlots {
  const held = waiting.flatMap((sceneSlot) => upFrom(sceneSlot).findLast((above) => !hasSamePart(above, drawn)) ?? []);
  const root = wanted.get('');
  if (!root || held.length === 0 || held.includes(root)) return wanted;
  const patched = ({ scope, snapshot }: Pick<SceneSlot, 'scope' | 'snapshot'>) =>
    snapshot.with(withDrawnParts(snapshot.build, scope, held, drawn));
  const inner = held.find(({ scope }) => scope);
  return sceneSlotsOf({ snapshot: patched(root), carried: inner && { scope: inner.scope, snapshot: patched(inner) } });
}

/** Decides which parts are opened, made transparent or hidden, so that the selected part can be seen. */
import { childPath, follow, isWithin } from '../../../src/assembly/paths.ts';
import { isVehicleAt, upFrom, type SceneSlot } from '../state/scene-slots.ts';
import type { ViewState } from '../state/view-state.ts';

export interface Uncovering {
  opened: Set<SceneSlot>;
  ghosted: Set<SceneSlot>;
  hidden: Set<SceneSlot>;
}

function categoryOf(sceneSlot: SceneSlot): string | undefined {
  return upFrom(sceneSlot).findLast(({ scope, report }) => scope === sceneSlot.scope && report.path)?.report.slot
    .category;
}

function coversOf({ scope, report }: SceneSlot): string[] {
  return (report.slot.coveredBy ?? []).map((route) => childPath(scope, follow(report.path, route)));
}

/**
 * Lists the covers of a slot and of those above it. If hinges open all the covers of the slot or of a holder, the
 * covers further up stay as they are, so that an engine is seen in its bay. The same holds if one cover is the body.
 */
function coversOver(subject: SceneSlot, sceneSlots: ReadonlyMap<string, SceneSlot>): string[] {
  const levels = upFrom(subject)
    .filter(({ scope }) => scope === subject.scope)
    .map(coversOf);
  const opens = (fullPath: string) => sceneSlots.get(fullPath)?.report.slot.hinge;
  const isEnough = (covers: string[]) => covers.includes(subject.scope) || (covers.length > 0 && covers.every(opens));
  return levels.slice(0, levels.findIndex(isEnough) + 1 || undefined).flat();
}

/**
 * Lists the vehicle's body and every slot outside `categories`. A slot without a category counts as inside only if it
 * is covered.
 */
function allBut(categories: ReadonlySet<string | undefined>, sceneSlots: SceneSlot[]): SceneSlot[] {
  const isSpared = (sceneSlot: SceneSlot, category = categoryOf(sceneSlot)) =>
    categories.has(category) &&
    (category !== undefined ||
      sceneSlot.report.slot.coveredBy ||
      upFrom(sceneSlot).some(({ report }) => report.slot.coveredBy?.length));
  return sceneSlots.filter((sceneSlot) => sceneSlot.carried ?? (!sceneSlot.report.path || !isSpared(sceneSlot)));
}

/** A part and the parts that its linkage follows, other than the body. */
function linkedWith(sceneSlot: SceneSlot, sceneSlots: ReadonlyMap<string, SceneSlot>): SceneSlot[] {
  const { scope, report } = sceneSlot;
  const paths = Object.values(report.fill?.part.linkage ?? {}).flatMap((link) =>
    'follows' in link ? follow(report.path, link.follows) : [],
  );
  return [sceneSlot, ...paths.filter(Boolean).flatMap((path) => sceneSlots.get(childPath(scope, path)) ?? [])];
}

/** Leaves out whatever is linked to a part that stays solid, so that a differential is seen with its shafts and hubs. */
function withoutLinked(ghosts: SceneSlot[], sceneSlots: ReadonlyMap<string, SceneSlot>): SceneSlot[] {
  const isGhost = new Set(ghosts);
  const mixed = [...sceneSlots.values()]
    .map((sceneSlot) => linkedWith(sceneSlot, sceneSlots))
    .filter((group) => group.some((each) => isGhost.has(each)) && group.some((each) => !isGhost.has(each)));
  if (mixed.length === 0) return ghosts;
  for (const sceneSlot of mixed.flat()) isGhost.delete(sceneSlot);
  return withoutLinked([...isGhost], sceneSlots);
}

/** Whether a scope is that of something small, such as what a driver holds, which may be anywhere inside the vehicle. */
export function isItemAt(scope: string, sceneSlots: ReadonlyMap<string, SceneSlot>): boolean {
  return scope !== '' && !isVehicleAt(scope, sceneSlots);
}

export function uncover(sceneSlots: ReadonlyMap<string, SceneSlot>, view: ViewState, scope: string): Uncovering {
  const all = [...sceneSlots.values()];
  const inScope = all.filter(({ fullPath }) => isWithin(fullPath, scope));
  const below = (fullPath: string) => all.filter((sceneSlot) => isWithin(sceneSlot.fullPath, fullPath));
  const opened = new Set(
    view.open ? inScope.filter((sceneSlot) => sceneSlot.scope === scope && sceneSlot.report.slot.hinge) : [],
  );

  // X-ray leaves solid every slot that shares a category with a covered slot.
  const machinery = new Set(all.filter(({ report }) => report.slot.coveredBy).map(categoryOf));
  const ghosted = new Set(view.xray ? allBut(machinery, all) : []);

  const { aim } = view;
  const subject = aim.view === 'slot' ? sceneSlots.get(childPath(scope, aim.path)) : undefined;
  if (subject && !view.explode && !subject.report.slot.keepsCover) {
    const covers = coversOver(subject, sceneSlots);
    const isSomewhereInside = covers.length === 0 && subject.report.slot.coveredBy;
    const ghostsFor = (cover: string) =>
      cover === scope ? withoutLinked(allBut(new Set([categoryOf(subject)]), inScope), sceneSlots) : below(cover);
    for (const fullPath of isSomewhereInside ? [scope] : covers) {
      const cover = sceneSlots.get(fullPath);
      if (cover?.report.slot.hinge) opened.add(cover);
      else for (const sceneSlot of ghostsFor(fullPath)) ghosted.add(sceneSlot);
    }
    for (const sceneSlot of below(subject.fullPath)) ghosted.delete(sceneSlot);
  }

  if (isItemAt(scope, sceneSlots))
    for (const sceneSlot of all) if (!isWithin(sceneSlot.fullPath, scope)) ghosted.add(sceneSlot);

  // The cabin camera is at the driver's eyes, so the figure is hidden.
  const figures = aim.view === 'Cabin' ? inScope.filter(({ report }) => report.fill?.part.humanoid) : [];
  // With two vehicles in view, only the edited one has its covered parts drawn. Drawing both would double a frame's
  // cost.
  const isBeside = ({ scope: own }: SceneSlot) => own !== scope && (own !== '' || isVehicleAt(scope, sceneSlots));
  const buried =
    view.xray || view.explode ? [] : all.filter((sceneSlot) => sceneSlot.report.slot.coveredBy && isBeside(sceneSlot));
  return { opened, ghosted, hidden: new Set([...figures, ...buried].flatMap(({ fullPath }) => below(fullPath))) };
}

/** Lists the paths of the slots that cover another slot. */
export function coverersIn(sceneSlots: ReadonlyMap<string, SceneSlot>): Set<string> {
  return new Set([...sceneSlots.values()].flatMap(coversOf));
}

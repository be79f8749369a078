/** What swings open, turns to a ghost or is left out, so that one can see what matters. */
import { childPath, follow, isWithin } from '../../../src/assembly/paths.ts';
import { isVehicleAt, upFrom, type Spot } from '../state/scene-slots.ts';
import type { Stage } from '../state/view-state.ts';

export interface Uncovering {
  opened: Set<Spot>;
  ghosted: Set<Spot>;
  hidden: Set<Spot>;
}

function categoryOf(spot: Spot): string | undefined {
  return upFrom(spot).findLast(({ scope, report }) => scope === spot.scope && report.path)?.report.slot.category;
}

function coversOf({ scope, report }: Spot): string[] {
  return (report.slot.coveredBy ?? []).map((route) => childPath(scope, follow(report.path, route)));
}

/** A vehicle's shell, and all that is not in one of some categories. Of slots without any, the covered ones are spared. */
function allBut(categories: ReadonlySet<string | undefined>, spots: Spot[]): Spot[] {
  const isSpared = (spot: Spot, category = categoryOf(spot)) =>
    categories.has(category) &&
    (category !== undefined ||
      spot.report.slot.coveredBy ||
      upFrom(spot).some(({ report }) => report.slot.coveredBy?.length));
  return spots.filter((spot) => spot.carried ?? (!spot.report.path || !isSpared(spot)));
}

/** Whether a scope is that of something small, such as what a driver holds, which may be anywhere inside the vehicle. */
export function isItemAt(scope: string, spots: ReadonlyMap<string, Spot>): boolean {
  return scope !== '' && !isVehicleAt(scope, spots);
}

export function uncover(spots: ReadonlyMap<string, Spot>, stage: Stage, scope: string): Uncovering {
  const all = [...spots.values()];
  const inScope = all.filter(({ address }) => isWithin(address, scope));
  const below = (address: string) => all.filter((spot) => isWithin(spot.address, address));
  const opened = new Set(stage.open ? inScope.filter((spot) => spot.scope === scope && spot.report.slot.hinge) : []);

  // The machinery is whatever shares a category with a covered slot.
  const machinery = new Set(all.filter(({ report }) => report.slot.coveredBy).map(categoryOf));
  const ghosted = new Set(stage.xray ? allBut(machinery, all) : []);

  const { aim } = stage;
  const subject = aim.view === 'slot' ? spots.get(childPath(scope, aim.path)) : undefined;
  if (subject && !stage.explode) {
    const covers = upFrom(subject)
      .filter((spot) => spot.scope === scope)
      .flatMap(coversOf);
    const isSomewhereInside = covers.length === 0 && subject.report.slot.coveredBy;
    for (const address of isSomewhereInside ? [scope] : covers) {
      const cover = spots.get(address);
      if (cover?.report.slot.hinge) opened.add(cover);
      else
        for (const spot of address === scope ? allBut(new Set([categoryOf(subject)]), inScope) : below(address))
          ghosted.add(spot);
    }
    for (const spot of below(subject.address)) ghosted.delete(spot);
  }

  if (isItemAt(scope, spots)) for (const spot of all) if (!isWithin(spot.address, scope)) ghosted.add(spot);

  // The view from the cabin is the figure's own.
  const figures = aim.view === 'Cabin' ? inScope.filter(({ report }) => report.fill?.part.humanoid) : [];
  // With two vehicles in view, only the one that is being edited has its insides drawn. They would double a frame's cost.
  const isBeside = ({ scope: own }: Spot) => own !== scope && (own !== '' || isVehicleAt(scope, spots));
  const buried = stage.xray || stage.explode ? [] : all.filter((spot) => spot.report.slot.coveredBy && isBeside(spot));
  return { opened, ghosted, hidden: new Set([...figures, ...buried].flatMap(({ address }) => below(address))) };
}

/** Whether another slot is said to be covered by this one. */
export function coverersIn(spots: ReadonlyMap<string, Spot>): Set<string> {
  return new Set([...spots.values()].flatMap(coversOf));
}

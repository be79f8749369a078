import { isIndependent, labelOf, variablesOf } from '../catalog/parts.ts';
import type { Build } from './build.ts';
import { possibleSlots } from './dormant.ts';
import { whyRefused, whyUnknown } from './findings.ts';
import { childPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import { expectedTypeOf } from './variables.ts';

/** Something in a loaded build that has no effect. It stays in the build. */
export interface Unused {
  readonly kind: 'catalog' | 'vehicle' | 'part' | 'variable' | 'paint';
  /** The slot's path, or the name of the variable or paint channel. */
  readonly path: string;
  /** The name to show to the user. */
  readonly label: string;
  readonly reason: string;
}

function unusedParts(snapshot: Snapshot): Unused[] {
  const { index, vehicle } = snapshot;
  return Object.entries(snapshot.build.config).flatMap(([path, wish]): Unused[] => {
    const report = path ? snapshot.at(path) : undefined;
    const slot = report?.slot ?? possibleSlots(vehicle, path, index)[0];
    if (!slot) return [{ kind: 'part', path, label: path, reason: `${vehicle.name} has no such slot` }];
    // An entry under a part that is not built is only dormant. It is reported if its part is not in the catalog.
    const reason = report ? whyRefused(report, snapshot) : wish && !index.find(wish) && whyUnknown(wish, index);
    return reason ? [{ kind: 'part', path, label: labelOf(slot), reason }] : [];
  });
}

/** A value is judged by the variable that is in use. If none is, it is reported only if no part could take it. */
function unusedVariables({ build, index, settings }: Snapshot): Unused[] {
  return Object.entries(build.vars).flatMap(([name, value]): Unused[] => {
    const inUse = settings.get(name)?.variable;
    const declared = inUse
      ? [inUse]
      : index
          .withMark(`$${name}`)
          .flatMap(variablesOf)
          .filter((other) => other.name === name);
    const [first] = declared;
    if (!first) return [{ kind: 'variable', path: name, label: name, reason: 'No part has this setting' }];
    if (declared.some((variable) => !expectedTypeOf(variable, value))) return [];
    const reason = `"${name}" is ${JSON.stringify(value).slice(0, 60)}, but must be ${expectedTypeOf(first, value)}`;
    return [{ kind: 'variable', path: name, label: first.label ?? name, reason }];
  });
}

function unusedCarried(snapshot: Snapshot, path: string, build: Build): Unused[] {
  const part = snapshot.index.find(build.vehicle);
  if (!part || !isIndependent(part))
    return [{ kind: 'vehicle', path, label: path, reason: 'What it carries is not in this catalog' }];
  if (possibleSlots(snapshot.vehicle, path, snapshot.index).length === 0)
    return [{ kind: 'vehicle', path, label: part.name, reason: `${snapshot.vehicle.name} has no slot to carry it` }];
  return unusedIn(snapshot.with(build)).map((unused) => ({
    ...unused,
    path: childPath(path, unused.path),
    label: `${part.name}: ${unused.label}`,
  }));
}

export function unusedIn(snapshot: Snapshot): Unused[] {
  const { build, vehicle } = snapshot;
  const channels = Object.keys(build.paints).filter(
    (name) => !vehicle.paints?.some((channel) => channel.name === name),
  );
  return [
    ...unusedParts(snapshot),
    ...unusedVariables(snapshot),
    ...channels.map((name): Unused => ({
      kind: 'paint',
      path: name,
      label: name,
      reason: `${vehicle.name} has no such paint`,
    })),
    ...Object.entries(build.carried).flatMap(([path, carried]) => unusedCarried(snapshot, path, carried)),
  ];
}

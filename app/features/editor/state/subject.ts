/** What the editor's panel is about. */
import { create } from 'zustand';
import { withEntries } from '../../../../src/assembly/build.ts';
import { parentPath } from '../../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { CatalogJson, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { peersOf, together } from '../../../session/pairs.ts';
import { assembly } from '../../../session/session.ts';
import { select, useStudio } from '../../../session/state.ts';
import { show } from './editor.ts';
import { isFor } from '../edits/edit.ts';

export const STEPS = {
  size: 'Size and direction',
  wheels: 'Wheels',
  pieces: 'Other slots',
  paint: 'Paint',
  rules: 'Rules',
  details: 'Names and prices',
  export: 'Check and export',
};
export type Step = keyof typeof STEPS;

export type Subject =
  | { kind: Exclude<Step, 'pieces'> }
  /** The model of the part at a path, with the node that was clicked. */
  | { kind: 'pieces'; path?: string; node?: number }
  | { kind: 'slot'; path: string }
  /** `path` is the slot in which it is shown. */
  | { kind: 'part'; identity: string; path: string | undefined };

export const useSubject = create<{ subject: Subject }>(() => ({ subject: { kind: 'size' } }));

let isOpening = false;

/** The studio's selection goes along, since the camera and a phone's sheet follow that. */
export function open(subject: Subject): void {
  const path = 'path' in subject ? subject.path : undefined;
  isOpening = true;
  select(path ? { kind: 'slot', path } : { kind: 'paint' }, '');
  isOpening = false;
  useSubject.setState({ subject });
}

/** Markers and figures select as they always do. */
export function followSelection(): () => void {
  return useStudio.subscribe(({ selection, committed }, before) => {
    if (isOpening || selection === before.selection || committed !== before.committed) return;
    if (selection.kind === 'slot') useSubject.setState({ subject: selection });
    if (selection.kind === 'checks') useSubject.setState({ subject: { kind: 'rules' } });
  });
}

export function sourceAt(source: CatalogJson, snapshot: Snapshot, path: string): PartJson | undefined {
  const identity = snapshot.at(path)?.part;
  return source.parts.find((part) => part.identity === identity);
}

/** The slot at a path as the source has it, and the part that declares it. A humanoid's socket has neither. */
export function siteAt(
  source: CatalogJson,
  snapshot: Snapshot,
  path: string,
): { holder: PartJson; slot: Slot } | undefined {
  const holder = sourceAt(source, snapshot, parentPath(path));
  const slot = holder?.slots?.find(({ name }) => name === snapshot.at(path)?.name);
  return holder && slot && { holder, slot };
}

/** Shows a part in a slot and in those that change with it, whatever the rules say of it. */
export function tryOn(part: PartJson, path: string): void {
  const { snapshot, build } = assembly;
  const guid = part.guid ?? part.identity;
  const report = snapshot.at(path);
  // The rear wheels go along with the front ones only while they are the same.
  const isAllRound = report && peersOf(report, snapshot).every((peer) => peer.guid === report.guid);
  const entries = together(path, snapshot, new Set(), isAllRound).map((other) => {
    const isDefault = snapshot.index.find(snapshot.at(other)?.slot.default ?? '')?.guid === guid;
    return [other, isDefault ? undefined : guid] as const;
  });
  show({ ...build, config: withEntries(build.config, entries) });
}

/** Opens a part, shown where it is fitted or else in the first slot that takes it. */
export function openPart(part: PartJson, wanted?: string): void {
  const slots = assembly.snapshot.reports.filter(({ path, slot }) => path && isFor(part, slot));
  const path = wanted ?? (slots.find((report) => report.part === part.identity) ?? slots[0])?.path;
  if (path && assembly.snapshot.at(path)?.part !== part.identity) tryOn(part, path);
  open({ kind: 'part', identity: part.identity, path });
}

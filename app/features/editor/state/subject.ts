/** What the editor's panel is about. */
import { createStore } from 'zustand';
import { withEntries } from '../../../../src/assembly/build.ts';
import { parentPath } from '../../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { CatalogJson, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { peersOf, together } from '../../../session/pairs.ts';
import type { Session } from '../../../session/session.ts';
import { isFor } from '../edits/edit.ts';
import type { CatalogEdits } from './catalog-edits.ts';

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

export type EditorSubject =
  | { kind: Exclude<Step, 'pieces'> }
  /** The model of the part at a path, with the node that was clicked. */
  | { kind: 'pieces'; path?: string; node?: number }
  | { kind: 'slot'; path: string }
  /** `path` is the slot in which it is shown. */
  | { kind: 'part'; identity: string; path: string | undefined };

export function partJsonAt(json: CatalogJson, snapshot: Snapshot, path: string): PartJson | undefined {
  const identity = snapshot.at(path)?.part;
  return json.parts.find((part) => part.identity === identity);
}

/** The slot at a path as the catalog's JSON has it, and the part that declares it. A humanoid's socket has neither. */
export function declaredSlotAt(
  json: CatalogJson,
  snapshot: Snapshot,
  path: string,
): { holder: PartJson; slot: Slot } | undefined {
  const holder = partJsonAt(json, snapshot, parentPath(path));
  const slot = holder?.slots?.find(({ name }) => name === snapshot.at(path)?.name);
  return holder && slot && { holder, slot };
}

/** The editor's subject, and the ways to change it. */
export function createSubjects({ assembly, store, select }: Session, { show }: CatalogEdits) {
  const subject = createStore<EditorSubject>(() => ({ kind: 'size' }));
  let isOpening = false;

  /** This also selects the subject's slot, because the camera and a phone's sheet follow the selection. */
  function open(next: EditorSubject): void {
    const path = 'path' in next ? next.path : undefined;
    isOpening = true;
    select(path ? { kind: 'slot', path } : { kind: 'paint' }, '');
    isOpening = false;
    subject.setState(next, true);
  }

  /** Opens what the user selects with a marker or a figure. Returns a way to stop. */
  function followSelection(): () => void {
    return store.subscribe(({ selection, committed }, before) => {
      if (isOpening || selection === before.selection || committed !== before.committed) return;
      if (selection.kind === 'slot') subject.setState(selection, true);
      if (selection.kind === 'checks') subject.setState({ kind: 'rules' }, true);
    });
  }

  /** Shows a part in a slot and in those that change with it, whatever the rules say of it. */
  function tryOn(part: PartJson, path: string): void {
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
  function openPart(part: PartJson, wanted?: string): void {
    const slots = assembly.snapshot.reports.filter(({ path, slot }) => path && isFor(part, slot));
    const path = wanted ?? (slots.find((report) => report.part === part.identity) ?? slots[0])?.path;
    if (path && assembly.snapshot.at(path)?.part !== part.identity) tryOn(part, path);
    open({ kind: 'part', identity: part.identity, path });
  }

  return { subject, open, followSelection, tryOn, openPart };
}

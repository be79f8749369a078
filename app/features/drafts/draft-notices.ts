/** Tells the user where their work is kept, and when it cannot be. */
import type { Session } from '../../session/session.ts';
import type { Draft } from './draft-format.ts';
import type { DraftStore } from './draft-store.ts';

export const KEPT_NOTICE = 'kept';

export function reportKept(
  { catalog, notify }: Session,
  draft: Draft,
  what: 'build' | 'cargo',
  open: () => void,
): void {
  const name = catalog.find(draft.build.vehicle)?.name ?? 'build';
  const text = {
    build: `Your ${name} is kept under Builds${draft.staged ? ', with the changes that you were trying' : ''}.`,
    cargo: `What was carried is kept under Builds, as a draft of the ${name}.`,
  }[what];
  notify({ id: KEPT_NOTICE, tone: 'note', text, actions: [{ label: 'Open it', run: open }] });
}

export function reportStorage({ notify, dismiss }: Session, failure: 'full' | 'denied' | undefined): void {
  if (!failure) return dismiss('storage');
  const cause = failure === 'full' ? "This browser's storage is full" : 'This browser lets Coachwork store nothing';
  const text = `${cause}, so your latest drafts last only until you close this tab. To keep a build, copy or bookmark its address.`;
  notify({ id: 'storage', tone: 'caution', text });
}

export function reportUnreadableDrafts({ notify }: Session, store: DraftStore): void {
  const { unreadable } = store.read();
  const damaged = unreadable.filter(({ error }) => error.code === 'damaged');
  const discard = { label: 'Discard it', run: () => damaged.forEach(({ key }) => store.remove(key)) };
  const text = [...new Set(unreadable.map(({ error }) => error.message))].join(' ');
  if (text) notify({ id: 'unreadable', tone: 'caution', text, actions: damaged.length > 0 ? [discard] : [] });
}

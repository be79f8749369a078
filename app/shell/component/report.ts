/** Turns what happens in a session into events for the page around it. */
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import type { Emit } from './events.ts';
import { selectionOf, stateOf } from './state.ts';

/** The notices that say that something did not load or open. The others answer something that the visitor did. */
const FAILURES = /^(models|lighting|parts|opening|room|loading .*)$/;

export function reportFailures(session: Session, emit: Emit): void {
  const stop = session.noticeStore.subscribe(({ notices }, before) => {
    for (const notice of notices) {
      if (notice.tone !== 'caution' || !FAILURES.test(notice.id) || before.notices.includes(notice)) continue;
      emit('error', { message: [notice.text, ...(notice.details ?? [])].join('\n'), fatal: false });
    }
  });
  session.onDispose(stop);
}

/** Sends `ready`, and from then on the other events. */
export function reportChanges(session: Session, host: Host, emit: Emit): void {
  const { assembly, store } = session;
  const { view } = viewerOf(session);
  let isDrawn = false;
  function reportView(): void {
    const { status } = view.getState();
    if (isDrawn || status !== 'ready') return;
    isDrawn = true;
    // The frame is still being drawn, and a listener may ask for another.
    queueMicrotask(() => emit('load', stateOf(session, host)));
  }
  const stops = [
    assembly.store.subscribe(({ build }, before) => build !== before.build && emit('change', stateOf(session, host))),
    store.subscribe((now, before) => {
      if (now.selection === before.selection) return;
      // A change of vehicle resets the selection, which is news only if that was something else.
      const isReset =
        now.committed !== before.committed && now.selection.kind === 'paint' && before.selection.kind === 'paint';
      if (!isReset) emit('select', selectionOf(now));
    }),
    view.subscribe(reportView),
  ];
  for (const stop of stops) session.onDispose(stop);
  emit('ready', stateOf(session, host));
  reportView();
}

/** On a phone, the browser's Back returns from the parts to the slots. So the parts get an entry in its history. */
import * as z from 'zod/mini';
import type { Session } from '../session/session.ts';
import { isPhone } from '../ui/phone.ts';
import { sheetOf } from './sheet.ts';

/** The entries of the slots and of the parts share a `pair`. They stand for one build, whatever their URLs say. */
const entrySchema = z.object({ pair: z.number(), sheet: z.enum(['slots', 'parts']) });

export function connectSheetHistory(session: Session): () => void {
  const sheet = sheetOf(session);
  const running = new AbortController();
  const { signal } = running;
  const readEntry = () => entrySchema.safeParse(history.state).data;
  let entry = readEntry();
  let isGoingBack = false;
  let isWithinPair = false;

  function followSheet(): void {
    if (isGoingBack || sheet.getState() === (entry?.sheet ?? 'slots')) return;
    if (entry?.sheet === 'parts') {
      isGoingBack = true;
      history.back();
    } else if (isPhone()) {
      entry = { pair: Math.random(), sheet: 'parts' };
      history.replaceState({ ...entry, sheet: 'slots' }, '');
      history.pushState(entry, '');
    }
  }

  function onPopState(): void {
    const [before, wasAsked] = [entry, isGoingBack];
    [entry, isGoingBack] = [readEntry(), false];
    isWithinPair = entry !== undefined && entry.pair === before?.pair;
    if (!entry || !isWithinPair) return;
    // The user may have selected another slot while the browser was going back.
    if (wasAsked) followSheet();
    else sheet.setState(entry.sheet, true);
  }

  /** The other entry's URL holds the build as it was when that entry was left, which must not open. */
  function onHashChange(event: HashChangeEvent): void {
    if (!isWithinPair) return;
    event.stopImmediatePropagation();
    if (location.href === event.newURL) history.replaceState(history.state, '', event.oldURL);
  }

  addEventListener('popstate', onPopState, { signal });
  addEventListener('hashchange', onHashChange, { signal });
  signal.addEventListener('abort', sheet.subscribe(followSheet));
  return () => running.abort();
}

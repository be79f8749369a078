import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useSession } from '../session/context.tsx';
import { sheetOf } from './sheet.ts';

/** The first stops of the Tab key. They are shown only while they have the focus. `onSkip` moves the focus. */
export function SkipLinks({ onSkip }: { onSkip: (to: 'slots' | 'parts') => void }) {
  const session = useSession();
  const skip = (to: 'slots' | 'parts', prepare?: () => void) => (event: MouseEvent) => {
    // The URL's fragment holds the build.
    event.preventDefault();
    flushSync(() => {
      prepare?.();
      sheetOf(session).setState(to, true);
    });
    onSkip(to);
  };
  return (
    <nav className="skip-links" aria-label="Skip to">
      <a href="#" onClick={skip('slots')}>
        Skip to the slots
      </a>
      <a href="#" onClick={skip('parts')}>
        Skip to the parts
      </a>
      <a href="#" onClick={skip('parts', () => session.select({ kind: 'checks' }))}>
        Skip to the checks
      </a>
    </nav>
  );
}

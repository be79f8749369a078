/** The one way to load code on demand: with a busy sign while it takes time, and a message and a retry if it fails. */
import type { Notice, Notices } from './notices.ts';
import { ScriptDownloadError } from './script-download.ts';

const BUSY_AFTER_MS = 400;
const SLOW_AFTER_MS = 15_000;

/** What the user is told. The tone is `note` while all is well. */
export type LoadStatus = Omit<Notice, 'id'>;

export interface OnDemand<Module> {
  /** Starts a sentence, such as "The list of builds". */
  what: string;
  load: () => Promise<Module>;
}

// oxlint-disable-next-line no-restricted-globals -- A module that has failed belongs to the whole page, not to a session.
const RELOAD = { label: 'Reload', run: () => location.reload() };

function failureOf(what: string, error: unknown, retry: () => void): LoadStatus {
  const isDownload = error instanceof ScriptDownloadError;
  const text = `${what} did not load${isDownload ? `: ${error.reason}` : ''}.`;
  return { tone: 'caution', text, actions: [isDownload && !error.isGone ? { label: 'Retry', run: retry } : RELOAD] };
}

/** Loads a module, and passes each new status to `show`. After a failure, the promise waits for the user's retry. */
export function loadWithStatus<Module>(
  { what, load }: OnDemand<Module>,
  show: (status: LoadStatus | undefined) => void,
): Promise<Module> {
  const busy: LoadStatus = { tone: 'note', text: `${what} is loading…` };
  const slow: LoadStatus = { tone: 'caution', text: `${what} is taking long to load.`, actions: [RELOAD] };
  return new Promise((resolve) => {
    async function attempt(): Promise<void> {
      show(undefined);
      const timers = [setTimeout(() => show(busy), BUSY_AFTER_MS), setTimeout(() => show(slow), SLOW_AFTER_MS)];
      try {
        resolve(await load());
        show(undefined);
      } catch (error) {
        show(failureOf(what, error, () => void attempt()));
      } finally {
        for (const timer of timers) clearTimeout(timer);
      }
    }
    void attempt();
  });
}

/**
 * Loads the code of an action, and shows its status as a notice. The action goes on when a retry succeeds. The promise
 * rejects only when `signal` aborts.
 *
 * @example
 * const { openEditor } = await loadOnDemand(session, 'The editor', () => import('./connect.ts'));
 */
export function loadOnDemand<Module>(
  { notify, dismiss }: Pick<Notices, 'notify' | 'dismiss'>,
  what: string,
  load: () => Promise<Module>,
  signal?: AbortSignal,
): Promise<Module> {
  const id = `loading ${what}`;
  const show = (status: LoadStatus | undefined) =>
    status && !signal?.aborted ? notify({ id, ...status }) : dismiss(id);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => {
      dismiss(id);
      reject(signal.reason);
    });
    void loadWithStatus({ what, load }, show).then(resolve);
  });
}

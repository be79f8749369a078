import { BundleError } from '../../../src/catalog/files/bundle.ts';
import type { LinkTarget } from '../../../src/sharing/link.ts';
import type { LocalRef } from '../../session/source.ts';
import type { Notices } from '../../ui/notices.ts';
import { ScriptDownloadError } from '../../ui/script-download.ts';
import { StorageError } from './catalog-store.ts';

const NOTICE = 'importing';

export type Progress = (done: number, total: number) => void;

export interface ImportJob {
  /** Present when a link asks for these files. They must have its vehicle, and are stored under its id if that is free. */
  requested?: { ref: LocalRef; target: LinkTarget | undefined };
  /** Throws once the user has cancelled. */
  progress: Progress;
  signal: AbortSignal;
}

function explain(error: unknown): string {
  if (error instanceof BundleError || error instanceof StorageError || error instanceof ScriptDownloadError)
    return error.message;
  if (error instanceof DOMException) return 'The files could not be read. They may have moved since they were picked.';
  return `The files could not be opened: ${error instanceof Error ? error.message : String(error)}`;
}

/**
 * Runs an import with a notice that shows its progress or its failure. Gives `undefined` if it fails or is cancelled.
 * If `owner` is a session, disposing of it cancels the import.
 */
export async function runImport<Result>(
  owner: Notices & { signal?: AbortSignal },
  work: (job: ImportJob) => Promise<Result>,
): Promise<Result | undefined> {
  const { notify, dismiss } = owner;
  const running = new AbortController();
  const signal = owner.signal ? AbortSignal.any([running.signal, owner.signal]) : running.signal;
  const actions = [{ label: 'Cancel', run: () => running.abort() }];
  const progress: Progress = (done, total) => {
    signal.throwIfAborted();
    const text = total > 1 ? `Reading file ${done} of ${total}…` : 'Reading the files…';
    notify({ id: NOTICE, tone: 'note', text, actions });
  };
  try {
    progress(0, 0);
    const result = await work({ progress, signal });
    dismiss(NOTICE);
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (signal.aborted) return undefined;
    const failure = { id: NOTICE, tone: 'caution', text: explain(error) } as const;
    if (!(error instanceof ScriptDownloadError) || error.isGone) return void notify(failure);
    // The readers of zips and of mods load on demand, in the middle of the work.
    await new Promise<void>((run) => notify({ ...failure, actions: [{ label: 'Retry', run }] }));
    return runImport(owner, work);
  }
}

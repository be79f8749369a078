import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSession } from '../../session/context.tsx';
import { download } from '../../ui/download.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { Reason } from '../../ui/Tone.tsx';

/** Exports a stored catalog that the editor cannot change. Closing the list cancels the export. */
export function ExportButton() {
  const session = useSession();
  const [running, setRunning] = useState<AbortController>();
  const [progress, setProgress] = useState('');
  const [outcome, setOutcome] = useState<{ tone: 'pass' | 'caution'; text: string }>();
  useEffect(() => () => running?.abort(), [running]);

  async function run(): Promise<void> {
    const job = new AbortController();
    setRunning(job);
    setProgress('');
    setOutcome(undefined);
    try {
      const { exportStored } = await loadOnDemand(session, 'The export', () => import('./export-stored.ts'));
      const onProgress = (done: number, total: number) => setProgress(` ${done} of ${total}`);
      const zip = await exportStored(session.source.files.blobs, true, { signal: job.signal, onProgress });
      const name = `${session.catalog.name.replaceAll(/[^\p{L}\p{N}]+/gu, '-')}.zip`;
      download(zip, name);
      setOutcome({ tone: 'pass', text: `${name} is in your downloads. Unpack it on any static web host.` });
    } catch (error) {
      if (!job.signal.aborted)
        setOutcome({ tone: 'caution', text: `Nothing was exported. ${(error as Error).message}` });
    } finally {
      setRunning((latest) => (latest === job ? undefined : latest));
    }
  }

  return (
    <>
      <button className="button" onClick={running ? () => setRunning(undefined) : () => void run()}>
        <Download /> {running ? `Stop exporting${progress}` : 'Export the configurator'}
      </button>
      {outcome && (
        <div role="status">
          <Reason tone={outcome.tone}>{outcome.text}</Reason>
        </div>
      )}
    </>
  );
}

import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { summaryOf, type Report } from '../../../../src/checks/report.ts';
import { download } from '../../../ui/download.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { Problems } from '../../catalogs/ReportDialog.tsx';
import { StatusText, Section, StepFrame } from '../controls/Frame.tsx';
import { freeName, inTurn, nameOf } from '../edits/edit.ts';
import { isStray, removePart } from '../edits/parts.ts';
import { exportZip } from '../export/site.ts';
import { takePictures } from '../scene/pictures.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';
import { PublishedFiles } from './PublishedFiles.tsx';

/** The check reads the stored catalog, so it waits for each edit to be saved. */
function Check() {
  const json = useCatalogJson();
  const { session, saver } = useEditor();
  const isSaved = useStore(saver.status) === 'saved';
  const [report, setReport] = useState<Report | Error>();
  useEffect(() => {
    const running = new AbortController();
    const show = (result: Report | Error) => running.signal.aborted || setReport(result);
    if (isSaved) session.source.check?.({ onPart: () => running.signal.throwIfAborted() }).then(show, show);
    return () => running.abort();
  }, [session, json, isSaved]);
  if (!report) return <StatusText>{isSaved ? 'Checking…' : 'The check runs once the catalog is saved.'}</StatusText>;
  if (report instanceof Error) return <Reason tone="caution">The check did not finish. {report.message}</Reason>;
  if (report.problems.length === 0) return <Reason tone="pass">No problems were found.</Reason>;
  return (
    <>
      <p>This catalog has {summaryOf(report)}.</p>
      <Problems problems={report.problems} />
    </>
  );
}

/** A kit's loose wheel opens as a vehicle, and customers would be offered it as one. */
function Strays({ vehicle }: { vehicle: PartJson }) {
  const { act } = useEditor();
  const strays = useCatalogJson().parts.filter((part) => isStray(part, vehicle));
  if (strays.length === 0) return null;
  return (
    <>
      <Reason tone="caution">
        These are on offer as vehicles, and have no slots: {strays.map(nameOf).join(', ')}.
      </Reason>
      <button
        className="button small start"
        onClick={() => act('Remove the other vehicles', inTurn(...strays.map(removePart)))}
      >
        Remove {strays.length > 1 ? 'them' : 'it'}
      </button>
    </>
  );
}

export function ExportPanel({ vehicle }: { vehicle: PartJson }) {
  const editor = useEditor();
  const { catalog, source } = editor.session;
  const [running, setRunning] = useState<AbortController>();
  const [share, setShare] = useState<number>();
  const [outcome, setOutcome] = useState<{ tone: 'pass' | 'caution'; text: string }>();
  const run = async (withSite: boolean) => {
    const job = new AbortController();
    setRunning(job);
    setOutcome(undefined);
    try {
      await takePictures(editor);
      const onProgress = (done: number, total: number) => setShare(done < total ? done / total : undefined);
      const signal = AbortSignal.any([job.signal, editor.session.signal]);
      const { zip, missing } = await exportZip(
        editor.currentJson(),
        source.files,
        withSite,
        { signal, onProgress },
        editor.rewriter,
      );
      const name = `${freeName(catalog.name, []).replaceAll('_', '-')}${withSite ? '' : '-catalog'}.zip`;
      download(zip, name);
      const text = `${name} is in your downloads (${(zip.size / 1e6).toFixed(1)} MB).`;
      setOutcome(
        missing.length > 0
          ? { tone: 'caution', text: `${text} It lacks ${missing.join('; ')}.` }
          : { tone: 'pass', text },
      );
    } catch (error) {
      const cause = error instanceof Error ? error.message : '';
      if (!job.signal.aborted) setOutcome({ tone: 'caution', text: `Nothing was exported. ${cause}` });
    } finally {
      setRunning(undefined);
    }
  };
  return (
    <StepFrame step="export" summary="Until it is exported, the catalog is only in this browser.">
      <Section title="Check">
        <Check />
        <Strays vehicle={vehicle} />
      </Section>
      <Section title="What is published">
        <PublishedFiles />
      </Section>
      <Section title="Export">
        <p>
          The zip is a whole configurator. Unpack it on any static web host, and send customers its address. Open it
          under Catalogs to edit it again.
        </p>
        <button className="button primary" disabled={Boolean(running)} onClick={() => void run(true)}>
          <Download /> Export the configurator
        </button>
        <button className="button" disabled={Boolean(running)} onClick={() => void run(false)}>
          Export the catalog alone
        </button>
        {running && (
          <div className="row">
            <progress className="grow" aria-label="Exporting" value={share} />
            <button className="link" onClick={() => running.abort()}>
              Cancel
            </button>
          </div>
        )}
        <div role="status">{outcome && <Reason tone={outcome.tone}>{outcome.text}</Reason>}</div>
      </Section>
    </StepFrame>
  );
}

import { Box, Camera, FileJson, FileText, Image, ImageOff, Printer, Table, type LucideIcon } from 'lucide-react';
import { createStore, useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { useViewState } from '../../viewer/session-viewer.ts';
import { titleOf } from '../saved-builds/opened-from.ts';
import { buildFile, LARGE_PICTURE, modelFile, partsFile, pictureFile, type Job } from './files.ts';
import { LinkOptions } from './LinkOptions.tsx';
import './downloads.css';

interface Format {
  label: string;
  summary: string;
  Icon: LucideIcon;
  /** The end of the file's name, after the build's name. */
  ending: string;
  make: (job: Job) => Blob | Promise<Blob>;
}

const PNG = `PNG, ${LARGE_PICTURE.width} × ${LARGE_PICTURE.height}`;
const FORMATS: Format[] = [
  { label: 'Picture', summary: PNG, Icon: Image, ending: '.png', make: (job) => pictureFile(job, 'backdrop') },
  {
    label: 'Cut-out',
    summary: 'PNG, transparent',
    Icon: ImageOff,
    ending: ' cut-out.png',
    make: (job) => pictureFile(job, 'faded'),
  },
  { label: '3D model', summary: 'GLB, as painted', Icon: Box, ending: '.glb', make: modelFile },
  { label: 'Parts list', summary: 'CSV, with prices', Icon: Table, ending: ' parts.csv', make: partsFile },
  { label: 'Build file', summary: 'To open again', Icon: FileJson, ending: '.coachwork.json', make: buildFile },
];

/** The file that is being made. This outlives the popover, which may be closed meanwhile. */
const progressOf = perSession(() =>
  createStore<{ running?: { format: Format; cancel: () => void; share?: number } }>(() => ({})),
);

async function run(session: Session, format: Format, closeSheet: () => void): Promise<void> {
  const { assembly, announce, notify } = session;
  const progress = progressOf(session);
  if (progress.getState().running) return;
  const [job, { snapshot }] = [new AbortController(), assembly];
  const onProgress = (share?: number) => progress.setState({ running: { format, cancel: () => job.abort(), share } });
  const name = titleOf(session, snapshot) + format.ending;
  onProgress();
  try {
    const blob = await format.make({
      session,
      snapshot,
      signal: AbortSignal.any([job.signal, session.signal]),
      onProgress,
    });
    job.signal.throwIfAborted();
    download(blob, name);
    announce(`${name} is in your downloads.`);
  } catch (error) {
    const text = `${name} could not be made. ${(error as Error).message}`;
    if (job.signal.aborted) return announce('Cancelled.');
    // On a phone the popover would cover the notice.
    closeSheet();
    notify({ id: 'take-away', tone: 'caution', text });
  } finally {
    progress.setState({ running: undefined });
  }
}

function FormatLabel({ label, summary, Icon }: Pick<Format, 'label' | 'summary' | 'Icon'>) {
  return (
    <>
      <Icon />
      <span className="grow">
        <b>{label}</b> <small>{summary}</small>
      </span>
    </>
  );
}

interface DownloadsProps {
  close: () => void;
  onShortLink: () => void;
  onPrint: () => void;
  onPhotoMode: () => void;
}

export default function Downloads({ close, onShortLink, onPrint, onPhotoMode }: DownloadsProps) {
  const session = useSession();
  const { running } = useStore(progressOf(session));
  const canDraw = useViewState(({ status }) => status === 'ready');
  return (
    <>
      <LinkOptions onMade={onShortLink} />
      <h3 className="heading">Take away</h3>
      <div className="take-away">
        <button className="line wide" disabled={!canDraw} onClick={onPhotoMode}>
          <FormatLabel
            label="Photo mode"
            summary={canDraw ? 'Choose a place and a lens, for a photo or a video' : 'Needs the 3D view'}
            Icon={Camera}
          />
        </button>
        {FORMATS.map((format) => {
          const lacksView = format.ending.endsWith('.png') && !canDraw;
          return (
            <button
              key={format.label}
              className="line"
              disabled={lacksView}
              aria-disabled={Boolean(running) || undefined}
              onClick={() => void run(session, format, close)}
            >
              <FormatLabel {...format} {...(lacksView && { summary: 'Needs the 3D view' })} />
            </button>
          );
        })}
        <button className="line" onClick={onPrint}>
          <FormatLabel label="Build sheet" summary="To print, or as PDF" Icon={Printer} />
        </button>
        <button
          className="line wide"
          onClick={() => {
            close();
            session.select({ kind: 'order' });
          }}
        >
          <FormatLabel label="Order and quote" summary="Without what you already own" Icon={FileText} />
        </button>
      </div>
      {running && (
        <div className="row making">
          <progress
            className="grow"
            aria-label={`Making: ${running.format.label}`}
            value={running.share || undefined}
          />
          <button className="button small" onClick={running.cancel}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}

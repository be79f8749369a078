import { Box, FileJson, Image, ImageOff, Printer, Table, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { titleOf } from '../saved-builds/opened-from.ts';
import { assembly } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { announce, notify } from '../../ui/notices.ts';
import { useStage } from '../../viewer/state/view-state.ts';
import { buildFile, LARGE_PICTURE, modelFile, partsFile, pictureFile, type Job } from './files.ts';
import './downloads.css';

interface Offer {
  label: string;
  summary: string;
  Icon: LucideIcon;
  /** Follows the build's name. */
  ending: string;
  make: (job: Job) => Blob | Promise<Blob>;
}

const PNG = `PNG, ${LARGE_PICTURE.width} × ${LARGE_PICTURE.height}`;
const OFFERS: Offer[] = [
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

/** It outlives the sheet, which may be closed while a file is made. */
const useRunning = create<{ running?: { offer: Offer; cancel: () => void; share?: number } }>(() => ({}));

async function run(offer: Offer, closeSheet: () => void): Promise<void> {
  if (useRunning.getState().running) return;
  const [job, { snapshot }] = [new AbortController(), assembly];
  const onProgress = (share?: number) => useRunning.setState({ running: { offer, cancel: () => job.abort(), share } });
  const name = titleOf(snapshot) + offer.ending;
  onProgress();
  try {
    const blob = await offer.make({ snapshot, signal: job.signal, onProgress });
    job.signal.throwIfAborted();
    download(blob, name);
    announce(`${name} is in your downloads.`);
  } catch (error) {
    const text = `${name} could not be made. ${(error as Error).message}`;
    if (job.signal.aborted) return announce('Cancelled.');
    // On a phone it covers the notices.
    closeSheet();
    notify({ id: 'take-away', tone: 'caution', text });
  } finally {
    useRunning.setState({ running: undefined });
  }
}

function Wording({ label, summary, Icon }: Pick<Offer, 'label' | 'summary' | 'Icon'>) {
  return (
    <>
      <Icon />
      <span className="grow">
        <b>{label}</b> <small>{summary}</small>
      </span>
    </>
  );
}

export default function TakeAway({ close, onPrint }: { close: () => void; onPrint: () => void }) {
  const { running } = useRunning();
  const canDraw = useStage(({ status }) => status === 'ready');
  return (
    <>
      <h3 className="heading">Take away</h3>
      <div className="take-away">
        {OFFERS.map((offer) => {
          const lacksView = offer.ending.endsWith('.png') && !canDraw;
          return (
            <button
              key={offer.label}
              className="line"
              disabled={lacksView}
              aria-disabled={Boolean(running) || undefined}
              onClick={() => void run(offer, close)}
            >
              <Wording {...offer} {...(lacksView && { summary: 'Needs the 3D view' })} />
            </button>
          );
        })}
        <button className="line" onClick={onPrint}>
          <Wording label="Build sheet" summary="To print, or as PDF" Icon={Printer} />
        </button>
      </div>
      {running && (
        <div className="row making">
          <progress className="grow" aria-label={`Making: ${running.offer.label}`} value={running.share || undefined} />
          <button className="button small" onClick={running.cancel}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}

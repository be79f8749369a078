import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSession } from '../../session/context.tsx';
import type { Session } from '../../session/session.ts';
import { download } from '../../ui/download.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import type { Job } from './output/output.ts';
import { pictureOf } from './output/picture.ts';
import { PLACES } from './places/places.ts';
import type { PhotoRenderer } from './render/photo-renderer.ts';
import type { Settings } from './settings.ts';

export interface Saving {
  /** How much of the file is made, while one is being made. */
  percent: number | undefined;
  /** The name of the last file that was saved. */
  saved: string | undefined;
  save: (renderer: PhotoRenderer) => Promise<void>;
  cancel: () => void;
}

const NOTICE = 'photo-mode';

async function fileOf(session: Session, job: Job): Promise<Blob> {
  if (job.output.kind === 'picture') return pictureOf(job);
  const { videoOf } = await loadOnDemand(session, 'The video encoder', () => import('./output/video.ts'), job.signal);
  return videoOf(job);
}

/** Makes and downloads the file that the settings describe. Unmounting cancels it. */
export function useSaving(settings: Settings, title: string): Saving {
  const session = useSession();
  const running = useRef<AbortController>(undefined);
  const [percent, setPercent] = useState<number>();
  const [saved, setSaved] = useState<string>();
  const cancel = () => running.current?.abort();
  useEffect(() => cancel, []);

  async function save(renderer: PhotoRenderer): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const [shot, output] = [settings.shot.getState(), settings.output.getState()];
    const name = `${title} ${PLACES[shot.place].label.toLowerCase()}${output.kind === 'video' ? ' turntable.mp4' : '.png'}`;
    const onProgress = (share: number) => setPercent(Math.floor(share * 100));
    // The renderer is free at once, though the GPU may still be busy with a sample.
    signal.addEventListener('abort', () => setPercent(undefined));
    session.dismiss(NOTICE);
    setSaved(undefined);
    // The preview must have let go of the renderer before the file's first sample.
    flushSync(() => onProgress(0));
    try {
      const blob = await fileOf(session, { renderer, shot, output, signal, onProgress });
      signal.throwIfAborted();
      download(blob, name);
      setSaved(name);
    } catch (error) {
      if (!signal.aborted)
        session.notify({ id: NOTICE, tone: 'caution', text: `${name} could not be made. ${(error as Error).message}` });
    } finally {
      if (!signal.aborted) setPercent(undefined);
    }
  }
  return { percent, saved, save, cancel };
}

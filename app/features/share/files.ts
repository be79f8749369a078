/** The files that a build can be downloaded as. */
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { writeBuildFile } from '../../../src/sharing/build-file.ts';
import { partsCsv } from '../../../src/sharing/parts-csv.ts';
import type { Session } from '../../session/session.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import type { BuildFraming } from '../../viewer/pictures.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';

export const LARGE_PICTURE = { width: 3840, height: 2160 };

export interface Job {
  session: Session;
  snapshot: Snapshot;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export async function pictureFile(
  { session, snapshot, signal, onProgress }: Job,
  ground: BuildFraming['ground'],
): Promise<Blob> {
  const { pictureOfBuild, pngOf } = await loadOnDemand(
    session,
    'The export',
    () => import('../../viewer/pictures.ts'),
    signal,
  );
  const framing = { ...LARGE_PICTURE, isAsSeen: true, ground, onProgress };
  return pngOf(await pictureOfBuild(viewerOf(session), snapshot, framing, signal));
}

export async function modelFile({ session, snapshot, signal }: Job): Promise<Blob> {
  const { glbOf } = await loadOnDemand(session, 'The export', () => import('./glb/glb.ts'), signal);
  return glbOf(viewerOf(session), snapshot, signal);
}

export function partsFile({ session: { catalog }, snapshot }: Job): Blob {
  const decimalComma = new Intl.NumberFormat(navigator.language).format(0.5).includes(',');
  return new Blob([partsCsv(snapshot, { currency: catalog.currency, decimalComma })], { type: 'text/csv' });
}

export async function buildFile({ session, snapshot: { build } }: Pick<Job, 'session' | 'snapshot'>): Promise<Blob> {
  const pictures = await session.pictures.load(picturesOf(build));
  return new Blob([writeBuildFile(build, { pictures })], { type: 'application/json' });
}

/** The files that a build can be taken away as. */
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { writeBuildFile } from '../../../src/sharing/build-file.ts';
import { partsCsv } from '../../../src/sharing/parts-csv.ts';
import { catalog } from '../../session/session.ts';
import type { Framing } from '../../viewer/pictures/take-picture.ts';

export const LARGE_PICTURE = { width: 3840, height: 2160 };

export interface Job {
  snapshot: Snapshot;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export async function pictureFile({ snapshot, signal, onProgress }: Job, ground: Framing['ground']): Promise<Blob> {
  const { photograph } = await import('../../viewer/pictures/take-picture.ts');
  const canvas = await photograph(snapshot, { ...LARGE_PICTURE, isAsSeen: true, ground, onProgress }, signal);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser has too little memory for the picture.');
  return blob;
}

export async function modelFile({ snapshot, signal }: Job): Promise<Blob> {
  return (await import('./glb.ts')).glbOf(snapshot, signal);
}

export function partsFile({ snapshot }: Job): Blob {
  const decimalComma = new Intl.NumberFormat(navigator.language).format(0.5).includes(',');
  return new Blob([partsCsv(snapshot, { currency: catalog.currency, decimalComma })], { type: 'text/csv' });
}

export function buildFile({ snapshot }: Pick<Job, 'snapshot'>): Blob {
  return new Blob([writeBuildFile(snapshot.build)], { type: 'application/json' });
}

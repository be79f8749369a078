import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { PREVIEW } from '../../../src/sharing/short-link.ts';
import type { Session } from '../../session/session.ts';
import { contextOf } from '../../ui/canvas.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';

/** The picture is drawn this much larger and then shrunk, which smooths its edges. */
const OVERSIZE = 1.6;
/** The first of these that keeps the file within its limit is used. */
const QUALITIES = [0.9, 0.75, 0.5, 0.2];

/** Takes the picture for a link's preview, as the data URL of a JPEG. There is none where there is no 3D view. */
export async function previewOf(session: Session, snapshot: Snapshot): Promise<string | undefined> {
  const viewer = viewerOf(session);
  const { status, aim } = viewer.view.getState();
  if (status === 'unavailable') return undefined;
  const { pictureOfBuild } = await import('../../viewer/pictures.ts');
  const { width, height } = PREVIEW;
  // The side from which a slot is shown is the app's choice, and may be the underside.
  const isAsSeen = aim.view !== 'slot';
  const framing = { width: width * OVERSIZE, height: height * OVERSIZE, ground: 'backdrop', isAsSeen } as const;
  const context = contextOf(width, height);
  context.drawImage(await pictureOfBuild(viewer, snapshot, framing, session.signal), 0, 0, width, height);
  for (const quality of QUALITIES) {
    const url = context.canvas.toDataURL('image/jpeg', quality);
    if (url.length * 0.75 <= PREVIEW.bytes) return url;
  }
  return undefined;
}

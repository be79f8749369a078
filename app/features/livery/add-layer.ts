/** Adds a layer where the user is looking, in a colour that shows on the paint. */
import type { Layer } from '../../../src/assembly/livery.ts';
import { inkOn, WHITE } from '../../../src/livery/designs/colours.ts';
import { newLayer, type NewLayer } from '../../../src/livery/new-layer.ts';
import { bodyPaintOf } from '../../../src/livery/ready-made.ts';
import type { Session } from '../../session/session.ts';
import { aspectOf } from '../../viewer/livery/draw-layer.ts';
import { liveryEditorOf } from './editor.ts';
import { KIND_NAMES } from './layer-name.ts';
import { readUpload } from './read-upload.ts';
import { boundsOf, surfaceOf } from './surface.ts';

const FIRST_TEXTS: Partial<Record<Layer['kind'], string>> = { number: '7', text: 'YOUR TEXT' };

export function addLayer(session: Session, given: Pick<NewLayer, 'kind' | 'picture' | 'aspect'>): void {
  const { kind } = given;
  const [surface, text] = [surfaceOf(session), FIRST_TEXTS[kind]];
  const paint = bodyPaintOf(session.store.getState().committed);
  const wanted = {
    // From the three-quarter view in which the app opens, a stripe is expected over the top.
    side: kind === 'stripe' && !surface?.isSideOn ? 'top' : (surface?.facingSide ?? 'left'),
    colour: paint ? inkOn(paint.colour) : WHITE,
    ...(text && { text }),
    ...(kind === 'text' && { aspect: aspectOf({ text }) }),
    ...given,
  } satisfies NewLayer;
  const added = liveryEditorOf(session).add(newLayer(wanted, boundsOf(session)), `Add: ${KIND_NAMES[kind]}`);
  if (!added) return;
  surface?.show(added);
  session.announce(`${KIND_NAMES[kind]} added`);
}

/** It stops at the first file that is refused, and says why. */
export async function addPictures(session: Session, files: readonly File[]): Promise<void> {
  const editor = liveryEditorOf(session);
  try {
    for (const file of files) {
      const { bytes, aspect } = await readUpload(file);
      const [picture, before] = [await session.pictures.add(bytes), editor.layers];
      addLayer(session, { kind: 'picture', picture, aspect });
      if (editor.layers === before) return;
    }
  } catch (error) {
    editor.refuse((error as Error).message);
  }
}

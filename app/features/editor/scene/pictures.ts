/** Takes the pictures for the parts' cards. */
import { hashOf } from '../../../../src/catalog/hash.ts';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { isAbsent } from '../../../session/file-urls.ts';
import { perSession } from '../../../session/session.ts';
import { pictureOfPart, pngOf } from '../../../viewer/pictures.ts';
import { changePart, standsAlone } from '../edits/edit.ts';
import type { Editor } from '../state/editor.ts';

const FOLDER = 'pictures/made/';

/** The file name contains a hash of the part's appearance, so an outdated picture is recognised by its name. */
function pathFor({ model, nodes, transform }: PartJson): string {
  const seen = JSON.stringify([model, nodes, { ...transform, position: undefined }]);
  return `${FOLDER}${hashOf(seen)}.png`;
}

/** A picture that someone supplied is left alone. */
function needsPicture(part: PartJson): boolean {
  if (!part.model || standsAlone(part)) return false;
  return !part.picture || (part.picture.startsWith(FOLDER) && part.picture !== pathFor(part));
}

async function takePicture({ session, viewer, saver, history, currentJson }: Editor, part: PartJson): Promise<void> {
  const picture = pathFor(part);
  if (isAbsent(session.source.files.urlOf(picture))) {
    const model = await viewer.cache.load(part.model ?? '');
    if (viewer.view.getState().status !== 'ready' || 'failure' in model) return;
    const canvas = await pictureOfPart(viewer, model, part, session.signal);
    if (!canvas) return;
    saver.addFiles(picture, new Map([[picture, await pngOf(canvas)]]));
  }
  const isUnchanged = currentJson().parts.some((now) => now.identity === part.identity && pathFor(now) === picture);
  if (isUnchanged) history.amend(changePart(part.identity, () => ({ picture })));
}

const queueOf = perSession(() => ({ last: Promise.resolve() }));

/** Brings the parts' pictures up to date. A part whose picture cannot be taken goes without, and is tried again next time. */
export function takePictures(editor: Editor): Promise<void> {
  const queue = queueOf(editor.session);
  return (queue.last = queue.last.then(async () => {
    if (editor.viewer.view.getState().status !== 'ready') return;
    for (const part of editor.currentJson().parts.filter(needsPicture)) await takePicture(editor, part).catch(() => {});
  }));
}

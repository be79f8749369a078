import { extensionOf, folderOf, stemOf } from '../../../../src/catalog/files/paths.ts';
import { isAbsent } from '../../../session/file-urls.ts';
import { downloadFile } from '../../../viewer/models/downloads.ts';
import { converted } from '../../../viewer/models/normalise.ts';
import { openModel } from '../../../viewer/models/open-model.ts';
import { freeName, patched } from '../edits/edit.ts';
import { separate, type Cut } from '../edits/separate.ts';
import type { Editor } from './editor.ts';

/** Gives a model's file in the form that the viewer has read, which has a node for each piece. */
async function asDrawn({ session, rewriter }: Editor, model: string): Promise<{ blob: Blob; extension: string }> {
  const { files } = session.source;
  const url = files.urlOf(model);
  const given = await (await fetch(url)).arrayBuffer();
  const opened = await openModel(given, (uri) => downloadFile(files.urlBeside(url, uri)));
  const { bytes } = await converted(given, opened, async () => rewriter);
  return { blob: new Blob([bytes]), extension: bytes === given ? extensionOf(model) : 'glb' };
}

/** Makes a copy of a model in which some islands are nodes, and gives it to every part that had the model. */
export async function separateModel(editor: Editor, model: string, step: string, findCuts: () => Cut[]): Promise<void> {
  const { source, notify, dismiss } = editor.session;
  notify({ id: 'separating', tone: 'note', text: 'Looking through the meshes…' });
  try {
    const { blob, extension } = await asDrawn(editor, model);
    // The copy lies beside the model, so that it finds the same textures.
    const stem = (count: number) => `${freeName(stemOf(model), [])}-${count}`;
    let count = 2;
    const pathOf = (ending: string) => `${folderOf(model)}${stem(count)}.${ending}`;
    while ([extension, 'bin'].some((ending) => !isAbsent(source.files.urlOf(pathOf(ending))))) count++;
    const written = await separate(blob, findCuts(), `${stem(count)}.bin`);
    const copy = pathOf(extension);
    editor.saver.addFiles(copy, new Map([[copy, written.model]]).set(pathOf('bin'), written.buffer), model);
    editor.act(step, (json) => ({
      ...json,
      // A fine model lacks the new nodes, so it can no longer stand for the model.
      parts: json.parts.map((part) =>
        part.model === model ? patched(part, { model: copy, fineModel: undefined }) : part,
      ),
    }));
  } catch (error) {
    editor.reportRefusal(error);
  } finally {
    dismiss('separating');
  }
}

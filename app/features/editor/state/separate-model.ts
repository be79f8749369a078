import { extensionOf, folderOf, stemOf } from '../../../../src/catalog/files/paths.ts';
import { isAbsent } from '../../../session/file-urls.ts';
import { freeName } from '../edits/edit.ts';
import { separate, type Cut } from '../edits/separate.ts';
import type { Editor } from './editor.ts';

/** Makes a copy of a model in which some islands are nodes, and gives it to every part that had the model. */
export async function separateModel(editor: Editor, model: string, step: string, findCuts: () => Cut[]): Promise<void> {
  const { source, notify, dismiss } = editor.session;
  notify({ id: 'separating', tone: 'note', text: 'Looking through the meshes…' });
  try {
    const blob = await (await fetch(source.files.urlOf(model))).blob();
    // The copy lies beside the model, so that it finds the same textures.
    const stem = (count: number) => `${freeName(stemOf(model), [])}-${count}`;
    let count = 2;
    const pathOf = (extension: string) => `${folderOf(model)}${stem(count)}.${extension}`;
    while ([extensionOf(model), 'bin'].some((extension) => !isAbsent(source.files.urlOf(pathOf(extension))))) count++;
    const written = await separate(blob, findCuts(), `${stem(count)}.bin`);
    const copy = pathOf(extensionOf(model));
    editor.saver.addFiles(copy, new Map([[copy, written.model]]).set(pathOf('bin'), written.buffer), model);
    editor.act(step, (json) => ({
      ...json,
      parts: json.parts.map((part) => (part.model === model ? { ...part, model: copy } : part)),
    }));
  } catch (error) {
    editor.reportRefusal(error);
  } finally {
    dismiss('separating');
  }
}

import { extensionOf, folderOf, stemOf } from '../../../../src/catalog/files/paths.ts';
import { isAbsent } from '../../../session/catalog-files.ts';
import { assetUrl } from '../../../session/session.ts';
import { dismiss, notify } from '../../../ui/notices.ts';
import { act, reportRefusal } from './editor.ts';
import { freeName } from '../edits/edit.ts';
import { separate, type Cut } from '../edits/separate.ts';
import { addFiles } from './catalog-saver.ts';

/** Makes a copy of a model in which some islands are nodes, and gives it to every part that had the model. */
export async function separateModel(model: string, step: string, findCuts: () => Cut[]): Promise<void> {
  notify({ id: 'separating', tone: 'note', text: 'Looking through the meshes…' });
  try {
    const blob = await (await fetch(assetUrl(model))).blob();
    // The copy lies beside the model, so that it finds the same textures.
    const stem = (count: number) => `${freeName(stemOf(model), [])}-${count}`;
    let count = 2;
    const pathOf = (extension: string) => `${folderOf(model)}${stem(count)}.${extension}`;
    while ([extensionOf(model), 'bin'].some((extension) => !isAbsent(assetUrl(pathOf(extension))))) count++;
    const written = await separate(blob, findCuts(), `${stem(count)}.bin`);
    const copy = pathOf(extensionOf(model));
    addFiles(copy, new Map([[copy, written.model]]).set(pathOf('bin'), written.buffer), model);
    act(step, (source) => ({
      ...source,
      parts: source.parts.map((part) => (part.model === model ? { ...part, model: copy } : part)),
    }));
  } catch (error) {
    reportRefusal(error);
  } finally {
    dismiss('separating');
  }
}

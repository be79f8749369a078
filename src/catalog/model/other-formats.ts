import { extensionOf, fileNameOf } from '../files/paths.ts';

/** Model formats that Coachwork cannot read. */
export const OTHER_MODEL_FORMATS = ['fbx', 'obj', 'blend', 'stl', 'usdz', 'dae', '3ds', 'max', 'step', 'stp'];

/** If some file is a model in another format, this is a sentence on what to do with it, after a space. */
export function conversionAdvice(paths: readonly string[]): string {
  const other = paths.find((path) => OTHER_MODEL_FORMATS.includes(extensionOf(path)));
  return other ? ` Open ${fileNameOf(other)} in a modelling program such as Blender, and export it as glTF.` : '';
}

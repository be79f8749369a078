/** Finds the problems that the names of a mod's files show. */
import { indexBy } from '../catalog/indexes.ts';
import { GARBLED_NAMES } from '../catalog/zip-names.ts';
import { SKIPPED, type ModFile } from './folders.ts';
import { PICTURE } from './pictures.ts';
import type { ModProblem } from './problems.ts';

const MOST_SKIPPED = 20;

export function listingProblems(files: readonly ModFile[]): [ModFile, ModProblem][] {
  const warning = (file: ModFile, message: string): [ModFile, ModProblem] => [
    file,
    { severity: 'warning', kind: 'file', file: file.path, message },
  ];
  const skipped = indexBy(files, ({ folder, path }) => (folder === SKIPPED ? [path.replace(/[^/]*$/, '')] : []));
  const problems = [...skipped.values()].slice(0, MOST_SKIPPED).flatMap(([file, ...others]) => {
    const subject = others.length > 0 ? `This file and ${others.length} more beside it are` : 'This file is';
    const remedy = 'The game reads only what is unpacked in vehicles/<name>/. Move it there, or open it on its own';
    return file ? [warning(file, `${subject} skipped. ${remedy}`)] : [];
  });
  const garbled = files.find(({ path, hasLegacyName }) => hasLegacyName && PICTURE.test(path));
  return garbled ? [...problems, warning(garbled, `Materials may not find this file. ${GARBLED_NAMES}`)] : problems;
}

/** Finds the licences that must be distributed with some files. Other notes may be private, so the test is narrow. */
import { fileNameOf, folderOf } from './paths.ts';

const KINDS = 'licen[cs]es?|copying|copyright|notice|credits|attributions?';
const VERSIONS = String.raw`(\d+|en|mit|apache|bsd|[al]?gpl|mpl|ofl|cc0?|by|sa|nc|nd)`;
/** Such as `LICENSE`, `License-CC-BY-4.0.txt` and `wheel.license.md`. */
const NAME = new RegExp(String.raw`^((${KINDS})|.+[-_.]licen[cs]e)([-_. ]${VERSIONS})*(\.(txt|md))?$`, 'i');
/** The REUSE convention keeps licences in a folder, under any names. */
const IN_FOLDER = /(?<=^|\/)licen[cs]es\/[^/]+\.(txt|md)$/i;

export function isLicence(path: string): boolean {
  return NAME.test(fileNameOf(path)) || IN_FOLDER.test(path);
}

/** Lists the licences among `paths` that lie in the folder of one of `files`, or in a folder above it. */
export function licencesOf(files: Iterable<string>, paths: Iterable<string>): string[] {
  const folders = new Set([...files].map(folderOf));
  for (const folder of folders) folders.add(folderOf(folder.slice(0, -1)));
  return [...paths].filter((path) => isLicence(path) && folders.has(folderOf(path.replace(IN_FOLDER, ''))));
}

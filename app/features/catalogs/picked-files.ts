/** Turns the files that the user drops or picks into the input of `openBundle`. */
import { isLitter, picked, refuseTooMany, type Picked } from '../../../src/catalog/files/bundle.ts';
import type { Dropped } from './drops.ts';

/** Reads the files of a file input, with or without `webkitdirectory`. */
export function pickedFiles(files: Iterable<File>): Picked[] {
  return [...files].map((file) => picked(file.webkitRelativePath || file.name, file));
}

async function gather(entry: FileSystemEntry, into: Picked[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (isLitter(path)) return;
  refuseTooMany(into.length, 'The folder');
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return void into.push(picked(path, file));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // The browser lists a folder a hundred entries at a time.
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const inner of batch) await gather(inner, into);
  }
}

export async function filesOf(dropped: Dropped[]): Promise<Picked[]> {
  const files: Picked[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.push(picked(file.name, file));
  }
  return files;
}

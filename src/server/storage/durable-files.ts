/** Changes to files that are on disk when their promises resolve, so that they survive a power cut. */
import { constants } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

async function write(path: string, flags: string | number, bytes: string | Uint8Array): Promise<void> {
  const file = await open(path, flags, 0o600);
  try {
    await file.writeFile(bytes);
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** A file's name is stored in its folder, which is synced apart from the file. Node cannot do that on Windows. */
async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path), 'r');
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}

/** Fails if the file does not exist. */
export function appendToFile(path: string, bytes: Uint8Array): Promise<void> {
  return write(path, constants.O_WRONLY | constants.O_APPEND, bytes);
}

/** Replaces a file atomically, so that a crash leaves either the old file or the new one. */
export async function replaceFile(path: string, bytes: string | Uint8Array): Promise<void> {
  await write(`${path}.next`, 'w', bytes);
  await rename(`${path}.next`, path);
  await syncFolderOf(path);
}

export async function moveFolder(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolderOf(to);
}

export async function removeFile(path: string): Promise<void> {
  await rm(path, { force: true });
  await syncFolderOf(path);
}

/** Makes a private folder and its missing parents. */
export async function makeFolder(path: string): Promise<void> {
  const first = await mkdir(resolve(path), { recursive: true, mode: 0o700 });
  if (first === undefined) return;
  for (let made = resolve(path); made.length >= first.length; made = dirname(made)) await syncFolderOf(made);
}

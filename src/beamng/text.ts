import type { Encoding } from '../catalog/files/text.ts';
import { hashOf } from '../catalog/hash.ts';

export interface TextFile {
  /** The path as it is spelled in the mod. */
  path: string;
  text: string;
  encoding: Encoding;
}

/** Lines and columns count from 1. */
export interface Position {
  file: string;
  line?: number;
  column?: number;
}

const lineStarts = new WeakMap<TextFile, number[]>();

export function positionIn(file: TextFile, offset: number): Required<Position> {
  let starts = lineStarts.get(file);
  if (!starts) {
    starts = [Number(file.text.startsWith('\ufeff'))];
    for (const { index, 0: ending } of file.text.matchAll(/\r\n?|\n/g)) starts.push(index + ending.length);
    lineStarts.set(file, starts);
  }
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return { file: file.path, line: low + 1, column: Math.max(1, offset - (starts[low] ?? 0) + 1) };
}

/** Hashes a file's text without its byte order mark. Saved builds hold hashes of UTF-16 code units, not of UTF-8. */
export function fingerprintOf(text: string): string {
  const body = text.replace(/^\ufeff/, '');
  const units = new Uint16Array(body.length);
  for (let at = 0; at < body.length; at++) units[at] = body.charCodeAt(at);
  return hashOf(units);
}

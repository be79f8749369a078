/** Turns the bytes of a text file into a string. The result is the same in Node and in every browser. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

/** The encoding of a file that has no byte order mark. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'windows-1252' {
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The mark is left out. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

export async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

/** Turns the bytes of a text file into a string. The result is the same in Node and in every browser. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** A detector that goes by statistics will not do: it takes English UTF-8 with one accent for Latin-1, and "große" for Big5. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The mark is left out. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}

export async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { StockError } from '../text/limits.ts';

/** The encodings that a user can choose for a text file, by their names in the WHATWG standard. */
export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  ibm866: 'Cyrillic (DOS)',
  macintosh: 'Western European (Mac)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-jp': 'Japanese (EUC-JP)',
  gb18030: 'Simplified Chinese (GB 18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
} as const;

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return legacyHookDecode(bytes, encoding);
}

/** Accepts the other names of an encoding too, such as `cp1251` and `latin1`. */
export function encodingNamed(label: string): string {
  const name = normalizeEncoding(label)?.replace('gbk', 'gb18030');
  if (name && Object.hasOwn(ENCODINGS, name)) return name;
  throw new StockError(`"${label}" is not one of these encodings: ${Object.keys(ENCODINGS).join(', ')}.`);
}

import type { Json } from '../catalog/schema.ts';
import { numberIn } from './tables.ts';

/** Parses a CSV file that a table or an expression includes. Numeric cells become numbers. */
export function parseCsv(text: string): Json[][] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.map((line) =>
    Array.from(`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g), ([, quoted, bare = '']) => {
      return quoted?.replaceAll('""', '"') ?? numberIn(bare) ?? bare.trim();
    }),
  );
}

import type { Json } from '../catalog/schema.ts';
import { counted, MOD_LIMITS } from './limits.ts';
import { ModError } from './problems.ts';
import { numberIn } from './tables.ts';

export function refuseLargeCsv(text: string): void {
  const ends = /,|[\r\n]+/g;
  for (let cells = 2; ends.test(text); cells++) {
    if (cells > MOD_LIMITS.fileValues)
      throw new ModError(`The file has over ${counted(MOD_LIMITS.fileValues)} cells, which is the limit`);
  }
}

/** Parses a CSV file that a table or an expression includes. Numeric cells become numbers. */
export function parseCsv(text: string): Json[][] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.map((line) =>
    Array.from(`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g), ([, quoted, bare = '']) => {
      return quoted?.replaceAll('""', '"') ?? numberIn(bare) ?? bare.trim();
    }),
  );
}

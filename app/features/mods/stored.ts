/** A stored mod holds each drop's zips and files unchanged, under `0/`, `1/` and so on. Later drops override earlier ones. */
import { indexBy } from '../../../src/catalog/indexes.ts';

export type Drop = [path: string, file: Blob][];

export function dropsIn(files: ReadonlyMap<string, Blob>): Drop[] {
  const drops = indexBy(files, ([path]) => path.split('/', 1));
  return [...drops]
    .sort(([first], [second]) => Number(first) - Number(second))
    .map(([name, drop]) => drop.map(([path, file]) => [path.slice(name.length + 1), file]));
}

export function filesOfDrops(drops: readonly Drop[]): Map<string, Blob> {
  return new Map(drops.flatMap((drop, at) => drop.map(([path, file]) => [`${at}/${path}`, file])));
}

export interface TextFile {
  /** As the mod has it. */
  path: string;
  text: string;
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

/** FNV-1a: a short name for a text, which changes with it. */
export function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = Number(text.startsWith('\ufeff')); at < text.length; at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

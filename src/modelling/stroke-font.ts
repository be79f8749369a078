/** A squared, technical alphabet of capitals and figures, drawn as single strokes. */
import type { Point } from './shapes.ts';

const GRID = { width: 4, height: 6 };
/** The space between two characters, in steps of the grid. */
const TRACKING = 1.9;

/** Each stroke is a run of points, and each point is two digits: its place across the grid, and its height. */
// prettier-ignore
const GLYPHS = new Map(Object.entries({
  A: '00 05 16 36 45 40, 03 43', B: '00 06 36 45 44 33 03, 33 42 41 30 00', C: '45 36 16 05 01 10 30 41',
  D: '00 06 36 45 41 30 00', E: '46 06 00 40, 03 33', F: '46 06 00, 03 33', G: '45 36 16 05 01 10 30 41 43 23',
  H: '00 06, 40 46, 03 43', I: '00 06', J: '46 41 30 10 01', K: '00 06, 46 13 40, 03 13', L: '06 00 40',
  M: '00 06 23 46 40', N: '00 06 40 46', O: '10 01 05 16 36 45 41 30 10', P: '00 06 36 45 44 33 03',
  Q: '10 01 05 16 36 45 41 30 10, 22 40', R: '00 06 36 45 44 33 03, 23 40', S: '45 36 16 05 04 13 33 42 41 30 10 01',
  T: '06 46, 26 20', U: '06 01 10 30 41 46', V: '06 20 46', W: '06 00 23 40 46', X: '00 46, 06 40',
  Y: '06 23 46, 23 20', Z: '06 46 00 40',
  0: '10 01 05 16 36 45 41 30 10', 1: '05 26 20', 2: '05 16 36 45 44 01 00 40',
  3: '05 16 36 45 44 33 13, 33 42 41 30 10 01', 4: '30 36 02 42', 5: '46 06 04 34 43 41 30 10 01',
  6: '36 16 05 01 10 30 41 43 34 04', 7: '06 46 10', 8: '13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33',
  9: '10 30 41 45 36 16 05 03 12 42',
  '/': '00 36', '-': '03 23', '.': '00 10', '×': '01 34, 04 31', '(': '16 05 01 10', ')': '06 15 11 00',
}));

function strokesOf(character: string): Point[][] {
  const strokes = GLYPHS.get(character)?.split(', ') ?? [];
  return strokes.map((stroke) => stroke.split(' ').map(([across, up]): Point => [Number(across), Number(up)]));
}

export interface Line {
  /** They run from x = 0 to `width`, and from y = 0 to 1. */
  strokes: Point[][];
  width: number;
}

/** Lays out a line of text, whose capitals are 1 high. A character that the alphabet lacks leaves a space. */
export function lineOf(text: string): Line {
  const strokes: Point[][] = [];
  let start = 0;
  for (const character of text.toUpperCase()) {
    const glyph = strokesOf(character);
    strokes.push(...glyph.map((stroke) => stroke.map(([x, y]): Point => [(start + x) / GRID.height, y / GRID.height])));
    start += (glyph.length > 0 ? Math.max(...glyph.flat().map(([x]) => x)) : GRID.width / 2) + TRACKING;
  }
  return { strokes, width: Math.max(0, start - TRACKING) / GRID.height };
}

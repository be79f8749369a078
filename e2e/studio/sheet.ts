import sharp from 'sharp';
import type { Shot } from './shot.ts';
import { takeShots } from './studio.ts';

export interface Tile extends Shot {
  caption: string;
}

function caption(text: string, width: number): Buffer {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return Buffer.from(
    `<svg width="${width}" height="20"><text x="6" y="15" font-size="13" font-family="sans-serif">${escaped}</text></svg>`,
  );
}

/** Draws tiles of one size and writes them as a grid, to an image file. */
export async function writeSheet(file: string, tiles: Tile[], sheetWidth = 1800): Promise<void> {
  const [first] = tiles;
  if (!first) throw new Error('There is nothing to draw.');
  const { width, height } = first;
  const columns = Math.min(tiles.length, Math.max(1, Math.floor(sheetWidth / width)));
  const pictures = await takeShots(tiles);
  const layers = tiles.flatMap((tile, index) => {
    const place = { left: (index % columns) * width, top: Math.floor(index / columns) * height };
    return [
      { input: pictures[index], ...place },
      { input: caption(tile.caption, width), ...place },
    ];
  });
  const size = { width: columns * width, height: Math.ceil(tiles.length / columns) * height };
  await sharp({ create: { ...size, channels: 3, background: '#e2e4e7' } })
    .composite(layers)
    .toFile(file);
}

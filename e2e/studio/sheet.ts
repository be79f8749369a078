import sharp from 'sharp';
import type { Shot } from './shot.ts';
import { takeShots } from './studio.ts';

const SHEET_WIDTH = 1800;

export interface Tile extends Shot {
  caption: string;
}

function caption(text: string, width: number): Buffer {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return Buffer.from(
    `<svg width="${width}" height="20"><text x="6" y="15" font-size="13" font-family="sans-serif">${escaped}</text></svg>`,
  );
}

/** Writes pictures of one size as a grid, to an image file. */
export async function writeGrid(file: string, tiles: { picture: Buffer; caption: string }[]): Promise<void> {
  const [first] = tiles;
  if (!first) throw new Error('There is nothing to draw.');
  const { width, height } = await sharp(first.picture).metadata();
  const columns = Math.min(tiles.length, Math.max(1, Math.floor(SHEET_WIDTH / width)));
  const layers = tiles.flatMap((tile, index) => {
    const place = { left: (index % columns) * width, top: Math.floor(index / columns) * height };
    return [
      { input: tile.picture, ...place },
      { input: caption(tile.caption, width), ...place },
    ];
  });
  const size = { width: columns * width, height: Math.ceil(tiles.length / columns) * height };
  await sharp({ create: { ...size, channels: 3, background: '#e2e4e7' } })
    .composite(layers)
    .toFile(file);
}

/** Draws tiles of one size, and writes them as a grid. */
export async function writeSheet(file: string, tiles: Tile[]): Promise<void> {
  const pictures = await takeShots(tiles);
  await writeGrid(
    file,
    pictures.map((picture, at) => ({ picture, caption: tiles[at]?.caption ?? '' })),
  );
}

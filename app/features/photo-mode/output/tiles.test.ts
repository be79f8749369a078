import { expect, test } from 'vitest';
import { SHAPES, sizeOf, SIZES } from '../render/shot.ts';
import { renderInTiles } from './tiles.ts';

const ALL = Object.keys(SHAPES).flatMap((shape) => Object.keys(SIZES).map((size) => [shape, size]));

test.each(ALL)(
  'a picture of %s at %s has even sides, and each tile lands where it was rendered',
  async (shape, size) => {
    const canvas = sizeOf(shape, size);
    expect([canvas.width % 2, canvas.height % 2]).toEqual([0, 0]);
    expect(canvas.width / canvas.height).toBeCloseTo(SHAPES[shape], 6);

    const [shares, places] = [[], new Set()];
    let [area, rendered] = [0, undefined];
    const render = async (_shot, { part, onSample }) => {
      rendered = part;
      onSample(1);
    };
    const drawImage = (_source, fromX, fromY, width, height, toX, toY) => {
      expect([rendered.left + fromX, rendered.top + fromY]).toEqual([toX, toY]);
      expect(fromX + width <= rendered.width && fromY + height <= rendered.height).toBe(true);
      expect(rendered.width * rendered.height).toBeLessThan(3.2e6);
      expect(toX + width <= canvas.width && toY + height <= canvas.height).toBe(true);
      places.add([toX / width, toY / height].join());
      area += width * height;
    };
    await renderInTiles({ render }, {}, { canvas, drawImage }, { samples: 1, onSample: (share) => shares.push(share) });
    expect([area, places.size, shares.at(-1)]).toEqual([canvas.width * canvas.height, shares.length, 1]);
  },
);

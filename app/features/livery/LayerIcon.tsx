import { memo, useEffect, useRef } from 'react';
import type { Layer } from '../../../src/assembly/livery.ts';
import { inkOn, WHITE } from '../../../src/livery/designs/colours.ts';
import { useSession } from '../../session/context.tsx';
import { decodePicture } from '../../viewer/livery/assets.ts';
import { aspectOf, drawLayer } from '../../viewer/livery/draw-layer.ts';

/** In pixels, which are half as large as those of the page. */
const SIZE = { width: 88, height: 56, margin: 6 };
const SQUARE_STYLES = new Set([undefined, 'circle', 'ring', 'star', 'roundel', 'contours']);

type Look = Pick<Layer, 'kind' | 'style' | 'text' | 'picture' | 'colour'>;

function draw(canvas: HTMLCanvasElement, look: Look, picture?: ImageBitmap): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const [room, tallest] = [SIZE.width - 2 * SIZE.margin, SIZE.height - 2 * SIZE.margin];
  const shown =
    look.kind === 'text'
      ? {
          ...look,
          text: Array.from(look.text ?? '')
            .slice(0, 2)
            .join(''),
        }
      : look;
  const isSquare = look.kind !== 'stripe' && SQUARE_STYLES.has(look.style);
  const usual = look.kind === 'text' ? aspectOf(shown) : isSquare ? 1 : room / tallest;
  const aspect = picture ? picture.width / picture.height : usual;
  const height = Math.min(look.kind === 'text' ? tallest * 0.6 : tallest, room / aspect);
  const place = { id: '', side: 'left', finish: 'gloss', x: 0, y: 0, turn: 0, height, width: height * aspect } as const;
  context.setTransform(1, 0, 0, -1, SIZE.width / 2, SIZE.height / 2);
  context.clearRect(-SIZE.width, -SIZE.height, 2 * SIZE.width, 2 * SIZE.height);
  drawLayer(context, { ...shown, ...place }, picture);
}

/** A small drawing of a layer, on a ground that its colour shows on. */
export const LayerIcon = memo(function Icon({ kind, style, text, picture, colour }: Look) {
  const { pictures } = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let target = canvas.current;
    const update = async () => {
      const bitmap = picture ? await decodePicture(pictures, picture) : undefined;
      if (target) draw(target, { kind, style, text, colour }, bitmap);
      bitmap?.close();
    };
    void update();
    const unsubscribe = pictures.subscribe(({ hash }) => hash === picture && void update());
    return () => {
      target = null;
      unsubscribe();
    };
  }, [pictures, kind, style, text, picture, colour]);
  const ground = picture && style !== 'tinted' ? 'middle' : inkOn(colour) === WHITE ? 'light' : 'dark';
  return <canvas ref={canvas} className="layer-icon" data-ground={ground} width={SIZE.width} height={SIZE.height} />;
});

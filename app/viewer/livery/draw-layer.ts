/** Draws one layer on a 2D canvas whose units are millimetres, with Y up. */
import type { Layer } from '../../../src/assembly/livery.ts';
import { inkOn } from '../../../src/livery/designs/colours.ts';
import { pathOf } from '../../../src/livery/shapes/styles.ts';
import { contextOf } from '../../ui/canvas.ts';

/** The second name is that of the same font in another site's page. */
export const FONT_FAMILY = '"Inter Variable", coachwork-inter, sans-serif';
const FONT_PX = 100;
const CAPITAL_PX = 72.7;
const SLANT = 0.22;
/** A split covers all that is below its line, which is this far at most. */
const FAR_MM = 40_000;
/** The share of a plate that its digits may take. */
const DIGITS = { width: 0.68, height: 0.5 };

const BOLD = { weight: 800, slant: 0, spacing: 0 };
const ITALIC = { weight: 900, slant: SLANT, spacing: -1 };
const LETTERINGS = new Map([
  ['italic', ITALIC],
  ['spaced', { weight: 650, slant: 0, spacing: 32 }],
  ['light', { weight: 300, slant: 0, spacing: 4 }],
]);

type Lettered = Pick<Layer, 'style' | 'text'>;

/** Sets the font, and measures the text in it. */
function measure(context: CanvasRenderingContext2D, { style = '', text = '' }: Lettered) {
  const { weight, slant, spacing } = LETTERINGS.get(style) ?? BOLD;
  Object.assign(context, { font: `${weight} ${FONT_PX}px ${FONT_FAMILY}`, letterSpacing: `${spacing}px` });
  Object.assign(context, { textAlign: 'left', direction: 'ltr' });
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = context.measureText(text);
  return { slant, middle: (right - left) / 2, width: Math.max(left + right + slant * CAPITAL_PX, 1) };
}

/** The width of a text that is not stretched, as a multiple of the height of its capitals. */
export function aspectOf(lettered: Lettered): number {
  return measure(contextOf(1, 1), lettered).width / CAPITAL_PX;
}

/** Stretches text over a rectangle round the origin, so that its size does not depend on the fonts at hand. */
function drawText(context: CanvasRenderingContext2D, lettered: Lettered, width: number, height: number): void {
  const measured = measure(context, lettered);
  context.scale(width / measured.width, height / CAPITAL_PX);
  context.transform(1, 0, -measured.slant, 1, 0, 0);
  context.fillText(lettered.text ?? '', -measured.middle, CAPITAL_PX / 2);
}

function drawPath(context: CanvasRenderingContext2D, { kind, style, width, height }: Layer): void {
  const path = new Path2D();
  const box = new DOMMatrix([width / 100, 0, 0, height / 100, -width / 2, -height / 2]);
  path.addPath(new Path2D(pathOf(kind, style, width / height)), box);
  context.fill(path);
}

function drawNumber(context: CanvasRenderingContext2D, layer: Layer, ink: string): void {
  const { width, height, style, text } = layer;
  const isPlain = !pathOf('number', style, 1);
  if (!isPlain) drawPath(context, layer);
  if (!isPlain) context.fillStyle = ink;
  const digits = { text, style: isPlain || style === 'slanted' ? 'italic' : 'bold' };
  const room = isPlain ? { width, height } : { width: width * DIGITS.width, height: height * DIGITS.height };
  drawText(
    context,
    digits,
    Math.min(room.width, (room.height * measure(context, digits).width) / CAPITAL_PX),
    room.height,
  );
}

/** A picture's outline in one colour, no larger than it will be drawn. */
function silhouetteOf(picture: ImageBitmap, colour: string, lengthPx: number): HTMLCanvasElement {
  const scale = Math.min(1, lengthPx / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = contextOf(width, height);
  context.drawImage(picture, 0, 0, width, height);
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: colour });
  context.fillRect(0, 0, width, height);
  return context.canvas;
}

function drawImage(context: CanvasRenderingContext2D, layer: Layer, picture: ImageBitmap, colour?: string): void {
  const { width, height } = layer;
  const { a, b } = context.getTransform();
  const image = colour ? silhouetteOf(picture, colour, Math.hypot(a, b) * Math.max(width, height)) : picture;
  context.drawImage(image, -width / 2, -height / 2, width, height);
}

/** With `flat`, all of the layer is drawn in that colour. A picture layer without its `picture` draws nothing. */
export function drawLayer(context: CanvasRenderingContext2D, layer: Layer, picture?: ImageBitmap, flat?: string): void {
  const { kind, colour } = layer;
  context.save();
  context.translate(layer.x, layer.y);
  context.rotate((layer.turn * Math.PI) / 180);
  context.scale(layer.isFlipped ? -1 : 1, -1);
  context.fillStyle = flat ?? colour;
  if (kind === 'split') context.fillRect(-FAR_MM, 0, FAR_MM * 2, FAR_MM);
  else if (kind === 'text') drawText(context, layer, layer.width, layer.height);
  else if (kind === 'number') drawNumber(context, layer, flat ?? inkOn(colour));
  else if (kind !== 'picture') drawPath(context, layer);
  else if (picture) drawImage(context, layer, picture, flat ?? (layer.style === 'tinted' ? colour : undefined));
  context.restore();
}

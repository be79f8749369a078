import type { Paint, PaintChannel } from '../../src/catalog/schema.ts';

export function swatchOf(paint: Paint | undefined, channel: PaintChannel | undefined) {
  return channel?.swatches?.find(({ colour }) => colour.toLowerCase() === paint?.colour.toLowerCase());
}

/** Gives a paint's display name, such as "Carmine metallic". */
export function paintName(paint: Paint, channel: PaintChannel | undefined): string {
  const name = swatchOf(paint, channel)?.name ?? paint.colour.toUpperCase();
  return channel?.finishes?.length === 0 ? name : `${name} ${paint.finish}`;
}

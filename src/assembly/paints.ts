import type { Paint, PaintChannel, Part } from '../catalog/schema.ts';
import { entryOf, type Build } from './build.ts';

function ownPaint(channel: PaintChannel | undefined, build: Pick<Build, 'paints'>): Paint | undefined {
  return channel && (entryOf(build.paints, channel.name) ?? channel.default);
}

/**
 * Returns a channel's paint: the user's choice, or else its default, or else the paint of the channel that it follows.
 */
export function paintOf(channel: PaintChannel, vehicle: Part, build: Pick<Build, 'paints'>): Paint | undefined {
  return (
    ownPaint(channel, build) ??
    ownPaint(
      vehicle.paints?.find(({ name }) => name === channel.follows),
      build,
    )
  );
}

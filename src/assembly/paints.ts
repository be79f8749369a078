import type { Paint, PaintChannel, Part } from '../catalog/schema.ts';
import { entryOf, type Build } from './build.ts';

function ownPaint(channel: PaintChannel | undefined, build: Pick<Build, 'paints'>): Paint | undefined {
  return channel && (entryOf(build.paints, channel.name) ?? channel.default);
}

/** The paint that a channel shows: the user's, or its default, or that of the channel it follows. */
export function paintOf(channel: PaintChannel, vehicle: Part, build: Pick<Build, 'paints'>): Paint | undefined {
  return (
    ownPaint(channel, build) ??
    ownPaint(
      vehicle.paints?.find(({ name }) => name === channel.follows),
      build,
    )
  );
}

import type { Paint, PaintChannel, Part } from '../catalog/schema.ts';
import { entryOf, samePaint, type Build } from './build.ts';

function ownPaint(channel: PaintChannel | undefined, build: Pick<Build, 'paints'>): Paint | undefined {
  return (channel && (entryOf(build.paints, channel.name) ?? channel.firstDefault ?? channel.default)) || undefined;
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

/** Returns a build's entry for a paint, where `null` is the default. A default has no entry unless it has been changed. */
export function paintEntryOf(channel: PaintChannel, paint: Paint | null): Paint | undefined {
  const chosen = paint ?? channel.default;
  const isImplied =
    chosen && channel.firstDefault === undefined && channel.default && samePaint(chosen, channel.default);
  return chosen && !isImplied ? { colour: chosen.colour.toLowerCase(), finish: chosen.finish } : undefined;
}

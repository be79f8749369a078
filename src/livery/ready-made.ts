/**
 * The ready-made liveries. A build names one by a reference such as `heritage(f4f4f0,c8120f,27)`: its name, then its
 * colours and its race number if any of those is changed. Links hold references, so a released design never changes.
 */
import { entryOf, samePaint, withEntries, withLivery, type Build } from '../assembly/build.ts';
import type { Layer } from '../assembly/livery.ts';
import { paintEntryOf, paintOf } from '../assembly/paints.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Paint } from '../catalog/schema.ts';
import { listedGuidOf } from '../catalog/sizes.ts';
import { bodyChannelOf } from './channels.ts';
import { areAlike, inkOn } from './designs/colours.ts';
import { COUPE_DESIGNS } from './designs/coupe.ts';
import type { Design } from './designs/design.ts';
import { HATCH_DESIGNS } from './designs/hatch.ts';
import { PICKUP_DESIGNS } from './designs/pickup.ts';

/** By the guids of the garage's vehicles. */
export const DESIGNS: ReadonlyMap<string, readonly Design[]> = new Map([
  ['gt2c', COUPE_DESIGNS],
  ['h3dr', HATCH_DESIGNS],
  ['pk4x', PICKUP_DESIGNS],
]);

/** A design with the colours and the number that it is drawn with. */
export interface ReadyMade {
  design: Design;
  colours: readonly string[];
  number: string;
}

export function designsFor(vehicle: string): readonly Design[] {
  return DESIGNS.get(listedGuidOf(vehicle)) ?? [];
}

export function asDesigned(design: Design): ReadyMade {
  return { design, colours: design.colours, number: design.number ?? '' };
}

/** Gives `undefined` if the build names no design that its vehicle has. */
export function readyMadeOf({ vehicle, livery }: Pick<Build, 'vehicle' | 'livery'>): ReadyMade | undefined {
  const [, name, given] = /^([a-z]+)(?:\((.*)\))?$/.exec(livery?.design ?? '') ?? [];
  const design = designsFor(vehicle).find((other) => other.name === name);
  if (!design) return undefined;
  const values = given?.split(',') ?? [];
  const colours = design.colours.map((own, at) => (/^[\da-f]{6}$/i.test(values[at] ?? '') ? `#${values[at]}` : own));
  const number = values[colours.length];
  return { design, colours, number: /^\d{0,3}$/.exec(number ?? '-')?.[0] ?? design.number ?? '' };
}

export function referenceTo({ design, colours, number }: ReadyMade): string {
  const values = colours.map((colour, at) =>
    colour.toLowerCase() === design.colours[at] ? '' : colour.slice(1).toLowerCase(),
  );
  if (number !== (design.number ?? '')) return `${design.name}(${[...values, number].join()})`;
  return values.some(Boolean) ? `${design.name}(${values.join()})` : design.name;
}

export function layersOfReadyMade({
  design,
  colours: [first = '', second = first, third = second],
  number,
}: ReadyMade): Layer[] {
  return design
    .draw({ first, second, third, number })
    .map((graphic, at) => ({ id: `${design.name}${at}`, ...graphic }));
}

/** The layers that show on a build's vehicle, from the bottom to the top. */
export function drawnLayersOf(build: Pick<Build, 'vehicle' | 'livery'>): Layer[] {
  const readyMade = readyMadeOf(build);
  const own = build.livery?.layers?.filter(({ isHidden }) => !isHidden) ?? [];
  return readyMade ? [...layersOfReadyMade(readyMade), ...own] : own;
}

type Subject = Pick<Snapshot, 'build' | 'vehicle'>;

export function bodyPaintOf({ build, vehicle }: Subject): Paint | undefined {
  const channel = bodyChannelOf(vehicle);
  return channel && paintOf(channel, vehicle, build);
}

/** Tells whether the user chose the body's paint, and it did not come with the vehicle or with its design. */
export function hasOwnPaint({ build, vehicle }: Subject): boolean {
  const paint = entryOf(build.paints, bodyChannelOf(vehicle)?.name ?? '');
  const designed = readyMadeOf(build)?.design.paint;
  return paint !== undefined && !(designed && samePaint(paint, designed));
}

/**
 * Gives the build with another design, or with none. The body gets the design's paint unless it `keepsPaint`, and then a
 * colour that would be lost on that paint becomes black or white. The user's layers and race number stay.
 */
export function withDesign(subject: Subject, design: Design | undefined, keepsPaint: boolean): Build {
  const { build, vehicle } = subject;
  const [before, channel] = [readyMadeOf(build), bodyChannelOf(vehicle)];
  const ground = keepsPaint ? bodyPaintOf(subject)?.colour : undefined;
  const ownNumber = before && before.number !== asDesigned(before.design).number ? before.number : undefined;
  const reference =
    design &&
    referenceTo({
      design,
      colours: design.colours.map((colour) => (ground && areAlike(colour, ground) ? inkOn(ground) : colour)),
      number: design.number ? (ownNumber ?? design.number) : '',
    });
  const paints =
    keepsPaint || !channel
      ? build.paints
      : withEntries(build.paints, [[channel.name, paintEntryOf(channel, design?.paint ?? null)]]);
  return withLivery({ ...build, paints }, { ...build.livery, design: reference });
}

/**
 * The ready-made liveries. A build names one by a reference such as `heritage(f4f4f0,c8120f,27)`: its name, then its
 * colours and its race number if any of those is changed. Links hold references, so a released design never changes.
 */
import type { Build } from '../assembly/build.ts';
import type { Layer } from '../assembly/livery.ts';
import { listedGuidOf } from '../catalog/sizes.ts';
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

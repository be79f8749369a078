/** Wheels and tyres for a three.js scene of one's own. */
import type { Group } from 'three';
import { groupOf, type MeshData } from '../../modelling/mesh-data.ts';
import { TYRE_DESIGNS, WHEEL_DESIGNS, WHEEL_FINISHES } from '../designs.ts';
import type { TyreDesignName, WheelDesignName, WheelFinishName } from '../designs.ts';
import { tyreShapeOf, wheelShapeOf, type WheelShape } from '../recipe.ts';
import type { TyreSize } from '../sizes/tyre-size.ts';
import type { WheelSize } from '../sizes/wheel-size.ts';
import { generate } from './generate.ts';

/** What `parseWheelSize` returns, or the specs of a wheel in a catalog. */
type WheelFigures = Partial<WheelSize & WheelShape>;

export interface WheelOptions {
  design?: WheelDesignName;
  finish?: WheelFinishName;
}

export interface TyreOptions {
  design?: TyreDesignName;
  /** The wheel that it is mounted on. The tyre takes its stretch or bulge from it, and is placed on its rim. */
  wheel?: WheelFigures;
}

function requireIn(table: object, name: string, what: string): void {
  if (!Object.hasOwn(table, name))
    throw new RangeError(`There is no ${what} "${name}". Choose one of ${Object.keys(table).join(', ')}.`);
}

function shapeOf(size: WheelFigures): WheelShape {
  const [pattern] = size.patterns ?? [];
  return wheelShapeOf({ boltCount: pattern?.count, boltCircleMm: pattern?.circleMm, ...size });
}

/** Ordinary materials do not read an attribute of occlusion, so it darkens the colours. */
function shaded(mesh: MeshData): MeshData {
  return { ...mesh, colours: mesh.colours.map((value, at) => value * (mesh.occlusion[Math.floor(at / 3)] ?? 1)) };
}

/**
 * Makes a wheel, in metres. Its origin is the centre of its mounting face, and +X points away from the vehicle.
 *
 * @example
 * scene.add(createWheel({ diameterIn: 18, widthIn: 9.5, offsetMm: 22 }, { design: 'Mesh', finish: 'Bronze' }));
 */
export function createWheel(size: WheelFigures, { design = 'Twin5', finish }: WheelOptions = {}): Group {
  requireIn(WHEEL_DESIGNS, design, 'wheel design');
  if (finish !== undefined) requireIn(WHEEL_FINISHES, finish, 'finish');
  return groupOf(generate({ kind: 'wheel', design, finish, shape: shapeOf(size) }).map(shaded));
}

/**
 * Makes a tyre, in metres, with its axle along X.
 *
 * @example
 * scene.add(createTyre({ widthMm: 235, aspect: 40 }, { wheel: { diameterIn: 18, widthIn: 9.5, offsetMm: 22 } }));
 */
export function createTyre(size: Partial<TyreSize>, { design = 'Sport', wheel }: TyreOptions = {}): Group {
  requireIn(TYRE_DESIGNS, design, 'tyre design');
  const rim = wheel && shapeOf(wheel);
  const tyre = groupOf(generate({ kind: 'tyre', design, shape: tyreShapeOf(size, rim) }).map(shaded));
  if (rim) tyre.position.x = -rim.offsetMm / 1000;
  return tyre;
}

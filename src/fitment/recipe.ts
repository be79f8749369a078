/** Works out what to draw for a wheel or a tyre from its specs. It needs no three.js. */
import type { JsonObject, PartJson } from '../catalog/schema.ts';

export interface BoltPattern {
  boltCount: number;
  boltCircleMm: number;
  boreMm: number;
}

export interface RimSize {
  diameterIn: number;
  widthIn: number;
  offsetMm: number;
}

export interface WheelShape extends RimSize, BoltPattern {}

export interface TyreShape {
  /** The width on the sidewall, which the tyre has on its measuring rim. */
  widthMm: number;
  aspect: number;
  rimIn: number;
  /** The width of the rim that it is mounted on. */
  rimWidthIn: number;
}

/** All that a generated model depends on. Parts with equal recipes look the same. */
export type Recipe = (
  | { kind: 'wheel'; design: string; finish?: string; shape: WheelShape }
  | { kind: 'tyre'; design: string; shape: TyreShape; lettering?: Lettering }
) & { isFine?: boolean };

/** What a tyre's sidewall says. Only a fine model has it. */
export interface Lettering {
  /** The size and the ratings, as far as they are known. */
  size: string;
  /** Whether it has the tread's name too. A tyre that only resembles a shop's product does not. */
  isNamed: boolean;
}

/** The width of a rim's flange, which lies outside its stated width on each side. */
export const LIP_MM = 12.7;
/** The height of a rim's flange above its stated diameter. */
export const FLANGE_MM = 17.5;

type Specs = Readonly<Record<string, unknown>>;

/** Reads a number and holds it to what can be drawn. */
function figure(value: unknown, assumed: number, least: number, most: number): number {
  return Math.min(Math.max(typeof value === 'number' && Number.isFinite(value) ? value : assumed, least), most);
}

const halfInches = (inches: number) => Math.round(inches * 2) / 2;

/** Returns the size in which a wheel is drawn. A usual figure stands in for each that is unknown. */
export function wheelShapeOf(specs: Specs): WheelShape {
  const diameterIn = figure(specs.diameterIn, 18, 8, 34);
  // The bolts must leave room for the face, and the bore for the bolts.
  const boltCircleMm = figure(specs.boltCircleMm, 114.3, 80, diameterIn * 25.4 - 100);
  return {
    diameterIn,
    widthIn: figure(specs.widthIn, halfInches(diameterIn * 0.45), 3, 20),
    offsetMm: figure(specs.offsetMm, 35, -300, 200),
    boltCount: Math.round(figure(specs.boltCount, 5, 3, 12)),
    boltCircleMm,
    boreMm: figure(specs.boreMm, boltCircleMm - 45, 30, boltCircleMm - 14),
  };
}

/** Returns the width of the rim on which a tyre is as wide as its sidewall says. */
export function measuringRimIn({ widthMm, aspect }: Pick<TyreShape, 'widthMm' | 'aspect'>): number {
  const share =
    aspect <= 25 ? 0.92 : aspect < 45 ? 0.9 : aspect < 50 ? 0.85 : aspect < 60 ? 0.8 : aspect < 75 ? 0.75 : 0.7;
  return Math.round((widthMm * share) / 12.7) / 2;
}

/** Returns a tyre's width on its rim. It gains 5 mm for each half inch of rim. */
export function sectionWidthMm(shape: TyreShape): number {
  return shape.widthMm + 10 * (shape.rimWidthIn - measuringRimIn(shape));
}

export function tyreRadiusMm({ widthMm, aspect, rimIn }: TyreShape): number {
  return rimIn * 12.7 + (widthMm * aspect) / 100;
}

/** Returns the size in which a tyre is drawn on a wheel, or on its measuring rim if there is no wheel. */
export function tyreShapeOf(specs: Specs, wheel?: RimSize): TyreShape {
  const rimIn = figure(specs.rimIn, wheel?.diameterIn ?? 18, 8, 34);
  const widthMm = figure(specs.widthMm, wheel ? wheel.widthIn * 28 : 225, 100, 620);
  const { overallIn, widthIn } = specs;
  // A size without an aspect ratio has 82, as 185R14 does, or 100 if it is in inches, as 7.50R16 is.
  const unstated = widthIn === undefined ? 82 : 100;
  const stated = typeof overallIn === 'number' ? ((overallIn - rimIn) * 1270) / widthMm : specs.aspect;
  const aspect = figure(stated, unstated, 2000 / widthMm, 50_000 / widthMm);
  return { widthMm, aspect, rimIn, rimWidthIn: wheel?.widthIn ?? measuringRimIn({ widthMm, aspect }) };
}

interface Generated extends Pick<PartJson, 'generated'> {
  specs?: JsonObject;
}

/** Returns the recipe of a part that has the field `generated`. `holder` is the part that it is fitted to. */
export function recipeOf({ generated, specs = {} }: Generated, holder?: Generated): Recipe | undefined {
  if (!generated) return undefined;
  const { kind, design, finish } = generated;
  if (kind === 'wheel') return { kind, design, finish, shape: wheelShapeOf(specs) };
  const hasRim = holder?.generated?.kind === 'wheel' || typeof holder?.specs?.widthIn === 'number';
  return { kind, design, shape: tyreShapeOf(specs, hasRim ? wheelShapeOf(holder?.specs ?? {}) : undefined) };
}

/** Returns where a rim's edges are, in mm outward from its mounting face. */
export function lipsOf({ widthIn, offsetMm }: RimSize): { innerLip: number; outerLip: number } {
  const halfWidth = widthIn * 12.7 + LIP_MM;
  return { innerLip: -halfWidth - offsetMm, outerLip: halfWidth - offsetMm };
}

/** The sizes in which every wheel is made, and what follows from a size. */
import type { Family, Parameter, PartJson } from '../../catalog/schema.ts';
import type { Design } from '../../fitment/geometry/wheel-designs.ts';
import { spokeDepthsOf } from '../../fitment/geometry/layout.ts';

const PARAMETERS: Parameter[] = [
  { name: 'diameterIn', label: 'Diameter', unit: 'in', min: 13, max: 26, step: 0.5, increment: 1 },
  { name: 'widthIn', label: 'Width', unit: 'in', min: 4, max: 14, step: 0.25, increment: 0.5 },
  { name: 'offsetMm', label: 'Offset', unit: 'mm', min: -80, max: 70, step: 0.5, increment: 1 },
  { name: 'boltCount', label: 'Bolts', min: 3, max: 10, step: 1 },
  { name: 'boltCircleMm', label: 'Bolt circle', unit: 'mm', min: 90, max: 230, step: 0.01 },
  { name: 'boreMm', label: 'Centre bore', unit: 'mm', min: 45, max: 180, step: 0.01 },
];

/** The load rating of a wheel with six bolts or more. */
export const TRUCK_WHEEL_KG = 1250;

/** The rim's width over the tyre's, in the middle of the approved range for an aspect ratio. */
const rimShare = (aspect: string) => `(${aspect} >= 70 and 0.75 or ${aspect} >= 50 and 0.8 or 0.9)`;
/** Only tall sidewalls are approved for the narrowest rims, and only lower ones for the widest. */
const aspectAt = (share: string) =>
  `clamp(5 * round(20 * sidewallMm * ${share} / rimMm), part.widthIn < 5 and 50 or 25, part.widthIn > 13 and 65 or 85)`;

/** The tyre that a wheel comes with in its listed size. */
export interface ListedTyre {
  identity: string;
  diameterMm: number;
}

/** In another size, a wheel comes with the same tread, in the usual width for the rim and about as tall as before. */
export const WHEEL_FAMILY: Family = {
  parameters: PARAMETERS,
  sized: {
    values: {
      bulk: '(part.diameterIn / 18) ^ 1.6 * sqrt(part.widthIn / 8)',
      edgeMm: 'part.widthIn * 12.7 - part.offsetMm + design.edgeMm',
      rimMm: 'part.widthIn * 25.4',
      sidewallMm: '(tyreDiameterMm - part.diameterIn * 25.4) / 2',
      roughAspect: aspectAt('0.85'),
      aspect: aspectAt(rimShare('roughAspect')),
      tyreMm: `clamp(10 * floor(rimMm / ${rimShare('aspect')} / 10) + 5, 135, 395)`,
      keepsTyre: 'part.diameterIn == listed.diameterIn and part.widthIn == listed.widthIn',
      otherPattern:
        "(part.boltCount ~= listed.boltCount or part.boltCircleMm ~= listed.boltCircleMm) and ' ' .. part.boltCount .. '×' .. part.boltCircleMm or ''",
      otherBore: "part.boreMm ~= listed.boreMm and ' CB ' .. part.boreMm or ''",
    },
    specs: {
      loadKg: `part.boltCount >= 6 and ${TRUCK_WHEEL_KG} or listed.loadKg`,
      barrelRadiusMm: 'round(part.diameterIn * 12.7 - 12.7)',
      spokeClearanceMm:
        'floor(edgeMm - design.thicknessMm - min(1, (edgeMm - 36) / design.deepest) * design.depths[part.diameterIn * 2 - 25])',
    },
    // A size has no SKU, so its name must tell it from every other in a parts list.
    name: "{design.name} {part.diameterIn}×{part.widthIn .. ''} ET{part.offsetMm}{otherPattern}{otherBore}",
    summary: "{part.diameterIn}×{part.widthIn .. ''} ET{part.offsetMm} · {part.boltCount}×{part.boltCircleMm .. ''}",
    price: '5 * round(design.price * bulk / 5)',
    massKg: 'round(design.massKg * bulk * 10) / 10',
    slots: {
      tyre: { default: "tyre .. (keepsTyre and '' or '(' .. concat({tyreMm, aspect, part.diameterIn}, ',') .. ')')" },
    },
  },
};

/** Returns a design's row of the catalog's table `wheelDesigns`. */
export function designFigures(design: Design) {
  const { name, price, massKg, thicknessMm } = design;
  return { name, price, massKg, thicknessMm, ...spokeDepthsOf(design) };
}

/** Returns the values that the family reads of one wheel. */
export function sizedWheel({ name }: Design, tyre: ListedTyre): PartJson['sized'] {
  const design = `tables.wheelDesigns['${name}']`;
  return { values: { design, tyre: `'${tyre.identity}'`, tyreDiameterMm: String(tyre.diameterMm) } };
}

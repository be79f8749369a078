/** The sizes in which every wheel is made, and what follows from a size. */
import type { Family, Parameter, PartJson } from '../../catalog/schema.ts';
import type { WheelDesignName } from '../../fitment/designs.ts';
import { CALIPER_FROM_MM, caliperDepthOf, DEEPEST_SHARE, faceFiguresOf } from '../../fitment/geometry/layout.ts';
import { RECESS_MM, THINNEST_HUB_MM } from '../../fitment/geometry/layout.ts';
import { type Design, DESIGNS } from '../../fitment/geometry/wheel-designs.ts';
import { LIP_MM } from '../../fitment/recipe.ts';
import { times } from '../../modelling/shapes.ts';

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
export const rimShare = (aspect: string) => `(${aspect} >= 70 and 0.75 or ${aspect} >= 50 and 0.8 or 0.9)`;
/** Only tall sidewalls are approved for the narrowest rims, and only lower ones for the widest. */
export const aspectAt = (share: string, sidewallMm = 'sidewallMm', rimMm = 'rimMm') =>
  `clamp(5 * round(20 * ${sidewallMm} * ${share} / ${rimMm}), part.widthIn < 5 and 50 or 25, part.widthIn > 13 and 65 or 85)`;

/** Where the face lies. These are the sums of `layoutOf`, and `mesh.test.ts` measures the models against them. */
const FACE = {
  roomMm: `part.widthIn * 12.7 + ${LIP_MM} - part.offsetMm - ${RECESS_MM} - design.dishMm`,
  spareMm: 'max(0, roomMm - design.deepest - design.hubMm)',
  sunkMm: `clamp(${DEEPEST_SHARE} * part.diameterIn * 12.7 - design.deepest, 0, design.concavity * spareMm)`,
  edgeMm: `max(roomMm - spareMm + sunkMm, min(${THINNEST_HUB_MM}, roomMm + design.dishMm - design.leastDishMm))`,
  hubRadiusMm: 'part.boltCircleMm / 2 + design.hubRimMm',
  along: `clamp((${CALIPER_FROM_MM} - hubRadiusMm) / (part.diameterIn * 12.7 - hubRadiusMm), 0, 1)`,
  flatten: `clamp((edgeMm - ${THINNEST_HUB_MM}) / design.deepest, 0, 1)`,
  dipMm: 'flatten * design.depths[part.diameterIn * 2 - 25] + sunkMm * (1 - along) ^ 3 * (1 + 3 * along)',
};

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
      ...FACE,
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
      spokeClearanceMm: 'floor(edgeMm - design.thicknessMm - dipMm + 0.000001)',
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

function designFigures(design: Design) {
  const { name, price, massKg } = design;
  const depths = times(27, (step) => caliperDepthOf(design, 13 + step / 2));
  return { name, price, massKg, ...faceFiguresOf(design), depths };
}

/** The catalog's table of each design's figures. `depths` has an entry for each half inch from 13 to 26. */
export const wheelDesigns = Object.fromEntries(
  Object.entries(DESIGNS).map(([key, design]) => [key, designFigures(design)]),
);

/** Returns the values that the family reads of one wheel. */
export function sizedWheel(key: WheelDesignName, tyre: ListedTyre): PartJson['sized'] {
  const design = `tables.wheelDesigns.${key}`;
  return { values: { design, tyre: `'${tyre.identity}'`, tyreDiameterMm: String(tyre.diameterMm) } };
}

/**
 * The named values that wheel rules, mounts and the cross-section share, so that a wheel is drawn with the numbers that
 * it is judged by. Each is an expression. `docs/reference/fitment.md` describes them all.
 */

/** Gaps are judged as they are printed, to a tenth of a millimetre. */
const tenths = (expression: string) => `round((${expression}) * 10) / 10`;

/** Names the first of some figures that is absent, for a rule's `unknown`. */
export const firstUnknown = (figures: Record<string, string>): string =>
  Object.entries(figures)
    .map(([figure, words]) => `not ${figure} and '${words}'`)
    .join(' or ');
const byAxle = (front: string, rear: string) => `case(slot.axle == 'front', ${front}, ${rear})`;
const axleMean = (field: string, axle: 'f' | 'r', slot = 'wheel', inner = '') =>
  `(at('/${slot}_${axle}l${inner}').${field} + at('/${slot}_${axle}r${inner}').${field}) / 2`;

/** Without the grip of both tyres, the axle's is unknown, and so are the figures that need it. */
const axleGrip = (axle: 'f' | 'r') =>
  `at('/wheel_${axle}l/tyre').grip and at('/wheel_${axle}r/tyre').grip and ${axleMean('grip', axle, 'wheel', '/tyre')}`;

/** These values are evaluated at a wheel's or a brake's slot. */
const CORNER = {
  // `case` returns its last choice when the chosen one is nil, so these use `and` and `or` instead.
  heightChangeMm:
    "slot.axle == 'front' and $rideFrontMm or slot.axle == 'rear' and $rideRearMm or at('/suspension').rideMm or 0",
  camberDeg: "slot.axle == 'front' and $camberFrontDeg or slot.axle == 'rear' and $camberRearDeg or 0",
  lean: 'rad(-camberDeg)',
  // On an axle with two different tyres, each hub moves so that both reach the ground.
  hubHeightMm: `vehicle.stockTyreMm / 2 - heightChangeMm + at('/wheel_' .. slot.corner).standMm - ${byAxle('vehicle.frontStandMm', 'vehicle.rearStandMm')}`,
};

const fenderGap = (width: string) =>
  tenths(`fenderLipMm - max(pokeMm, ${width} / 2 - netOffsetMm) * cos(lean) + leanMm`);
const strutGap = (width: string) =>
  tenths(`slot.strutMm - max(insetMm, ${width} / 2 + netOffsetMm) * cos(lean) - leanMm`);

/** These values are evaluated at a wheel's slot. `src/figures/wheel-well.ts` reads the well by these names. */
const WELL = {
  treadWidthMm: 'min(nominalWidthMm, tyreWidthMm)',
  openingMm: 'slot.openingMm or slot.lipMm',
  lipInsideMm: 'slot.lipInsideMm or fenderLipMm - 10',
  linerMm: 'slot.linerMm or slot.archMm',
  wellLength: 'slot.wellLength or 1',
  wallMm: 'slot.wallMm',
  lockDeg: 'slot.lockDeg or 0',
  axisMm: 'slot.axisMm or 0',
  travelMm: 'slot.travelMm',
  // Lowering uses up travel. A lift kit moves the bump stops with the springs, so it adds none.
  bumpMm: 'max(0, travelMm + min(0, heightChangeMm))',
  camberDegPerMm: 'slot.camberDegPerMm or 0',
  unknownOfWell: `${firstUnknown({ travelMm: 'the shape of the wheel well' })} or unknownOfWheel or ${firstUnknown({ tyreRadiusMm: 'the tyre’s size' })}`,
  atLock: 'figures.tightestInWell(part, true, 0)',
  atBump: 'figures.tightestInWell(part, false, 1)',
  atLockAndBump: 'figures.tightestInWell(part, true, 1)',
};

/** These values are evaluated at a wheel's slot. Distances are from the hub's mounting face. */
const WHEEL = {
  spacerMm: "at('spacer').thicknessMm or 0",
  studCount: "at('spacer').boltCount or vehicle.boltCount",
  studCircleMm: "at('spacer').boltCircleMm or vehicle.boltCircleMm",
  drillings:
    "part.patterns and joinEach(part.patterns, {'count', 'circleMm'}, '×') or {part.boltCount .. '×' .. part.boltCircleMm}",
  unknownOfWheel: firstUnknown({
    'part.diameterIn': 'the wheel’s diameter',
    'part.widthIn': 'the wheel’s width',
    'part.offsetMm': 'the wheel’s offset',
    tyreWidthMm: 'the tyre’s width',
  }),
  hubBoreMm: "at('spacer').boreMm or vehicle.boreMm",
  netOffsetMm: 'part.offsetMm - spacerMm',
  pokeMm: 'part.widthIn * 12.7 - netOffsetMm + 12.7',
  insetMm: 'part.widthIn * 12.7 + netOffsetMm + 12.7',
  nominalWidthMm: "at('tyre').widthMm",
  tyreWidthMm: "at('tyre').sectionWidthMm",
  tyreRadiusMm: "at('tyre').diameterMm and at('tyre').diameterMm / 2",
  rimRadiusMm: 'part.diameterIn * 12.7',
  leanMm: 'rimRadiusMm * sin(lean)',
  fenderLipMm: "slot.fenderMm + (at('/fenders').extraWidthMm or 0)",
  fenderGapMm: fenderGap('tyreWidthMm'),
  strutGapMm: strutGap('tyreWidthMm'),
  nominalStrutGapMm: strutGap('nominalWidthMm'),
  // A tyre that sticks out of the wheel well hits the fender's lip first.
  sticksOut: `not unknownOfWheel and slot.fenderMm and fenderGapMm < 0 and ${fenderGap('nominalWidthMm')} < 0`,
  archGapMm: tenths('(sticksOut and slot.lipMm or slot.archMm or slot.lipMm) + heightChangeMm - tyreRadiusMm'),
  brake: "at('/brake_' .. slot.corner)",
  discSizeMm: 'brake.discMm',
  barrelGapMm: 'part.barrelRadiusMm - brake.caliperRadiusMm',
  spokeGapMm: 'part.spokeClearanceMm + spacerMm - brake.caliperReachMm',
  // A leaning tyre stands on the edge of its crown, a third of its width from the middle.
  standMm:
    '(tyreRadiusMm or vehicle.stockTyreMm / 2) * cos(lean) + ((part.offsetMm or 0) - spacerMm) * sin(lean) + (nominalWidthMm or 0) / 3 * abs(sin(lean))',
  cornerKg: `slot.axleKg and round(slot.axleKg / 2) or vehicle.payloadKg and figures.frontAxleKg and round(${byAxle(
    'figures.frontAxleKg + vehicle.payloadKg * merged.body.frontShare',
    'figures.rearAxleKg + vehicle.payloadKg * (1 - merged.body.frontShare)',
  )} / 2)`,
  ...WELL,
};

/** The aspect ratio that a tyre states, or that follows from a flotation size. */
export const STATED_ASPECT =
  'part.aspect or part.overallIn and part.rimIn and (part.overallIn - part.rimIn) * 1270 / part.widthMm';

/** The expression for the width of the rim on which a tyre has its nominal width. */
export const measuringRimOf = (widthMm: string, aspect: string): string =>
  `round(${widthMm} * (${aspect} <= 25 and 0.92 or ${aspect} < 45 and 0.9 or ${aspect} < 50 and 0.85 or ${aspect} < 60 and 0.8 or ${aspect} < 75 and 0.75 or 0.7) / 12.7) / 2`;

const halfInches = (factor: string) => `round(part.widthMm * ${factor} / 12.7) / 2`;
/** The limit of the approved rim widths. `factors` fall with the profile, and flotation tyres have one of their own. */
const rimLimit = (sign: '-' | '+', flotation: number, factors: number[]) =>
  `not part.overallIn and aspectPercent <= 30 and measuringRimIn ${sign} 0.5 or ${halfInches(
    `(part.overallIn and ${flotation} or aspectPercent >= 70 and ${factors[0]} or aspectPercent >= 50 and ${factors[1]} or aspectPercent >= 45 and ${factors[2]} or ${factors[3]})`,
  )}`;

/** These values are evaluated at a tyre's slot. */
const TYRE = {
  // A size that states no aspect ratio means 82% in millimetres (195R15), and about 100% in inches (7.50R16).
  aspectPercent: `${STATED_ASPECT} or part.widthIn and 100 or 82`,
  diameterMm:
    'part.overallIn and part.overallIn * 25.4 or part.rimIn and part.widthMm and aspectPercent and part.rimIn * 25.4 + 2 * part.widthMm * aspectPercent / 100',
  measuringRimIn: measuringRimOf('part.widthMm', 'aspectPercent'),
  // A tyre is 5 mm wider for each half inch by which its rim is wider than the one that it is measured on.
  sectionWidthMm: 'part.widthMm and part.widthMm + (parent.widthIn and 10 * (parent.widthIn - measuringRimIn) or 0)',
  narrowestRimIn: rimLimit('-', 0.68, [0.65, 0.7, 0.8, 0.85]),
  widestRimIn: rimLimit('+', 0.88, [0.85, 0.9, 0.95, 1]),
  stockDiameterMm: 'parent.slot.stockTyreMm or vehicle.stockTyreMm',
  growthPercent: tenths('(diameterMm / stockDiameterMm - 1) * 100'),
  capacityKg:
    'part.loadIndex and (tables.loadIndexKg[part.loadIndex - 79] or tables.lowLoadIndexKg[part.loadIndex - 59])',
  ladenKg: 'parent.cornerKg',
  ratedKmh: 'tables.speedRatingKmh[part.speedRating]',
};

/** These values are evaluated at the vehicle. `src/figures` reads the tyres and brakes by these names. */
const VEHICLE = {
  frontStandMm: axleMean('standMm', 'f'),
  rearStandMm: axleMean('standMm', 'r'),
  frontHubMm: "part.stockTyreMm / 2 - at('/wheel_fl').heightChangeMm",
  rearHubMm: "part.stockTyreMm / 2 - at('/wheel_rl').heightChangeMm",
  rake: 'asin((frontHubMm - rearHubMm - frontStandMm + rearStandMm) / (part.frontAxleMm - part.rearAxleMm))',
  heaveMm: 'frontStandMm - frontHubMm * cos(rake) + part.frontAxleMm * sin(rake)',
  axleMismatchPercent: tenths('abs(frontTyreMm / rearTyreMm - 1) * 100'),
  frontTyreMm: axleMean('diameterMm', 'f', 'wheel', '/tyre'),
  rearTyreMm: axleMean('diameterMm', 'r', 'wheel', '/tyre'),
  frontGrip: axleGrip('f'),
  rearGrip: axleGrip('r'),
  frontBrakeNm: axleMean('torqueNm', 'f', 'brake'),
  rearBrakeNm: axleMean('torqueNm', 'r', 'brake'),
};

/** The expressions by name, grouped by the kind of slot that they are evaluated at. */
export const FITMENT_VALUES = { corner: CORNER, wheel: WHEEL, tyre: TYRE, vehicle: VEHICLE };

type Groups = typeof FITMENT_VALUES;

/** The name of any value in `FITMENT_VALUES`. */
export type ValueName = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

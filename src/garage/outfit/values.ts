/** The numbers that the garage's rules, mounts and figures share, so that what is drawn is what is judged. */

/** Gaps are judged as they are printed, to a tenth of a millimetre. */
const tenths = (expression: string) => `round((${expression}) * 10) / 10`;
const byAxle = (front: string, rear: string) => `case(slot.axle == 'front', ${front}, ${rear})`;
const axleMean = (field: string, axle: 'f' | 'r', slot = 'wheel', inner = '') =>
  `(at('/${slot}_${axle}l${inner}').${field} + at('/${slot}_${axle}r${inner}').${field}) / 2`;

/** As seen from a wheel's or a brake's slot. */
const CORNER = {
  // `case` gives its last choice in place of a nil one, so these choose with `and` and `or`.
  heightChangeMm:
    "slot.axle == 'front' and $rideFrontMm or slot.axle == 'rear' and $rideRearMm or at('/suspension').rideMm or 0",
  camberDeg: "slot.axle == 'front' and $camberFrontDeg or slot.axle == 'rear' and $camberRearDeg or 0",
  lean: 'rad(-camberDeg)',
  // On an axle with two different tyres, each hub moves so that both reach the ground.
  hubHeightMm: `vehicle.stockTyreMm / 2 - heightChangeMm + at('/wheel_' .. slot.corner).standMm - ${byAxle('vehicle.frontStandMm', 'vehicle.rearStandMm')}`,
};

/** As seen from a wheel's slot. Distances are from the hub's mounting face. */
const WHEEL = {
  spacerMm: "at('spacer').thicknessMm or 0",
  studCount: "at('spacer').boltCount or vehicle.boltCount",
  studCircleMm: "at('spacer').boltCircleMm or vehicle.boltCircleMm",
  hubBoreMm: "at('spacer').boreMm or vehicle.boreMm",
  netOffsetMm: 'part.offsetMm - spacerMm',
  pokeMm: 'part.widthIn * 12.7 - netOffsetMm + 12.7',
  insetMm: 'part.widthIn * 12.7 + netOffsetMm + 12.7',
  tyreWidthMm: "at('tyre').widthMm",
  tyreRadiusMm: "at('tyre').diameterMm / 2",
  rimRadiusMm: 'part.diameterIn * 12.7',
  leanMm: 'rimRadiusMm * sin(lean)',
  fenderLipMm: "slot.fenderMm + (at('/fenders').extraWidthMm or 0)",
  fenderGapMm: tenths('fenderLipMm - max(pokeMm, tyreWidthMm / 2 - netOffsetMm) * cos(lean) + leanMm'),
  strutGapMm: tenths('slot.strutMm - max(insetMm, tyreWidthMm / 2 + netOffsetMm) * cos(lean) - leanMm'),
  // A tyre that stands out of the well meets the fender's lip first.
  archGapMm: tenths('case(fenderGapMm < 0, slot.lipMm, slot.archMm) + heightChangeMm - tyreRadiusMm'),
  brake: "at('/brake_' .. slot.corner)",
  discSizeMm: 'brake.discMm',
  barrelGapMm: 'part.barrelRadiusMm - brake.caliperRadiusMm',
  spokeGapMm: 'part.spokeClearanceMm + spacerMm - brake.caliperReachMm',
  // A leaning tyre stands on the edge of its crown, a third of its width from the middle.
  standMm: 'tyreRadiusMm * cos(lean) + netOffsetMm * sin(lean) + tyreWidthMm / 3 * abs(sin(lean))',
};

const halfInches = (factor: string) => `round(part.widthMm * ${factor} / 12.7) / 2`;
const rimFactor = (factors: number[]) =>
  `(part.aspect >= 70 and ${factors[0]} or part.aspect >= 50 and ${factors[1]} or part.aspect >= 45 and ${factors[2]} or ${factors[3]})`;

/** As seen from a tyre's slot. */
const TYRE = {
  diameterMm: 'part.rimIn * 25.4 + 2 * part.widthMm * part.aspect / 100',
  measuringRimIn: halfInches('case(part.aspect <= 25, 0.92, 0.9)'),
  narrowestRimIn: `part.aspect <= 30 and measuringRimIn - 0.5 or ${halfInches(rimFactor([0.65, 0.7, 0.8, 0.85]))}`,
  widestRimIn: `part.aspect <= 30 and measuringRimIn + 0.5 or ${halfInches(rimFactor([0.85, 0.9, 0.95, 1]))}`,
  growthPercent: tenths('(diameterMm / vehicle.stockTyreMm - 1) * 100'),
  capacityKg: 'tables.loadIndexKg[part.loadIndex - 79]',
  ladenKg: `round((merged.totals.massKg + vehicle.payloadKg) * case(parent.slot.axle == 'front', merged.body.frontShare, 1 - merged.body.frontShare) / 2)`,
  ratedKmh: 'tables.speedRatingKmh[part.speedRating]',
};

/** As seen from an engine's slot. */
const ENGINE = {
  stackMm: "part.heightMm + (at('turbo').topMm or 0) + (at('turbo/intake').topMm or 0)",
  hoodGapMm: "at('/hood').clearanceMm - stackMm",
};

/** As seen from the vehicle. `src/figures` reads the tyres and brakes by these names. */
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
  frontGrip: axleMean('grip', 'f', 'wheel', '/tyre'),
  rearGrip: axleMean('grip', 'r', 'wheel', '/tyre'),
  frontBrakeNm: axleMean('torqueNm', 'f', 'brake'),
  rearBrakeNm: axleMean('torqueNm', 'r', 'brake'),
};

export const VALUES = { ...CORNER, ...WHEEL, ...TYRE, ...ENGINE, ...VEHICLE };

export const TABLES = {
  /** From index 80. */
  loadIndexKg: [
    [450, 462, 475, 487, 500, 515, 530, 545, 560, 580],
    [600, 615, 630, 650, 670, 690, 710, 730, 750, 775],
    [800, 825, 850, 875, 900, 925, 950, 975, 1000, 1030],
    [1060, 1090, 1120, 1150, 1180, 1215, 1250, 1285, 1320, 1360],
    [1400, 1450, 1500, 1550, 1600, 1650, 1700, 1750, 1800, 1850],
  ].flat(),
  /** (Y) is for over 300 km/h and states no upper limit, so it has no entry. */
  speedRatingKmh: {
    L: 120,
    M: 130,
    N: 140,
    P: 150,
    Q: 160,
    R: 170,
    S: 180,
    T: 190,
    U: 200,
    H: 210,
    V: 240,
    W: 270,
    Y: 300,
  },
};

/** The named values that the lap model reads, from the fitted parts and their sliders. */

/** A rim bears a tread of up to this many times its own width. A wider tyre only bulges, and is heavier. */
const TREAD_PER_RIM = 1.15;
/** A floor makes twice its downforce at this much lower, if it did not stall first, and none at this much higher. */
const GROUND_EFFECT_MM = 160;
const STALLED_FLOOR = 1.3;

/** These values are evaluated at a wheel's slot. */
const WHEEL = {
  bearingMm: `nominalWidthMm and min(nominalWidthMm, (part.widthIn or huge) * 25.4 * ${TREAD_PER_RIM}) or 0`,
  sidewallFlexDeg: 'tyreRadiusMm and part.diameterIn and 1 + (tyreRadiusMm - rimRadiusMm) / 100 or 2',
};

/** These values are evaluated at the vehicle. One that has no section `aero` or `handling` goes without those figures. */
function axleValues(axle: 'front' | 'rear') {
  const wheel = (side: 'l' | 'r') => `at('/wheel_${axle[0]}${side}')`;
  const both = (value: string) => `((${wheel('l')}.${value} or 0) + (${wheel('r')}.${value} or 0))`;
  const aero = (key: string) => `(merged.aero.${axle}${key} or 0)`;
  return {
    [`${axle}RideMm`]: `${wheel('l')}.heightChangeMm or 0`,
    [`${axle}DownforceM2`]: `merged.aero and ${aero('M2')} + ${aero('FloorM2')} * clamp(1 - ${axle}RideMm / ${GROUND_EFFECT_MM}, 0, ${STALLED_FLOOR})`,
    [`${axle}TrackMm`]: `merged.handling and merged.handling.${axle}HubsMm and merged.handling.${axle}HubsMm + ${both('spacerMm')} - ${both('offsetMm')}`,
    [`${axle}TreadMm`]: `${both('bearingMm')} / 2`,
    [`${axle}CamberDeg`]: `${wheel('l')}.camberDeg`,
    [`${axle}LeanDegPerG`]: `${both('sidewallFlexDeg')} / 2`,
    [`${axle}TravelMm`]: `${wheel('l')}.travelMm and ${wheel('l')}.travelMm + min(0, ${axle}RideMm)`,
    [`${axle}HotBrakeNm`]: `(at('/brake_${axle[0]}l').hotTorqueNm + at('/brake_${axle[0]}r').hotTorqueNm) / 2`,
  };
}

export const HANDLING_VALUES = {
  ...WHEEL,
  hotTorqueNm: 'part.torqueNm * (part.hotShare or 0.75)',
  ...axleValues('front'),
  ...axleValues('rear'),
  // A lift kit has already added its height to the body's, which the straight-line figures read.
  loweredCgM:
    "merged.body.cgHeightM + (frontRideMm * merged.body.frontShare + rearRideMm * (1 - merged.body.frontShare) - (at('/suspension').countedMm or 0)) / 1000",
};

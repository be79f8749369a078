/** The tyre that suits a rim on the vehicle that it is fitted to. A shop's wheels take their default tyre from it. */
import { aspectAt, rimShare } from '../wheels/sizes.ts';

/** These values are evaluated at a wheel's slot. */
export const SUITED_TYRE_VALUES = {
  suitedSidewallMm: '((slot.stockTyreMm or vehicle.stockTyreMm) - part.diameterIn * 25.4) / 2',
  suitedRoughAspect: aspectAt('0.85', 'suitedSidewallMm', '(part.widthIn * 25.4)'),
  suitedAspect: aspectAt(rimShare('suitedRoughAspect'), 'suitedSidewallMm', '(part.widthIn * 25.4)'),
  suitedUsualMm: `part.widthIn * 25.4 / ${rimShare('suitedAspect')}`,
  // A tall sidewall is approved for a wide range of rims, so the width can give way to the height.
  suitedLeeway: 'suitedAspect >= 50 and 0.08 or 0',
  suitedWidthMm:
    'clamp(10 * floor(clamp(suitedSidewallMm * 100 / suitedAspect, suitedUsualMm * (1 - suitedLeeway), suitedUsualMm * (1 + suitedLeeway)) / 10) + 5, 135, 395)',
  /** The end of a reference to one of the garage's tyres, or false for a rim that those widths do not cover. */
  suitedTyreSize:
    "part.widthIn >= 4 and part.widthIn <= 14 and '(' .. concat({suitedWidthMm, suitedAspect, part.diameterIn}, ',') .. ')'",
};

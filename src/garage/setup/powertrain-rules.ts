import type { Rule } from '../../catalog/schema.ts';

/** These values are evaluated at an engine's slot. */
export const ENGINE_VALUES = {
  stackMm: "part.heightMm + (at('turbo').topMm or 0) + (at('turbo/intake').topMm or 0)",
  hoodGapMm: "at('/hood').clearanceMm - stackMm",
};

export const POWERTRAIN_RULES: Rule[] = [
  {
    id: 'bellhousing',
    title: 'Bellhousing',
    for: ['gearbox'],
    severity: 'block',
    when: "at('../engine').bellhousing",
    require: "contains(part.bellhousings, at('../engine').bellhousing)",
    message:
      "{at('../engine').name} has the {at('../engine').bellhousing} bellhousing; {part.name} takes {concat(part.bellhousings, ' or ')}",
  },
  {
    id: 'gearbox-torque',
    title: 'Gearbox torque',
    for: ['gearbox'],
    severity: 'caution',
    when: 'figures.torqueNm',
    require: 'round(figures.torqueNm) <= part.ratedTorqueNm',
    message: '{part.name} is rated for {part.ratedTorqueNm} Nm; the engine makes {round(figures.torqueNm)} Nm',
    margin: 'part.ratedTorqueNm - figures.torqueNm',
    pass: 'The gearbox has {part.ratedTorqueNm - round(figures.torqueNm)} Nm in reserve',
  },
  {
    id: 'engine-height',
    title: 'Engine height',
    for: ['engine'],
    severity: 'block',
    when: "at('/hood').clearanceMm",
    require: 'hoodGapMm >= 0',
    message:
      "{part.name}{stackMm > part.heightMm and ' with ' .. at('turbo').name or ''} stands {-hoodGapMm} mm too tall for {at('/hood').name}",
    margin: 'hoodGapMm',
    pass: 'The engine clears the hood by {hoodGapMm} mm',
  },
];

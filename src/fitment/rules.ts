import type { Rule } from '../catalog/schema.ts';

const BRAKE_CLEARANCE_MM = 3;
const SPEEDOMETER_PERCENT = 3;
const AXLE_MATCH_PERCENT = 1;

const WHEEL_RULES: Omit<Rule, 'for'>[] = [
  {
    id: 'bolt-pattern',
    title: 'Bolt pattern',
    severity: 'block',
    require: 'part.boltCount == studCount and part.boltCircleMm == studCircleMm',
    message:
      "Drilled {part.boltCount}×{part.boltCircleMm}; this {at('spacer').boltCount and 'adapter' or 'hub'} is {studCount}×{studCircleMm}",
  },
  {
    id: 'centre-bore',
    title: 'Centre bore',
    severity: 'block',
    require: 'part.boreMm >= hubBoreMm',
    message: 'The {part.boreMm} mm centre bore cannot seat on this {hubBoreMm} mm hub',
  },
  {
    id: 'centre-ring',
    title: 'Centre bore',
    severity: 'note',
    require: 'part.boreMm <= hubBoreMm',
    message: 'Needs a ring from its {part.boreMm} mm bore to the {hubBoreMm} mm hub',
  },
  {
    id: 'strut',
    title: 'Offset',
    severity: 'block',
    require: 'strutGapMm > 0',
    message: '{part.name} reaches {-strutGapMm} mm into the strut',
    margin: 'strutGapMm',
    pass: 'Clears the strut by {strutGapMm} mm',
  },
  {
    id: 'arch',
    title: 'Arch clearance',
    severity: 'block',
    require: 'archGapMm > 0',
    message:
      "{at('tyre').name} is {-archGapMm} mm too tall for the {case(fenderGapMm < 0, 'fender lip', 'arch')} at this ride height",
    margin: 'archGapMm',
    pass: 'The tyre clears the arch by {archGapMm} mm',
  },
  {
    id: 'brake-barrel',
    title: 'Brake clearance',
    severity: 'block',
    require: `barrelGapMm >= ${BRAKE_CLEARANCE_MM}`,
    message: `The {brake.discMm} mm brakes need {${BRAKE_CLEARANCE_MM} - barrelGapMm} mm more room inside {part.name}`,
    margin: 'barrelGapMm',
    pass: 'The caliper clears the barrel by {barrelGapMm} mm',
  },
  {
    id: 'brake-spokes',
    title: 'Brake clearance',
    severity: 'block',
    require: `spokeGapMm >= ${BRAKE_CLEARANCE_MM}`,
    message: `The {brake.discMm} mm brakes need {${BRAKE_CLEARANCE_MM} - spokeGapMm} mm more room behind the spokes of {part.name}`,
    margin: 'spokeGapMm',
    pass: 'The caliper clears the spokes by {spokeGapMm} mm',
  },
];

const TYRE_RULES: Omit<Rule, 'for'>[] = [
  {
    id: 'rim-diameter',
    title: 'Rim diameter',
    stage: 'mount',
    severity: 'block',
    require: 'part.rimIn == parent.diameterIn',
    message: 'Made for {part.rimIn}″ rims; this wheel is {parent.diameterIn}″',
  },
  {
    id: 'rim-width',
    title: 'Rim width',
    stage: 'mount',
    severity: 'block',
    require: 'parent.widthIn >= narrowestRimIn and parent.widthIn <= widestRimIn',
    message: 'Approved for rims {narrowestRimIn}″ to {widestRimIn}″ wide; this wheel is {parent.widthIn}″',
    pass: 'Approved for rims {narrowestRimIn}″ to {widestRimIn}″ wide',
  },
  {
    id: 'load-index',
    title: 'Load index',
    severity: 'caution',
    require: 'capacityKg >= ladenKg',
    message: '{part.name} carries {capacityKg} kg; laden, this corner bears {ladenKg} kg',
  },
  {
    id: 'speed-rating',
    title: 'Speed rating',
    severity: 'caution',
    when: 'ratedKmh and figures.topSpeedKmh',
    require: 'ratedKmh >= round(figures.topSpeedKmh)',
    message: '{part.name} is rated for {ratedKmh} km/h; this build reaches {round(figures.topSpeedKmh)} km/h',
  },
];

/**
 * The rules for wheels, tyres and spacers. They read the values in `values.ts`. Findings of one severity are shown in
 * this order, so the cautions about safety come before the others.
 */
export const FITMENT_RULES: Rule[] = [
  ...WHEEL_RULES.map((rule) => ({ ...rule, for: ['wheel'] })),
  ...TYRE_RULES.map((rule) => ({ ...rule, for: ['tyre'] })),
  {
    id: 'adapter-pattern',
    title: 'Bolt pattern',
    for: ['spacer'],
    stage: 'mount',
    severity: 'block',
    when: 'part.hubBoltCount',
    require: 'part.hubBoltCount == vehicle.boltCount and part.hubBoltCircleMm == vehicle.boltCircleMm',
    message:
      'Bolts to a {part.hubBoltCount}×{part.hubBoltCircleMm} hub; this one is {vehicle.boltCount}×{vehicle.boltCircleMm}',
  },
  {
    id: 'axles-agree',
    title: 'Overall diameter',
    for: ['main'],
    severity: 'caution',
    when: "merged.drivetrain.driven == 'all'",
    require: `axleMismatchPercent <= ${AXLE_MATCH_PERCENT}`,
    message: `Front and rear tyres differ by {axleMismatchPercent}% in diameter; all-wheel drive wants them within ${AXLE_MATCH_PERCENT}%`,
  },
  {
    id: 'fender',
    title: 'Offset',
    for: ['wheel'],
    severity: 'caution',
    require: 'fenderGapMm >= 0',
    message: '{part.name} sticks out {-fenderGapMm} mm past the fender',
    margin: 'fenderGapMm',
    pass: 'Sits {fenderGapMm} mm inside the fender',
  },
  {
    id: 'speedometer',
    title: 'Overall diameter',
    for: ['tyre'],
    severity: 'caution',
    require: `abs(growthPercent) <= ${SPEEDOMETER_PERCENT}`,
    message:
      "{part.name} is {abs(growthPercent)}% {case(growthPercent > 0, 'taller', 'shorter')} than stock: at an indicated 100 you do {100 + growthPercent}",
  },
];

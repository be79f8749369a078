import type { Rule } from '../catalog/schema.ts';
import { firstUnknown } from './values.ts';

const BRAKE_CLEARANCE_MM = 3;
const SPEEDOMETER_PERCENT = 3;
const AXLE_MATCH_PERCENT = 1;

/** A wheel's barrel is about an inch smaller than its nominal diameter. */
const USUAL_BARREL = '(rimRadiusMm - 12.7)';

/** The tyre is wider than its nominal width, at which it would clear the strut. */
const IS_SPREAD = 'not unknownOfWheel and slot.strutMm and tyreWidthMm > nominalWidthMm and nominalStrutGapMm > 0';

const BRAKES = 'the size of the brakes';
const CORNER_LOAD = 'the load on this axle';
const TYRE_SIZE = 'the tyre’s size';

const WHEEL_RULES: Omit<Rule, 'for'>[] = [
  {
    id: 'bolt-pattern',
    title: 'Bolt pattern',
    severity: 'block',
    unknown: firstUnknown({
      '(part.boltCount and part.boltCircleMm or part.patterns and part.patterns[1])': 'the wheel’s pattern',
      '(studCount and studCircleMm)': 'the hub’s pattern',
    }),
    require:
      "part.boltCount == studCount and part.boltCircleMm == studCircleMm or part.patterns and contains(drillings, studCount .. '×' .. studCircleMm)",
    message:
      "Drilled {concat(drillings, ' and ')}; this {at('spacer').boltCount and 'adapter' or 'hub'} is {studCount .. '×' .. studCircleMm}",
  },
  {
    id: 'centre-bore',
    title: 'Centre bore',
    severity: 'block',
    unknown: firstUnknown({ 'part.boreMm': 'the wheel’s bore', hubBoreMm: 'the hub’s diameter' }),
    require: 'part.boreMm >= hubBoreMm',
    message: 'The {part.boreMm} mm centre bore cannot seat on this {hubBoreMm} mm hub',
  },
  {
    id: 'centre-ring',
    title: 'Centre bore',
    severity: 'note',
    when: 'part.boreMm and hubBoreMm',
    require: 'part.boreMm <= hubBoreMm',
    message: 'Needs a ring from its {part.boreMm} mm bore to the {hubBoreMm} mm hub',
  },
  {
    id: 'strut',
    title: 'Strut clearance',
    severity: 'block',
    unknown: `unknownOfWheel or ${firstUnknown({ 'slot.strutMm': 'the gap to the strut' })}`,
    // Only the nominal width blocks. `sidewall` cautions where the tyre's spread on a wide rim closes the gap.
    when: `not (${IS_SPREAD} and strutGapMm <= 0)`,
    require: 'strutGapMm > 0',
    message: '{part.name} reaches {-strutGapMm} mm into the strut',
    margin: 'strutGapMm',
    pass: 'Clears the strut by {strutGapMm} mm',
  },
  {
    id: 'sidewall',
    title: 'Strut clearance',
    severity: 'caution',
    when: IS_SPREAD,
    require: 'strutGapMm > 0',
    message: "On this rim, {at('tyre').name} spreads to {tyreWidthMm} mm and touches the strut",
    margin: 'strutGapMm',
  },
  {
    id: 'arch',
    title: 'Arch clearance',
    severity: 'block',
    // Without the offset, the tyre may lie under the lip. It fails in any case if it is too tall for the arch itself.
    unknown: `${firstUnknown({ '(slot.archMm or slot.lipMm)': 'the gap to the arch', tyreRadiusMm: TYRE_SIZE })} or archGapMm > 0 and unknownOfWheel`,
    require: 'archGapMm > 0',
    message:
      "{at('tyre').name} is {-archGapMm} mm too tall for the {sticksOut and 'fender lip' or 'arch'} at this ride height",
    margin: 'archGapMm',
    pass: 'The tyre clears the arch by {archGapMm} mm',
  },
  {
    id: 'brake-barrel',
    title: 'Brake clearance',
    severity: 'block',
    unknown: firstUnknown({
      '(brake.caliperRadiusMm and brake.discMm)': BRAKES,
      'part.barrelRadiusMm': 'the room inside the wheel',
    }),
    require: `barrelGapMm >= ${BRAKE_CLEARANCE_MM}`,
    message: `The {brake.discMm} mm brakes need {${BRAKE_CLEARANCE_MM} - barrelGapMm} mm more room inside {part.name}`,
    margin: 'barrelGapMm',
    pass: 'The caliper clears the barrel by {barrelGapMm} mm',
  },
  {
    id: 'brake-spokes',
    title: 'Brake clearance',
    severity: 'block',
    unknown: firstUnknown({
      '(brake.caliperReachMm and brake.discMm)': BRAKES,
      'part.spokeClearanceMm': 'the room inside the wheel',
    }),
    require: `spokeGapMm >= ${BRAKE_CLEARANCE_MM}`,
    message: `The {brake.discMm} mm brakes need {${BRAKE_CLEARANCE_MM} - spokeGapMm} mm more room behind the spokes of {part.name}`,
    margin: 'spokeGapMm',
    pass: 'The caliper clears the spokes by {spokeGapMm} mm',
  },
  {
    id: 'brake-rim',
    title: 'Brake clearance',
    severity: 'caution',
    when: 'not part.barrelRadiusMm and part.diameterIn and brake.caliperRadiusMm',
    require: `${USUAL_BARREL} - brake.caliperRadiusMm >= ${BRAKE_CLEARANCE_MM}`,
    message: 'The {brake.discMm} mm brakes are too large for most {part.diameterIn}″ wheels',
  },
  {
    id: 'wheel-load',
    title: 'Wheel load',
    severity: 'caution',
    unknown: firstUnknown({ 'part.loadKg': 'the wheel’s load rating', cornerKg: CORNER_LOAD }),
    require: 'part.loadKg >= cornerKg',
    message: '{part.name} is rated for {round(part.loadKg)} kg; laden, this corner bears {cornerKg} kg',
  },
];

const TYRE_RULES: Omit<Rule, 'for'>[] = [
  {
    id: 'rim-diameter',
    title: 'Rim diameter',
    stage: 'mount',
    severity: 'block',
    unknown: firstUnknown({ 'part.rimIn': TYRE_SIZE, 'parent.diameterIn': 'the wheel’s diameter' }),
    require: 'part.rimIn == parent.diameterIn',
    message: 'Made for {part.rimIn}″ rims; this wheel is {parent.diameterIn}″',
  },
  {
    id: 'rim-width',
    title: 'Rim width',
    stage: 'mount',
    severity: 'block',
    // A car's maker may pair a tyre and a rim that the usual table does not.
    when: "not (contains(part.tags, 'stock') and contains(parent.tags, 'stock'))",
    unknown: firstUnknown({ '(part.widthMm and aspectPercent)': TYRE_SIZE, 'parent.widthIn': 'the wheel’s width' }),
    require: 'parent.widthIn >= narrowestRimIn and parent.widthIn <= widestRimIn',
    message: 'Approved for rims {narrowestRimIn}″ to {widestRimIn}″ wide; this wheel is {parent.widthIn}″',
    pass: 'Approved for rims {narrowestRimIn}″ to {widestRimIn}″ wide',
  },
  {
    id: 'load-index',
    title: 'Load index',
    severity: 'caution',
    unknown: firstUnknown({ capacityKg: 'the load that the tyre carries', ladenKg: CORNER_LOAD }),
    require: 'capacityKg >= ladenKg',
    message: '{part.name} carries {capacityKg} kg; laden, this corner bears {ladenKg} kg',
  },
  {
    id: 'speed-rating',
    title: 'Speed rating',
    severity: 'caution',
    when: "part.speedRating ~= '(Y)'",
    unknown: firstUnknown({ ratedKmh: 'the tyre’s rating', 'figures.topSpeedKmh': 'the top speed' }),
    require: 'ratedKmh >= round(figures.topSpeedKmh)',
    message: '{part.name} is rated for {ratedKmh} km/h; this build reaches {round(figures.topSpeedKmh)} km/h',
  },
];

function wellRule(id: string, title: string, when: string, value: string, pose: string): Rule {
  return {
    id,
    title,
    for: ['wheel'],
    severity: 'caution',
    when,
    unknown: 'unknownOfWell',
    require: `${value}.gapMm >= 0`,
    message: `${pose}, {at('tyre').name} rubs the {${value}.what} by {-${value}.gapMm} mm`,
    margin: `${value}.gapMm`,
  };
}

/** The last is judged only where the others pass, so that one rub is reported once. */
const WELL_RULES = [
  wellRule(
    'lock',
    'Steering lock',
    "slot.axle == 'front'",
    'atLock',
    "{atLock.isAtLock and 'At full lock' or 'When steered'}",
  ),
  wellRule('bump', 'Full compression', 'not slot.spare', 'atBump', 'At full compression'),
  wellRule(
    'lock-and-bump',
    'Lock and compression',
    'lockDeg > 0 and not unknownOfWell and atLock.gapMm >= 0 and atBump.gapMm >= 0',
    'atLockAndBump',
    'When steered over a bump',
  ),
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
    unknown: firstUnknown({ '(vehicle.boltCount and vehicle.boltCircleMm)': 'the hub’s pattern' }),
    require: 'part.hubBoltCount == vehicle.boltCount and part.hubBoltCircleMm == vehicle.boltCircleMm',
    message:
      'Bolts to a {part.hubBoltCount}×{part.hubBoltCircleMm} hub; this one is {vehicle.boltCount}×{vehicle.boltCircleMm}',
  },
  {
    id: 'axles-agree',
    title: 'Overall diameter',
    for: ['main'],
    severity: 'caution',
    when: "merged.drivetrain and merged.drivetrain.driven == 'all'",
    unknown: firstUnknown({
      [`(${['fl', 'fr', 'rl', 'rr'].map((corner) => `at('/wheel_${corner}/tyre').diameterMm`).join(' and ')})`]:
        TYRE_SIZE,
    }),
    require: `axleMismatchPercent <= ${AXLE_MATCH_PERCENT}`,
    message: `Front and rear tyres differ by {axleMismatchPercent}% in diameter; all-wheel drive wants them within ${AXLE_MATCH_PERCENT}%`,
  },
  {
    id: 'fender',
    title: 'Fender clearance',
    for: ['wheel'],
    severity: 'caution',
    unknown: `unknownOfWheel or ${firstUnknown({ 'slot.fenderMm': 'the gap to the fender' })}`,
    require: 'fenderGapMm >= 0',
    message: '{part.name} sticks out {-fenderGapMm} mm past the fender',
    margin: 'fenderGapMm',
    pass: 'Sits {fenderGapMm} mm inside the fender',
  },
  ...WELL_RULES,
  {
    id: 'speedometer',
    title: 'Overall diameter',
    for: ['tyre'],
    severity: 'caution',
    unknown: firstUnknown({ diameterMm: TYRE_SIZE, stockDiameterMm: 'the stock tyre’s size' }),
    require: `abs(growthPercent) <= ${SPEEDOMETER_PERCENT}`,
    message:
      "{part.name} is {abs(growthPercent)}% {case(growthPercent > 0, 'taller', 'shorter')} than stock: at an indicated 100 you do {100 + growthPercent}",
  },
];

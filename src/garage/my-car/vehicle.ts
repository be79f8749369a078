/** The user's own car. Its parameters are what a door sticker and a tape give, and what they leave out stays unknown. */
import type { Parameter, Slot } from '../../catalog/schema.ts';
import { capitalised } from '../../catalog/words.ts';
import { measuringRimOf } from '../../fitment/values.ts';
import { WHEEL_PAINT, WHEELS } from '../setup/paints.ts';
import { CORNERS, STANCE, wheelSlot } from '../setup/running-gear.ts';
import type { VehicleSetup } from '../setup/vehicle-setup.ts';
import { FRAME } from './dimensions.ts';
import { EXAMPLE, HUB_PARAMETERS, referenceTo, RIM_PARAMETERS, STOCK_WHEEL, TYRE_PARAMETERS } from './stock-parts.ts';

type Axle = (typeof CORNERS)[number]['axle'];

const MEASURED: Parameter[] = [
  { name: 'strutClearanceMm', label: 'Gap to the strut', unit: 'mm', min: 1, max: 300, step: 0.1, optional: true },
  { name: 'fenderClearanceMm', label: 'Gap to the fender', unit: 'mm', min: -100, max: 200, step: 0.1, optional: true },
  { name: 'archClearanceMm', label: 'Gap to the arch', unit: 'mm', min: 1, max: 500, step: 0.1, optional: true },
  { name: 'axleKg', label: 'Axle rating', unit: 'kg', min: 200, max: 7000, step: 1, optional: true },
];

const rearName = (name: string) => `rear${capitalised(name)}`;

function atRear(parameter: Parameter): Parameter {
  const label = `${parameter.label} at the rear`;
  return { ...parameter, name: rearName(parameter.name), label, optional: true };
}

/** Links hold values in this order, so parameters are only ever added at the end. */
const PARAMETERS = [
  ...RIM_PARAMETERS,
  ...HUB_PARAMETERS,
  ...TYRE_PARAMETERS,
  ...MEASURED,
  ...[...MEASURED, ...RIM_PARAMETERS, ...TYRE_PARAMETERS].map(atRear),
];

/** Where the fender's gap was not measured, the stand-in is drawn with this one. No rule reads it. */
const DRAWN_FENDER_GAP_MM = 12;

/** The rear has the front's sizes unless it has a whole wheel and tyre of its own. It never takes the front's gaps. */
const REAR_VALUES = {
  isStaggered: Object.keys(EXAMPLE)
    .map((name) => `part.${rearName(name)}`)
    .join(' and '),
  ...Object.fromEntries(
    [...RIM_PARAMETERS, ...TYRE_PARAMETERS].map(({ name }) => [
      rearName(name),
      `isStaggered and part.${rearName(name)} or not isStaggered and part.${name} or nil`,
    ]),
  ),
};

/** The expression for one figure of an axle's stock wheel or tyre. */
const stock = (axle: Axle, name: string) => (axle === 'front' ? `part.${name}` : rearName(name));

function axleValues(axle: Axle): Record<string, string> {
  const own = (name: string) => stock(axle, name);
  const all = (parameters: Parameter[]) => parameters.map(({ name }) => own(name));
  const hub = HUB_PARAMETERS.map(({ name }) => `part.${name}`);
  const measuringRim = measuringRimOf(own('tyreWidthMm'), `${axle}Profile`);
  const metricMm = `${own('diameterIn')} * 25.4 + ${own('tyreWidthMm')} * ${own('aspect')} / 50`;
  return {
    [`${axle}Wheel`]: referenceTo(STOCK_WHEEL.guid, [...all(RIM_PARAMETERS), ...hub, ...all(TYRE_PARAMETERS)]),
    [`${axle}TyreMm`]: `${own('overallIn')} and ${own('overallIn')} * 25.4 or ${metricMm}`,
    [`${axle}Profile`]: `${own('overallIn')} and (${own('overallIn')} - ${own('diameterIn')}) * 1270 / ${own('tyreWidthMm')} or ${own('aspect')}`,
    // A tape starts at whichever of the rim and the tyre stands out further.
    [`${axle}HalfMm`]: `max(${own('widthIn')} * 12.7 + 12.7, (${own('tyreWidthMm')} + 10 * (${own('widthIn')} - ${measuringRim})) / 2)`,
  };
}

function sizedSlot(axle: Axle) {
  const measured = (name: string) => `part.${axle === 'front' ? name : rearName(name)}`;
  const past = (gap: string, from: string) => `${measured(gap)} and ${measured(gap)} + ${from}`;
  const [inner, outer] = ['+', '-'].map((sign) => `${axle}HalfMm ${sign} ${stock(axle, 'offsetMm')}`) as [
    string,
    string,
  ];
  const arch = past('archClearanceMm', `${axle}TyreMm / 2`);
  return {
    default: `${axle}Wheel`,
    summary: '{hub}',
    specs: {
      strutMm: past('strutClearanceMm', inner),
      fenderMm: past('fenderClearanceMm', outer),
      archMm: arch,
      lipMm: arch,
      axleKg: measured('axleKg'),
      stockTyreMm: `${axle}TyreMm`,
      stockRimIn: stock(axle, 'diameterIn'),
      stockLoadIndex: stock(axle, 'loadIndex'),
      stockSpeedRating: stock(axle, 'speedRating'),
      hubOutMm: `${FRAME.halfWidthMm} * scale - (${outer}) - (${measured('fenderClearanceMm')} or ${DRAWN_FENDER_GAP_MM})`,
    },
  };
}

function exampleSlot(corner: (typeof CORNERS)[number]): Slot {
  const outerMm = EXAMPLE.tyreWidthMm / 2 - EXAMPLE.offsetMm;
  const slot = wheelSlot(corner, 'slot.hubOutMm / 1000', `parent.${corner.axle}AxleMm / 1000`);
  const hubOutMm = FRAME.halfWidthMm - outerMm - DRAWN_FENDER_GAP_MM;
  return { ...slot, default: STOCK_WHEEL.guid, specs: { ...slot.specs, hubOutMm } };
}

export const setup: VehicleSetup = {
  slots: CORNERS.map(exampleSlot),
  specs: { ...EXAMPLE, stockTyreMm: FRAME.tyreMm, frontAxleMm: FRAME.axleMm, rearAxleMm: -FRAME.axleMm },
  stance: STANCE,
  paints: [{ ...WHEEL_PAINT, default: WHEELS.Silver }],
  parameters: PARAMETERS,
  sized: {
    values: {
      ...REAR_VALUES,
      ...axleValues('front'),
      ...axleValues('rear'),
      scale: `frontTyreMm / ${FRAME.tyreMm}`,
      hub: "(part.boltCount and part.boltCircleMm and part.boltCount .. '×' .. part.boltCircleMm or 'Unknown') .. ' hub' .. (part.boreMm and ' · ' .. part.boreMm .. ' mm bore' or '')",
    },
    specs: {
      stockTyreMm: 'frontTyreMm',
      frontAxleMm: `${FRAME.axleMm} * scale`,
      rearAxleMm: `${-FRAME.axleMm} * scale`,
    },
    name: 'My car',
    scale: ['scale', 'scale', 'scale'],
    slots: Object.fromEntries(CORNERS.map(({ corner, axle }) => [`wheel_${corner}`, sizedSlot(axle)])),
  },
};

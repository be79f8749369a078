/**
 * The wheel and the tyre that the user's car came with. They have only the figures that the user gives, so they have no
 * price, no mass and no room for brakes.
 */
import type { Parameter, PartJson } from '../../catalog/schema.ts';
import { SPACER_SLOT } from '../../fitment/spacer-slot.ts';
import { TYRE_FAMILY } from '../tyres/sizes.ts';
import { WHEEL_FAMILY } from '../wheels/sizes.ts';

/** The sizes that stand in until the user has typed their own. */
export const EXAMPLE = { diameterIn: 17, widthIn: 7.5, offsetMm: 45, tyreWidthMm: 225, aspect: 45 };

/** Takes a parameter of the garage's wheels or tyres, so that the ranges agree. */
export function like(name: string, changes: Partial<Pick<Parameter, 'name' | 'label' | 'optional'>> = {}): Parameter {
  const found = [...WHEEL_FAMILY.parameters, ...TYRE_FAMILY.parameters].find((other) => other.name === name);
  if (!found) throw new Error(`No wheel or tyre has the parameter ${name}.`);
  return { ...found, ...changes };
}

/** An expression for the reference of a part whose parameters take the values of some expressions. */
export function referenceTo(guid: string, values: string[]): string {
  const spell = (value: string) => (/rating$/i.test(value) ? `${value} and "'" .. ${value} .. "'"` : value);
  return `'${guid}(' .. concat({${values.map((value) => `${spell(value)} or ''`).join()}}, ',') .. ')'`;
}

export const STOCK_TYRE: PartJson & { guid: string } = {
  identity: 'parts.StockTyre',
  guid: 'myty',
  name: 'Stock 225/45R17',
  summary: 'The tyre that your car came with',
  fits: ['tyre'],
  tags: ['stock'],
  unlisted: true,
  generated: { kind: 'tyre', design: 'Sport', likeness: true },
  specs: { widthMm: EXAMPLE.tyreWidthMm, aspect: EXAMPLE.aspect, rimIn: EXAMPLE.diameterIn },
  parameters: TYRE_FAMILY.parameters,
  sized: {
    specs: { aspect: 'part.overallIn and (part.overallIn - part.rimIn) * 1270 / part.widthMm or part.aspect' },
    name: "Stock {part.overallIn and part.overallIn .. '×' .. round(part.widthMm / 0.254) / 100 or part.widthMm .. '/' .. part.aspect}R{part.rimIn}",
  },
};

/** Links hold values in the order of these lists, so parameters are only ever added at the end. */
export const HUB_PARAMETERS = ['boltCount', 'boltCircleMm', 'boreMm'].map((name) => like(name, { optional: true }));
export const RIM_PARAMETERS = ['diameterIn', 'widthIn', 'offsetMm'].map((name) => like(name));
export const TYRE_PARAMETERS = [
  like('widthMm', { name: 'tyreWidthMm', label: 'Tyre width' }),
  ...['aspect', 'loadIndex', 'speedRating', 'overallIn'].map((name) => like(name)),
];

export const STOCK_WHEEL: PartJson & { guid: string } = {
  identity: 'parts.StockWheel',
  guid: 'mywh',
  name: 'Stock 17″',
  summary: '17×7.5 ET45',
  fits: ['wheel'],
  tags: ['stock'],
  unlisted: true,
  generated: { kind: 'wheel', design: 'Twin5', likeness: true },
  specs: EXAMPLE,
  parameters: [...RIM_PARAMETERS, ...HUB_PARAMETERS, ...TYRE_PARAMETERS],
  sized: {
    name: 'Stock {part.diameterIn}″',
    summary: "{part.diameterIn}×{part.widthIn .. ''} ET{part.offsetMm}",
    slots: {
      tyre: {
        default: referenceTo(
          STOCK_TYRE.guid,
          ['tyreWidthMm', 'aspect', 'diameterIn', 'overallIn', 'loadIndex', 'speedRating'].map(
            (name) => `part.${name}`,
          ),
        ),
      },
    },
  },
  slots: [
    {
      name: 'tyre',
      label: 'Tyres',
      kind: 'tyre',
      required: true,
      default: STOCK_TYRE.guid,
      mount: { position: ['(0 - parent.offsetMm) / 1000', 0, 0] },
    },
    SPACER_SLOT,
  ],
};

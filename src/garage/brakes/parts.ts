import type { GaragePart } from '../kit/model.ts';
import { brakeModel } from './brake.ts';
import { DISC_NODES } from './disc.ts';
import type { BrakeSize, BrakeStyle } from './layout.ts';

interface Brake extends Pick<GaragePart, 'guid' | 'price' | 'massKg'> {
  name: string;
  specs: BrakeSize & { torqueNm: number };
  style: BrakeStyle;
}

const IRON = '#a9acb1';

function brake({ name, specs, style, ...rest }: Brake): GaragePart {
  return {
    ...rest,
    identity: `parts.Brake${specs.discMm}`,
    name: `${name} ${specs.discMm} mm`,
    summary: `${2 * style.pistons}-piston · ${style.face === 'plain' ? 'vented' : style.face} disc`,
    fits: ['brake'],
    specs: { ...specs },
    shownIf: DISC_NODES,
    shape: () => brakeModel(specs, style),
    pictureFrom: [1, 0.25, -0.5],
  };
}

// prettier-ignore
export const parts: GaragePart[] = [
  brake({
    guid: '9kmz', name: 'Gravel', price: 420, massKg: 9,
    specs: { discMm: 300, caliperRadiusMm: 172, caliperReachMm: 18, torqueNm: 1450 },
    style: { pistons: 2, face: 'slotted', disc: IRON, hat: '#26282c' },
  }),
  brake({
    guid: '2eao', name: 'Street', price: 260, massKg: 12,
    specs: { discMm: 320, caliperRadiusMm: 186, caliperReachMm: 22, torqueNm: 1900 },
    style: { pistons: 1, face: 'plain', disc: IRON },
  }),
  brake({
    guid: '73ka', name: 'Heavy-duty', price: 640, massKg: 16,
    specs: { discMm: 340, caliperRadiusMm: 198, caliperReachMm: 34, torqueNm: 2900 },
    style: { pistons: 3, face: 'slotted', disc: IRON },
  }),
  brake({
    guid: 'k0ty', name: 'Sport', price: 560, massKg: 13.5,
    specs: { discMm: 350, caliperRadiusMm: 205, caliperReachMm: 28, torqueNm: 2400 },
    style: { pistons: 2, face: 'drilled', disc: IRON },
  }),
  brake({
    guid: '91xg', name: 'Track', price: 1350, massKg: 13,
    specs: { discMm: 380, caliperRadiusMm: 222, caliperReachMm: 40, torqueNm: 3200 },
    style: { pistons: 3, face: 'slotted', disc: IRON, hat: '#26282c' },
  }),
  brake({
    guid: 'caj0', name: 'Carbon-ceramic', price: 3400, massKg: 9.5,
    specs: { discMm: 410, caliperRadiusMm: 236, caliperReachMm: 44, torqueNm: 3900 },
    style: { pistons: 4, face: 'drilled', disc: '#66686d', hat: '#a58544' },
  }),
];

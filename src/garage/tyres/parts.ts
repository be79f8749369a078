import { tyreShapeOf } from '../../fitment/recipe.ts';
import type { GaragePart } from '../kit/model.ts';
import { sizedTyre } from './sizes.ts';
import { type Tread, TREADS } from '../../fitment/geometry/treads.ts';
import { tyreModel } from '../../fitment/geometry/tyre.ts';

type Size = [widthMm: number, aspect: number, rimIn: number];

function tyre(
  guid: string,
  family: keyof typeof TREADS,
  size: Size,
  loadIndex: number,
  speedRating: string,
): GaragePart {
  const [widthMm, aspect, rimIn] = size;
  const tread: Tread = TREADS[family];
  const diameterMm = rimIn * 25.4 + (widthMm * aspect) / 50;
  const bulk = (widthMm / 250) * (diameterMm / 680) ** 2;
  const height = diameterMm > 780 ? `${Math.round(diameterMm / 25.4)}″` : `${Math.round(diameterMm)} mm`;
  return {
    identity: `parts.${family}${widthMm}_${aspect}R${rimIn}`,
    guid,
    name: `${tread.name} ${widthMm}/${aspect}R${rimIn}`,
    summary: `${loadIndex}${speedRating} · ${height} tall`,
    fits: ['tyre'],
    price: 5 * Math.round((tread.price * (widthMm / 250) * (rimIn / 18) ** 1.5) / 5),
    massKg: Math.round(bulk * (8 + tread.depthMm * 0.5) * 10) / 10,
    specs: { widthMm, aspect, rimIn, loadIndex, speedRating, grip: tread.grip },
    family: 'tyre',
    sized: sizedTyre(tread),
    generated: { kind: 'tyre', design: family, closeUp: true },
    shape: () => tyreModel(tread, tyreShapeOf({ widthMm, aspect, rimIn })),
    pictureFrom: [1, 0.25, 0.95],
  };
}

export const parts: GaragePart[] = [
  tyre('rczb', 'Sport', [255, 35, 20], 97, '(Y)'),
  tyre('tnke', 'Sport', [295, 30, 20], 101, '(Y)'),
  tyre('qpm7', 'Sport', [265, 30, 21], 96, '(Y)'),
  tyre('ofm6', 'Sport', [255, 40, 19], 100, '(Y)'),
  tyre('ognl', 'Sport', [275, 35, 19], 100, '(Y)'),
  tyre('5erd', 'Sport', [235, 35, 19], 91, 'Y'),
  tyre('p98s', 'Sport', [265, 40, 18], 101, '(Y)'),
  tyre('ihw6', 'Sport', [225, 40, 18], 92, 'Y'),
  tyre('8hap', 'Sport', [215, 35, 18], 80, 'W'),
  tyre('5e6w', 'Sport', [245, 40, 17], 91, 'Y'),
  tyre('7c4w', 'SemiSlick', [275, 30, 21], 98, '(Y)'),
  tyre('ux99', 'SemiSlick', [285, 30, 20], 99, '(Y)'),
  tyre('zqyo', 'SemiSlick', [255, 35, 20], 97, '(Y)'),
  tyre('8itx', 'SemiSlick', [265, 35, 19], 98, '(Y)'),
  tyre('hkvq', 'SemiSlick', [265, 40, 18], 101, '(Y)'),
  tyre('jp67', 'SemiSlick', [235, 40, 18], 91, 'Y'),
  tyre('jdj4', 'SemiSlick', [235, 45, 17], 94, 'Y'),
  tyre('ofoq', 'Touring', [245, 35, 20], 91, 'V'),
  tyre('wnc5', 'Touring', [275, 55, 20], 113, 'H'),
  tyre('wkmm', 'Touring', [225, 35, 19], 84, 'W'),
  tyre('d4pu', 'Touring', [265, 65, 18], 114, 'H'),
  tyre('j49u', 'Touring', [205, 55, 16], 91, 'V'),
  tyre('j9ez', 'Touring', [195, 55, 15], 81, 'H'),
  tyre('7xzk', 'Winter', [245, 40, 19], 98, 'V'),
  tyre('dbzz', 'Winter', [225, 55, 17], 101, 'H'),
  tyre('jqe7', 'Winter', [205, 55, 16], 91, 'T'),
  tyre('kgmq', 'Gravel', [215, 65, 16], 98, 'R'),
  tyre('4swf', 'Gravel', [195, 65, 15], 91, 'Q'),
  tyre('myan', 'AllTerrain', [235, 50, 18], 101, 'H'),
  tyre('jpdq', 'AllTerrain', [265, 65, 18], 114, 'T'),
  tyre('8ouj', 'AllTerrain', [275, 55, 20], 117, 'T'),
  tyre('ms72', 'AllTerrain', [265, 70, 17], 115, 'T'),
  tyre('oe8h', 'MudTerrain', [285, 70, 17], 121, 'Q'),
  tyre('15md', 'MudTerrain', [305, 75, 17], 121, 'Q'),
];

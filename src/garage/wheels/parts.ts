import type { WheelDesignName } from '../../fitment/designs.ts';
import { layoutOf } from '../../fitment/geometry/layout.ts';
import { type Design, DESIGNS } from '../../fitment/geometry/wheel-designs.ts';
import { wheelModel, wheelWellBehind } from '../../fitment/geometry/wheel.ts';
import type { BoltPattern } from '../../fitment/recipe.ts';
import type { GaragePart } from '../kit/model.ts';
import { sizedWheel, TRUCK_WHEEL_KG, type ListedTyre } from './sizes.ts';
import { adapter, patternName, spacer } from './spacers.ts';

const COUPE: BoltPattern = { boltCount: 5, boltCircleMm: 114.3, boreMm: 66.1 };
const HATCH: BoltPattern = { boltCount: 5, boltCircleMm: 112, boreMm: 57.1 };
const TRUCK: BoltPattern = { boltCount: 6, boltCircleMm: 139.7, boreMm: 106.1 };
const COUPE_WIDE_BORE = { ...COUPE, boreMm: 73.1 };
const COUPE_NARROW_BORE = { ...COUPE, boreMm: 60.1 };
const HATCH_WIDE_BORE = { ...HATCH, boreMm: 66.6 };
const TRUCK_WIDE_BORE = { ...TRUCK, boreMm: 110 };

type Size = [diameterIn: number, widthIn: number, offsetMm: number];

/** A tyre's identity ends in its size, as `Sport255_35R20` does. */
function listedTyre(name: string): ListedTyre {
  const [widthMm = 0, aspect = 0, rimIn = 0] = name.match(/\d+/g)?.map(Number) ?? [];
  return { identity: `parts.${name}`, diameterMm: Math.round(rimIn * 25.4 + (widthMm * aspect) / 50) };
}

/** Truck wheels are rated far higher than those of cars, and racing wheels save mass by being rated lower. */
function loadRatingKg(design: Design, { boltCount, diameterIn }: BoltPattern & { diameterIn: number }): number {
  if (boltCount >= 6) return TRUCK_WHEEL_KG;
  return (design === DESIGNS.Race6 ? 620 : 690) + 15 * (diameterIn - 17);
}

function wheel(
  guid: string,
  name: string,
  key: WheelDesignName,
  size: Size,
  pattern: BoltPattern,
  tyre: string,
): GaragePart {
  const design = DESIGNS[key];
  const [diameterIn, widthIn, offsetMm] = size;
  const specs = { diameterIn, widthIn, offsetMm, ...pattern };
  const layout = layoutOf(design, specs);
  const bulk = (diameterIn / 18) ** 1.6 * (widthIn / 8) ** 0.5;
  return {
    identity: `parts.${name}`,
    guid,
    name: `${design.name} ${diameterIn}″`,
    summary: `${diameterIn}×${widthIn} ET${String(offsetMm).replace('-', '−')} · ${patternName(pattern)}`,
    fits: ['wheel'],
    price: 5 * Math.round((design.price * bulk) / 5),
    massKg: Math.round(design.massKg * bulk * 10) / 10,
    specs: {
      ...specs,
      barrelRadiusMm: layout.barrelRadius,
      spokeClearanceMm: layout.spokeClearance,
      loadKg: loadRatingKg(design, specs),
    },
    family: 'wheel',
    sized: sizedWheel(key, listedTyre(tyre)),
    generated: { kind: 'wheel', design: key, closeUp: true },
    slots: [
      {
        name: 'tyre',
        label: 'Tyres',
        kind: 'tyre',
        required: true,
        default: `parts.${tyre}`,
        mount: { position: ['(0 - parent.offsetMm) / 1000', 0, 0] },
      },
    ],
    shape: () => wheelModel(design, specs),
    surroundings: () => wheelWellBehind(design, specs),
    pictureFrom: [1, 0.12, 0.36],
  };
}

export const parts: GaragePart[] = [
  wheel('x8ic', 'Twin5_20', 'Twin5', [20, 9, 35], COUPE, 'Sport255_35R20'),
  wheel('y5l2', 'SportWheel', 'YSpoke', [19, 9, 32], COUPE, 'Sport255_40R19'),
  wheel('0f6e', 'Mesh_20', 'Mesh', [20, 9, 30], COUPE, 'Sport255_35R20'),
  wheel('a5tw', 'Turbine_20', 'Turbine', [20, 9, 35], COUPE, 'Sport255_35R20'),
  wheel('042v', 'Race6_18', 'Race6', [18, 9.5, 35], COUPE, 'SemiSlick265_40R18'),
  wheel('uup5', 'Aero_20', 'Aero', [20, 8.5, 35], COUPE, 'Sport255_35R20'),
  wheel('q4a9', 'OffroadWheel', 'Trail', [18, 8, 25], COUPE, 'AllTerrain235_50R18'),
  wheel('b72t', 'YSpoke_21', 'YSpoke', [21, 9.5, 33], COUPE_WIDE_BORE, 'Sport265_30R21'),
  wheel('ugsi', 'Star_20', 'Star', [20, 10.5, 20], COUPE_WIDE_BORE, 'Sport295_30R20'),
  wheel('nquq', 'DeepDish_19', 'DeepDish', [19, 10, 15], COUPE_WIDE_BORE, 'Sport275_35R19'),
  wheel('pqsy', 'Race6_19', 'Race6', [19, 10, 51], COUPE, 'SemiSlick265_35R19'),
  wheel('ik0r', 'Multi_19', 'Multi', [19, 8.5, 38], COUPE_NARROW_BORE, 'Sport255_40R19'),
  wheel('8k33', 'Steel_17', 'Steel', [17, 7.5, 32], COUPE, 'Winter225_55R17'),
  wheel('zctk', 'Rally_16', 'Rally', [16, 7, 28], COUPE, 'Gravel215_65R16'),

  wheel('8k0a', 'HatchWheel', 'Blade', [18, 8, 45], HATCH, 'Sport225_40R18'),
  wheel('q2kl', 'Twin5_19', 'Twin5', [19, 8.5, 45], HATCH, 'Sport235_35R19'),
  wheel('gv88', 'Mesh_18', 'Mesh', [18, 8.5, 44], HATCH_WIDE_BORE, 'Sport225_40R18'),
  wheel('eoby', 'Turbine_19', 'Turbine', [19, 8, 42], HATCH, 'Sport235_35R19'),
  wheel('rsq9', 'Multi_18', 'Multi', [18, 8, 42], HATCH, 'Sport225_40R18'),
  wheel('detg', 'Aero_18', 'Aero', [18, 7.5, 42], HATCH, 'Sport225_40R18'),
  wheel('ym14', 'Race6_17', 'Race6', [17, 8, 40], HATCH, 'SemiSlick235_45R17'),
  wheel('pnyy', 'Star_19', 'Star', [19, 9, 30], HATCH_WIDE_BORE, 'Sport235_35R19'),
  wheel('lvne', 'DeepDish_17', 'DeepDish', [17, 9, 15], HATCH, 'Sport245_40R17'),
  wheel('bspg', 'Steel_16', 'Steel', [16, 7, 35], HATCH, 'Winter205_55R16'),
  wheel('iw3g', 'Rally_15', 'Rally', [15, 7, 35], HATCH, 'Gravel195_65R15'),

  wheel('0nks', 'TruckWheel', 'Truck6', [18, 8, 20], TRUCK, 'AllTerrain265_65R18'),
  wheel('q869', 'Truck6_20', 'Truck6', [20, 9, 25], TRUCK, 'AllTerrain275_55R20'),
  wheel('a2kf', 'Trail_17', 'Trail', [17, 8.5, 18], TRUCK, 'AllTerrain265_70R17'),
  wheel('xk86', 'TruckSteel_17', 'Steel', [17, 8, 12], TRUCK_WIDE_BORE, 'AllTerrain265_70R17'),
  wheel('jhku', 'Beadlock_17', 'Beadlock', [17, 8.5, 0], TRUCK, 'MudTerrain285_70R17'),
  wheel('l4p6', 'WideBeadlock_17', 'WideBeadlock', [17, 9.5, -25], TRUCK_WIDE_BORE, 'MudTerrain305_75R17'),
  wheel('gshe', 'TruckMesh_20', 'Lattice', [20, 9, 0], TRUCK, 'Touring275_55R20'),

  spacer('6t13', 5),
  spacer('dwvd', 10),
  spacer('vmav', 15),
  spacer('ltfb', 25),
  adapter('dbfj', 20, COUPE, HATCH),
  adapter('l0ub', 20, HATCH, COUPE_NARROW_BORE),
  adapter('15go', 30, TRUCK, COUPE),
];

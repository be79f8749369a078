import { type Model, piece } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import { circle, cylinder, extrusion, fromMillimetres, lathe, lift, times } from '../../modelling/shapes.ts';
import { polar } from '../../fitment/geometry/openings.ts';
import type { BoltPattern } from '../../fitment/recipe.ts';

const RADIUS_MM = 80;
const BORE_RADIUS_MM = 34;
/** The studs are short enough to end inside the thinnest wheel's hub. */
const STUD_MM = 16;

function boltsOf({ boltCount, boltCircleMm }: BoltPattern, phase: number) {
  return times(boltCount, (bolt) => polar(boltCircleMm / 2, (bolt + phase) / boltCount));
}

/** A plain spacer has to suit every hub, so its holes are wide. */
function spacerModel(thicknessMm: number, colour: string): Model {
  const holes = times(10, (hole) => circle(10, 12, polar(59, hole / 10)));
  const plate = extrusion(circle(RADIUS_MM, 40), [0, thicknessMm], {
    axis: 'x',
    bevel: 1.2,
    holes: [circle(BORE_RADIUS_MM, 24), ...holes],
  });
  return fromMillimetres([piece(plate, { material: 'metal', colour })]);
}

function adapterModel(thicknessMm: number, hub: BoltPattern, wheel: BoltPattern): Model {
  const radius = Math.max(hub.boltCircleMm, wheel.boltCircleMm) / 2 + 20;
  const bore = wheel.boreMm / 2;
  const holes = [circle(bore + 2, 24), ...boltsOf(hub, 0).map((bolt) => circle(10, 12, bolt))];
  const spigot = lathe(
    [
      [bore + 2, 0],
      [bore + 2, thicknessMm - 2],
      [bore, thicknessMm - 2],
      [bore, thicknessMm + 7],
      [bore - 4, thicknessMm + 7],
      [bore - 4, 0],
    ],
    { segments: 24 },
  );
  const studs = boltsOf(wheel, 0.5).map((bolt) =>
    cylinder(lift(bolt, thicknessMm, 'x'), lift(bolt, thicknessMm + STUD_MM, 'x'), 6, { bevel: 1, sides: 10 }),
  );
  return fromMillimetres([
    piece(extrusion(circle(radius, 40), [0, thicknessMm], { axis: 'x', bevel: 1.5, holes }), {
      material: 'metal',
      colour: '#8d9096',
    }),
    ...[spigot, ...studs].map((geometry) => piece(geometry, { material: 'metal', colour: '#c9ccd1' })),
  ]);
}

export function spacer(guid: string, thicknessMm: number): GaragePart {
  return {
    identity: `parts.Spacer${thicknessMm}`,
    guid,
    name: `Spacer ${thicknessMm} mm`,
    summary: `Moves the wheel ${thicknessMm} mm out`,
    fits: ['spacer'],
    price: 20 + 2 * thicknessMm,
    massKg: Math.round(thicknessMm * 0.4) / 10,
    specs: { thicknessMm },
    shape: () => spacerModel(thicknessMm, thicknessMm < 15 ? '#c9ccd1' : '#3f6fb5'),
    pictureFrom: [1, 0.35, 0.9],
  };
}

export function patternName({ boltCount, boltCircleMm }: BoltPattern): string {
  return `${boltCount}×${boltCircleMm}`;
}

export function adapter(guid: string, thicknessMm: number, hub: BoltPattern, wheel: BoltPattern): GaragePart {
  return {
    identity: `parts.Adapter${Math.floor(hub.boltCircleMm)}To${Math.floor(wheel.boltCircleMm)}`,
    guid,
    name: `Adapter to ${patternName(wheel)}`,
    summary: `For ${patternName(hub)} hubs · ${thicknessMm} mm thick`,
    fits: ['spacer'],
    price: 45 + 2 * thicknessMm,
    massKg: Math.round(thicknessMm * 0.55) / 10,
    specs: { thicknessMm, hubBoltCount: hub.boltCount, hubBoltCircleMm: hub.boltCircleMm, ...wheel },
    shape: () => adapterModel(thicknessMm, hub, wheel),
    pictureFrom: [1, 0.35, 0.9],
  };
}

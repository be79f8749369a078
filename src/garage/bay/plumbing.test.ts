import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { crossings, treeOf } from '../fixtures/contacts.ts';
import { drawn } from '../fixtures/drawn.ts';
import { garage } from '../fixtures/garage.ts';
import { loaded } from '../fixtures/loaded.ts';

/** The crossings of one joint lie within this many millimetres of each other. */
const JOINT_MM = 100;
const isPlumbing = (mesh) => /Hoses|Air/.test(mesh.name + mesh.parent.name);

/** Counts the separate places where two parts meet. */
function joints(first, second, apartMm = JOINT_MM) {
  const found = [];
  for (const point of crossings(first, second))
    if (found.every((joint) => joint.distanceTo(point) > apartMm)) found.push(point);
  return found.length;
}

async function bayOf(vehicle, config, paths) {
  const car = loaded(`vehicles.${vehicle}`, config);
  const layout = await drawn(car.snapshot, ['', ...paths], 'fineModel');
  return { plumbing: treeOf(layout, '', isPlumbing), parts: paths.map((path) => treeOf(layout, path)), layout };
}

const VEES = ['V6', 'V8', 'V12'];
const INLINES = ['StraightSix', 'Four', 'RaceFour', 'Diesel'];
const BAYS = [
  ...['Coupe', 'Pickup'].flatMap((vehicle) => [...VEES, ...INLINES].map((engine) => [vehicle, engine, ''])),
  ...['Four', 'RaceFour'].map((engine) => ['Hatch', engine, 'drivetrain/']),
];

describe.each(BAYS)('the %s with the %s', (vehicle, name, under) => {
  const [engine, exhaust, turbo] = [`${under}engine`, `${under}exhaust`, `${under}engine/turbo`];
  const banks = VEES.includes(name) ? 2 : 1;

  it('has two hoses, an air duct and an exhaust that meet the engine, and touch it nowhere else', async () => {
    const { plumbing, parts } = await bayOf(vehicle, { [engine]: `parts.${name}`, [turbo]: false }, [engine, exhaust]);
    expect(joints(plumbing, parts[0])).toBe(3);
    expect(joints(parts[1], parts[0])).toBe(banks);
  });

  it('is plumbed for its turbo instead, when it has one', async () => {
    const config = { [engine]: `parts.${name}`, [turbo]: banks === 2 ? 'parts.TwinTurbo' : 'parts.Turbo' };
    const { plumbing, parts } = await bayOf(vehicle, config, [engine, exhaust, turbo, `${turbo}/intake`]);
    const [block, pipes, turbos, intake] = parts;
    expect(joints(plumbing, block)).toBe(2);
    expect(joints(plumbing, turbos)).toBe(0);
    expect(joints(pipes, block)).toBe(banks);
    // The hatch's intake ends at the wall, and a pair of turbos share theirs.
    expect(joints(plumbing, intake)).toBe(banks === 1 && vehicle !== 'Hatch' ? 1 : 0);
    // Each turbine has a pipe in and a pipe out, and the charge pipe meets the throttle.
    expect(joints(turbos, block)).toBe(2 * banks + 1);
  });
});

it.each(['Motor160', 'Motor250'])('cools the %s with two hoses', async (name) => {
  const config = { drivetrain: 'hatch.ElectricDrive', 'drivetrain/motor': `parts.${name}` };
  const { plumbing, parts } = await bayOf('Hatch', config, ['drivetrain/motor']);
  expect(joints(plumbing, parts[0], 40)).toBe(2);
});

it("leaves room in the hatch's bay for the turbo and its intake", async () => {
  const paths = ['drivetrain/engine/turbo', 'drivetrain/engine/turbo/intake'];
  const { parts, layout } = await bayOf('Hatch', { [paths[0]]: 'parts.HybridTurbo' }, paths);
  for (const part of parts) expect(crossings(part, treeOf(layout, ''))).toEqual([]);
});

const GEARBOXES = garage.parts.filter(({ fits, tags }) => fits.includes('gearbox') && tags.includes('longitudinal'));

it.each(GEARBOXES.map(({ identity }) => identity))('joins %s to the shaft behind it', async (gearbox) => {
  for (const vehicle of ['Coupe', 'Pickup']) {
    const { parts } = await bayOf(vehicle, { engine: 'parts.V8', gearbox }, ['gearbox', 'suspension']);
    parts[0].geometry.computeBoundingBox();
    const { min } = parts[0].geometry.boundingBox;
    const end = new Vector3(0, vehicle === 'Coupe' ? 0.33 : 0.7, min.z);
    expect(parts[1].closestPointToPoint(end).distance, vehicle).toBeLessThan(0.002);
  }
});

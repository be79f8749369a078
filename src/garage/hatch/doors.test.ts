import { DoubleSide, Ray, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { treeOf } from '../fixtures/contacts.ts';
import { drawn } from '../fixtures/drawn.ts';
import { loaded } from '../fixtures/loaded.ts';

/** Rays at the part of the left door where the ready-made liveries put their numbers. */
const RAYS = [0.5, 0.575, 0.65, 0.75].flatMap((y) =>
  [0.2, 0.3, 0.4, 0.5, 0.6].map((z) => new Ray(new Vector3(2, y, z), new Vector3(-1, 0, 0))),
);
const takesLivery = ({ material }) => ['paint', 'stripe', 'accent'].includes(material.name);

it.each([
  ['RoadDoor', 'model'],
  ['RoadDoor', 'fineModel'],
  ['CompetitionDoor', 'model'],
  ['CompetitionDoor', 'fineModel'],
])("does not hide a livery's number on the %s's %s", async (door, level) => {
  const car = loaded('vehicles.Hatch', { door_l: `hatch.${door}` });
  const layout = await drawn(car.snapshot, ['', 'door_l'], level);
  const depths = (tree) => RAYS.map((ray) => tree.raycastFirst(ray, DoubleSide)?.distance.toFixed(4));
  const outermost = depths(treeOf(layout, 'door_l'));
  expect(outermost).not.toContain(undefined);
  expect(depths(treeOf(layout, 'door_l', takesLivery))).toEqual(outermost);
});

it.each(['model', 'fineModel'])('shows the number panel in the contrast paint, in the %s', async (level) => {
  const car = loaded('vehicles.Hatch', { door_l: 'hatch.CompetitionDoor' });
  const layout = await drawn(car.snapshot, ['', 'door_l'], level);
  const contrast = treeOf(layout, 'door_l', ({ material }) => material.name === 'accent');
  expect(RAYS.some((ray) => contrast?.raycastFirst(ray, DoubleSide))).toBe(true);
});

import fc from 'fast-check';
import { Mesh, Raycaster, TorusKnotGeometry, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { speedUpRaycasts } from './raycast.ts';

it("a quick ray cast finds what three.js's own does, on a moved and mirrored mesh", () => {
  const [plain, quick] = [new Mesh(new TorusKnotGeometry()), new Mesh(new TorusKnotGeometry())];
  for (const mesh of [plain, quick]) {
    mesh.position.set(0.2, -0.1, 0.3);
    mesh.scale.set(-1, 1.2, 0.8);
    mesh.updateMatrixWorld();
  }
  speedUpRaycasts(quick);
  expect(quick.raycast).not.toBe(plain.raycast);

  const share = fc.noBias(fc.integer({ min: -1000, max: 1000 })).map((steps) => steps / 1000);
  const point = fc.tuple(share, share, share).map((values) => new Vector3(...values));
  const found = fc.sample(fc.tuple(point, point), { seed: 1, numRuns: 200 }).map(([from, to]) => {
    const raycaster = new Raycaster(from.setLength(5), to.sub(from).normalize());
    const hitsOn = (mesh) => raycaster.intersectObject(mesh).map(({ faceIndex, distance }) => [faceIndex, distance]);
    expect(hitsOn(quick)).toEqual(hitsOn(plain));
    return hitsOn(plain).length;
  });
  expect(found.filter(Boolean).length).toBeGreaterThan(100);
  expect(quick.geometry.drawRange).toEqual(plain.geometry.drawRange);
});

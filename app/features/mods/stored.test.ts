import { expect, test } from 'vitest';
import { Snapshot } from '../../../src/assembly/snapshot.ts';
import { exportConfig } from '../../../src/beamng/export.ts';
import { barrow } from '../../../src/beamng/fixtures/barrow.ts';
import { listMod } from '../../../src/beamng/folders.ts';
import { readMod } from '../../../src/beamng/read.ts';
import { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { parseCatalog } from '../../../src/catalog/catalog.ts';
import { picked } from '../../../src/catalog/files/bundle.ts';
import { zip } from '../../../src/catalog/fixtures/files.ts';
import { dropsIn } from './stored.ts';

// These are in people's browsers and links as the first release wrote them. They may never change.
const STORED_FILES = { '1/mine.pc': '{"format": 2, "note": "kept"}', '0/barrow.zip': zip(barrow()) };
const BUILD = {
  catalog: 'beamng/barrow',
  vehicle: 'barrow',
  config: { 'barrow_tub/load': 'load_bricks' },
  vars: { track: 0.2, __pc: 'p363ly' },
  paints: { paint1: { colour: '#ff0000', finish: 'matte' } },
  carried: {},
};

test('a mod and a build of the first release still open, and the build finds the .pc that it came from', async () => {
  const drops = dropsIn(new Map(Object.entries(STORED_FILES).map(([path, content]) => [path, new Blob([content])])));
  const vehicle = new ModVehicle(
    await readMod(await listMod(drops.map((drop) => drop.map((file) => picked(...file))))),
  );
  const catalog = parseCatalog(vehicle.source);
  expect(catalog.id).toBe(BUILD.catalog);
  expect(exportConfig(vehicle, new Snapshot(catalog, BUILD))).toMatchObject({
    note: 'kept',
    parts: { load: 'load_bricks' },
    vars: { $track: 0.2 },
    paints: { 0: { baseColor: [1, 0, 0, 1.2], clearcoat: 0 } },
  });
});

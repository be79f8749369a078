import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { stockBuild, type Build } from '../../../src/assembly/build.ts';
import { isNewBuild } from '../../../src/assembly/defaults.ts';
import type { Catalog } from '../../../src/catalog/catalog.ts';
import type { Part, Preset } from '../../../src/catalog/schema.ts';

export function presetBuild(catalog: Catalog, vehicle: Part, { config = {}, vars = {}, paints = {} }: Preset): Build {
  const entries = Object.entries(config).map(([path, part]) => [path, part && (catalog.find(part)?.guid ?? part)]);
  return { ...stockBuild(catalog.id, vehicle.guid), config: Object.fromEntries(entries), vars, paints };
}

/** Tells whether a build is the stock one or a preset, and so holds none of the user's work. */
export function isReadyMade(build: Build, catalog: Catalog): boolean {
  const vehicle = catalog.find(build.vehicle);
  return (
    isNewBuild(catalog.index, build) ||
    Boolean(vehicle?.presets?.some((preset) => sameBuild(presetBuild(catalog, vehicle, preset), build)))
  );
}

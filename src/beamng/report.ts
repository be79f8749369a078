/** A mod's problems, in the shape that `coachwork check` prints. */
import { parseCatalog } from '../catalog/catalog.ts';
import { reportOf, type Report } from '../checks/report.ts';
import { Assets } from './assets.ts';
import { checkVehicle } from './check.ts';
import type { ModFile } from './folders.ts';
import { distinct, missingOnce, ModError, type ModProblem } from './problems.ts';
import { readMod, type Folder } from './read.ts';
import { ModVehicle, vehicleFolders } from './vehicle.ts';

const MOST_MISSING = 1000;

async function problemsIn(
  folder: string | undefined,
  folders: Folder[],
  files: readonly ModFile[],
): Promise<ModProblem[]> {
  try {
    const vehicle = new ModVehicle(folders, folder);
    const assets = new Assets(
      files,
      vehicle.folders.map(({ name }) => name),
    );
    return [...checkVehicle(vehicle, parseCatalog(vehicle.source), await assets.meshNames()), ...assets.problems];
  } catch (error) {
    if (!(error instanceof ModError)) throw error;
    // Parts for a vehicle of the game are a whole mod, of which only the files can be judged.
    const isAddOn = folders.some(({ parts }) => parts.length > 0) && vehicleFolders(folders).length === 0;
    return [{ severity: isAddOn ? 'missing' : 'error', kind: 'missing-part', message: error.message, file: '' }];
  }
}

/** Checks every vehicle among the files. */
export async function checkMod(name: string, files: readonly ModFile[]): Promise<Report & { missing: number }> {
  const folders = await readMod(files);
  const vehicles = vehicleFolders(folders).map((folder) => folder.name);
  const found = [folders.flatMap(({ problems }) => problems)];
  for (const folder of vehicles.length > 0 ? vehicles : [undefined])
    found.push(await problemsIn(folder, folders, files));
  const problems = missingOnce(distinct(found.flat())).map((problem) => ({
    ...problem,
    place: problem.line ? `line ${problem.line}${problem.column ? `, column ${problem.column}` : ''}` : '',
  }));
  const missing = problems.filter(({ severity }) => severity === 'missing');
  const report = reportOf('mod', name, problems);
  return { ...report, missing: missing.length, problems: [...report.problems, ...missing.slice(0, MOST_MISSING)] };
}

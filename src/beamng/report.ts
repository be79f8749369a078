/** Reports a mod's problems in the shape that `coachwork check` prints. */
import { parseCatalog } from '../catalog/catalog.ts';
import { reportOf, type Report } from '../checks/report.ts';
import { Assets } from './assets.ts';
import { checkParts, checkVehicle } from './check.ts';
import { configProblems, configsIn } from './config-packs.ts';
import { COMMON, type ModFile } from './folders.ts';
import { pictureProblems } from './pictures.ts';
import { distinct, missingOnce, ModError, type ModProblem } from './problems.ts';
import { readMod, type Folder } from './read.ts';
import { catalogIndexOf, ModVehicle, partsOf, vehicleFolders } from './vehicle.ts';

const MOST_MISSING = 1000;

async function vehicleProblems(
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
    return [{ severity: 'error', kind: 'missing-part', message: error.message, file: '' }];
  }
}

/**
 * A mod may contain only parts for one of the game's vehicles. They cannot be fitted here, so only their text is
 * checked.
 */
async function addOnProblems(folder: Folder, folders: Folder[], files: readonly ModFile[]): Promise<ModProblem[]> {
  const message = `The parts in "${folder.name}" are for a vehicle that is not in the mod, so they are checked without being fitted`;
  const problems: ModProblem[] = [{ severity: 'missing', kind: 'missing-part', message, file: '' }];
  const own = partsOf(folder.parts, problems);
  const common = partsOf(folders.find(({ name }) => name === COMMON)?.parts ?? [], []);
  const index = catalogIndexOf(new Map([...common, ...own]).values(), { format: 1, id: folder.name });
  const assets = new Assets(files, [...new Set([folder.name, COMMON])]);
  return [...problems, ...checkParts(own.values(), index, await assets.meshNames()), ...assets.problems];
}

/** Checks every vehicle and every add-on among the files. */
export async function checkMod(name: string, files: readonly ModFile[]): Promise<Report> {
  const folders = await readMod(files);
  const vehicles = vehicleFolders(folders).map((folder) => folder.name);
  const found = [folders.flatMap(({ problems }) => problems)];
  const isTakenUp = ({ name: own, isLoose }: Folder) =>
    vehicles.includes(own) || (vehicles.length > 0 && (isLoose || own === COMMON));
  const addOns = folders.filter((folder) => folder.parts.length > 0 && !isTakenUp(folder));
  const packs = folders.filter((folder) => configsIn(folder).length > 0 && !isTakenUp(folder));
  found.push(packs.flatMap(configProblems), await pictureProblems(files));
  for (const folder of vehicles.length + addOns.length + packs.length > 0 ? vehicles : [undefined])
    found.push(await vehicleProblems(folder, folders, files));
  for (const folder of addOns) found.push(await addOnProblems(folder, folders, files));
  const problems = missingOnce(distinct(found.flat())).map((problem) => ({
    ...problem,
    place: problem.line ? `line ${problem.line}${problem.column ? `, column ${problem.column}` : ''}` : '',
  }));
  const missing = problems.filter(({ severity }) => severity === 'missing');
  const report = reportOf('mod', name, problems);
  return { ...report, missing: missing.length, problems: [...report.problems, ...missing.slice(0, MOST_MISSING)] };
}

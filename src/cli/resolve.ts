import { Command, Option } from 'commander';
import { stockBuild, type Build } from '../assembly/build.ts';
import { slotPathOf } from '../assembly/merge.ts';
import { Snapshot } from '../assembly/snapshot.ts';
import { entriesIn, modelIn, type Config } from '../beamng/configs.ts';
import { ModError, placeOf } from '../beamng/problems.ts';
import { readConfigFile, readMod, type DataFile } from '../beamng/read.ts';
import { resolutionOf } from '../beamng/resolution.ts';
import { slotNameOf } from '../beamng/slots.ts';
import { ModVehicle, vehicleFolders } from '../beamng/vehicle.ts';
import { exportFile } from '../beamng/write-config.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { contentsOf } from '../catalog/contents.ts';
import type { Bundle } from '../catalog/files/bundle.ts';
import { textOf } from '../catalog/files/text.ts';
import { stemOf } from '../catalog/files/paths.ts';
import { Assembly } from '../assembly/assembly.ts';
import { readBuildFile, refuseLargeFile } from '../sharing/build-file.ts';
import { openContents } from './catalog-reader.ts';
import { printable } from './check.ts';
import { bundleAt, fileAt } from './files.ts';
import { isMod, modFilesAt } from './mods.ts';

interface Options {
  vehicle?: string;
  config?: string;
  add?: string[];
  json?: boolean;
  pc?: boolean;
}

interface Resolved {
  mainPartName: string;
  slots: Record<string, { part: string; decisionMethod?: string }>;
}

type Warn = (line: string) => void;

function configIn(file: DataFile, vehicle: ModVehicle): [Config, Build] {
  try {
    return vehicle.open(file);
  } catch (error) {
    throw error instanceof ModError ? new ModError(`${file.path}: ${error.message}.`) : error;
  }
}

function configNamed(name: string, { configs, model }: ModVehicle): [Config, Build] {
  const found = [...configs].find(([config]) => [name, stemOf(name)].includes(config.name) && !/[\\/]/.test(name));
  const names = [...configs.keys()].map((config) => config.name).join(', ') || 'none';
  if (!found) throw new Error(`There is no file ${name}. The configurations of ${model} are: ${names}.`);
  return found;
}

/**
 * Warns of a configuration that seems meant for another vehicle. The game accepts any JSON and ignores unknown keys.
 */
function warningAbout({ body }: Config, { model, parts }: ModVehicle): string | undefined {
  if (typeof body.model === 'string' && body.model.toLowerCase() !== model.toLowerCase())
    return `It is for "${body.model}", and this is "${model}"`;
  const slots = new Set([...parts.values()].flatMap((part) => [...part.slots.keys()]));
  const namesSlot = entriesIn(body.parts).some(([key]) => key.startsWith('/') || slots.has(slotNameOf(key)));
  return namesSlot || body.partsTree || body.vars ? undefined : `It names no slot of "${model}"`;
}

async function openMod(path: string, bundle: Bundle, given: Options, warn: Warn) {
  const options = { ...given, config: given.config ?? (/\.pc$/i.test(path) ? path : undefined) };
  const onDisk = options.config && (await fileAt(options.config));
  const file = onDisk ? await readConfigFile(onDisk) : undefined;
  const folders = await readMod(await modFilesAt(path, bundle, options.add));
  const names = vehicleFolders(folders).map(({ name }) => name);
  const wanted = options.vehicle ?? names.find((name) => name === (file && modelIn(file.value)));
  const vehicle = new ModVehicle(folders, wanted);
  if (!wanted && names.length > 1) warn(`This is ${vehicle.folder}. Choose with --vehicle among: ${names.join(', ')}.`);
  for (const problem of vehicle.problems) warn(`${placeOf(problem)}: ${problem.severity}: ${problem.message}`);

  const { id, index, vehicles } = parseCatalog(vehicle.source);
  const [source, build] = file ? configIn(file, vehicle) : options.config ? configNamed(options.config, vehicle) : [];
  const warning = file && source && warningAbout(source, vehicle);
  if (warning) warn(`${options.config}: warning: ${warning}`);
  return { vehicle, source, snapshot: new Snapshot({ index }, build ?? stockBuild(id, vehicles[0]?.guid ?? '')) };
}

async function resolveCatalog(path: string, given: Bundle, entry: string | undefined, options: Options, warn: Warn) {
  if (options.add) throw new Error('--add lays a mod on a mod, and this is a catalog.');
  const catalog = await openContents(path, await contentsOf(given, 'model', entry));
  const car = new Assembly(catalog, options.vehicle ?? catalog.vehicles[0] ?? 'main');
  if (options.config) {
    const file = await fileAt(options.config);
    if (!file) throw new Error(`There is no file ${options.config}.`);
    refuseLargeFile(file.size, options.config);
    const build = readBuildFile(await textOf(await file.read()), options.config);
    const own = catalog.find(build.vehicle);
    if (options.vehicle && own && own !== car.snapshot.vehicle)
      throw new Error(`${options.config} is a build of ${own.identity}, not of ${options.vehicle}.`);
    for (const { label, reason } of car.load(build)) warn(`${label}: ${reason}`);
  }
  const { vehicle, reports, settings, findings } = car.snapshot;
  const slots = reports
    .slice(1)
    .map(({ path, part, decisionMethod }) => [slotPathOf(path), { part: part ?? '', decisionMethod }] as const);
  const variables = Object.fromEntries([...settings].map(([name, { value }]) => [name, value]));
  return { mainPartName: vehicle.identity, slots: Object.fromEntries(slots), variables, findings };
}

export async function resolvePath(path: string, options: Options, warn: Warn): Promise<Resolved> {
  const { bundle, entry } = await bundleAt(path);
  if (!isMod(bundle, entry)) return resolveCatalog(path, bundle, entry, options, warn);
  const { vehicle, snapshot, source } = await openMod(path, bundle, options, warn);
  return resolutionOf(vehicle, snapshot, source);
}

/** Returns the file that Export .pc gives for a mod's configuration. */
export async function exportPath(path: string, options: Options, warn: Warn): Promise<Blob> {
  const { bundle, entry } = await bundleAt(path);
  if (!isMod(bundle, entry)) throw new Error('--pc writes a configuration of a mod, and this is a catalog.');
  const { vehicle, snapshot, source } = await openMod(path, bundle, options, warn);
  return exportFile(vehicle, snapshot, source);
}

function treeOf({ mainPartName, slots }: Resolved): string[] {
  const lines = Object.entries(slots).map(([path, { part, decisionMethod }]) => {
    const names = path.split('/').slice(1, -1);
    return `${'  '.repeat(names.length)}${names.at(-1)}: ${part || '(empty)'}${decisionMethod ? ` [${decisionMethod}]` : ''}`;
  });
  return [mainPartName, ...lines];
}

export function resolveCommand(): Command {
  return new Command('resolve')
    .description('print the part that fills each slot of a catalog or a mod')
    .argument('<path>', 'a folder, a zip, a catalog file or a .pc')
    .option('--vehicle <name>', "a mod's folder under vehicles/, or a catalog's part")
    .option(
      '--config <file>',
      "a .pc or the name of one in the mod, or a catalog's build file; without it, the defaults",
    )
    .option('--add <path>', 'an add-on mod to lay on top; may be repeated', (path, earlier: string[] = []) => [
      ...earlier,
      path,
    ])
    .option('--json', "print JSON, with a mod's merge order, variables, nodes and counts")
    .addOption(new Option('--pc', "print a mod's configuration as Export .pc writes it").conflicts('json'))
    .action(async (path: string, options: Options) => {
      const warn = (line: string) => console.error(printable(line));
      if (options.pc) {
        const file = await exportPath(path, options, warn);
        return void process.stdout.write(new Uint8Array(await file.arrayBuffer()));
      }
      const resolved = await resolvePath(path, options, warn);
      console.log(options.json ? JSON.stringify(resolved, null, 2) : treeOf(resolved).map(printable).join('\n'));
    });
}

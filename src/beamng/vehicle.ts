/** Converts one vehicle of a mod, with `common` and any add-ons, to a catalog. */
import type { Build } from '../assembly/build.ts';
import { CatalogIndex } from '../catalog/catalog.ts';
import { fileNameOf, folderOf, stemOf } from '../catalog/files/paths.ts';
import { cached, indexBy } from '../catalog/indexes.ts';
import { LIMITS } from '../catalog/limits.ts';
import type { CatalogJson, Json, JsonObject, PaintChannel, PartJson, Preset } from '../catalog/schema.ts';
import { configsIn, describeConfigs } from './config-packs.ts';
import { bodyOf, buildOf, modelIn, paintsIn, SOURCE_VARIABLE, type Config } from './configs.ts';
import { parseCsv } from './csv.ts';
import { COMMON } from './folders.ts';
import { defaultPaints, namedPaints, summaryOf } from './info.ts';
import { PAINT_CHANNELS, toPaint } from './paints.ts';
import { ModPart } from './part.ts';
import { ModError, placeOf, type ModProblem } from './problems.ts';
import type { DataFile, Folder, PartEntry } from './read.ts';
import { isName, wordsIn } from './slots.ts';
import { textIn } from './tables.ts';

const isMain = ({ listing }: PartEntry) => listing.fits.includes('main');

/** Lists the folders that hold a vehicle, the one with the most files first. */
export function vehicleFolders(folders: readonly Folder[]): Folder[] {
  const vehicles = folders.filter(({ name, parts }) => name !== COMMON && parts.some(isMain));
  return vehicles.sort((a, b) => b.listing.length - a.listing.length);
}

function noVehicle(folders: readonly Folder[], wanted: string | undefined): ModError {
  const vehicles = vehicleFolders(folders).map(({ name }) => name);
  if (vehicles.length > 0) return new ModError(`The mod has no vehicle "${wanted}". It has: ${vehicles.join(', ')}.`);
  const problems = folders.flatMap((folder) => folder.problems).filter(({ severity }) => severity === 'error');
  const addOns = folders.filter(({ parts }) => parts.length > 0).map(({ name }) => `"${name}"`);
  const [broken] = problems;
  const packs = folders.flatMap((folder) => (configsIn(folder).length > 0 ? describeConfigs(folder) : []));
  if (!broken && addOns.length === 0 && packs.length > 0) return new ModError(`${packs.join('. ')}.`);
  const cause = broken
    ? `It may be in a file that could not be read. ${placeOf(broken)}: ${broken.message}`
    : addOns.length > 0
      ? `These are add-on parts for ${addOns.join(', ')}: open them together with that vehicle's own files`
      : 'A mod has .jbeam files, usually in vehicles/<name>/';
  return new ModError(`No part has the slotType "main", so there is no vehicle to open. ${cause}.`, problems);
}

/** If parts share a name, an add-on's wins, then the one whose file has more parts, then the first. */
export function partsOf(entries: readonly PartEntry[], problems: ModProblem[]): Map<string, ModPart> {
  const parts = new Map<string, ModPart>();
  for (const entry of entries) {
    const part = new ModPart(entry);
    const rival = parts.get(part.name);
    const wins =
      !rival ||
      entry.layer > rival.entry.layer ||
      (entry.layer === rival.entry.layer && entry.among > rival.entry.among);
    if (wins) parts.set(part.name, part);
    if (!rival) continue;
    const [used, unused] = wins ? [part, rival] : [rival, part];
    const message = `The part "${part.name}" is also in ${placeOf(used.positionOf())}, and that one is used`;
    problems.push({ severity: 'warning', kind: 'duplicate', message, ...unused.positionOf() });
  }
  return parts;
}

/** Builds an unvalidated catalog index, which is enough to find parts and check their types. */
export function catalogIndexOf(parts: Iterable<ModPart>, head: Omit<CatalogJson, 'parts'>): CatalogIndex {
  const listings = Array.from(parts, ({ entry }) => entry.listing);
  return new CatalogIndex(
    head,
    listings.map((part) => ({ ...part, guid: part.identity, name: part.identity })),
  );
}

export class ModVehicle {
  /** The name of the vehicle's folder in the mod. */
  readonly folder: string;
  /** The vehicle's name in the game. */
  readonly model: string;
  /** The folders in search order. */
  readonly folders: readonly Folder[];
  readonly info: JsonObject;
  readonly parts: ReadonlyMap<string, ModPart>;
  /** The configurations that can be opened, with their builds. */
  readonly configs = new Map<Config, Build>();
  /** The problems in the vehicle's files that do not depend on the build. */
  readonly problems: ModProblem[];
  readonly source: CatalogJson;
  readonly #index: CatalogIndex;
  /** The files by their lower-case path in the folder. A picture's key has no extension. */
  readonly #dataFiles: Map<string, DataFile[]>;
  readonly #pictures: Map<string, string[]>;
  /** The names that a .pc may have as its `model`, in lower case. It is absent if the files do not tell. */
  readonly #models: Set<string> | undefined;
  readonly #csvs = new Map<string, Json[][] | undefined>();

  /** Throws a `ModError` if there is no such vehicle. */
  constructor(all: readonly Folder[], wanted?: string) {
    const vehicles = vehicleFolders(all);
    const own = vehicles.find(({ name }) => wanted === undefined || name.toLowerCase() === wanted.toLowerCase());
    if (!own) throw noVehicle(all, wanted);
    // Files that are outside `vehicles/` and hold no vehicle are treated as add-ons for this one.
    const addOns = all.filter((folder) => folder.isLoose && folder.name !== COMMON && !vehicles.includes(folder));
    const common = all.filter(({ name }) => name === COMMON);
    this.folder = own.name;
    this.folders = [...addOns.toReversed(), own, ...common];
    this.problems = this.folders.flatMap(({ problems }) => problems);
    const nearer = partsOf(
      [own, ...addOns].flatMap(({ parts }) => parts),
      this.problems,
    );
    const shared = partsOf(
      common.flatMap(({ parts }) => parts),
      this.problems,
    );
    this.parts = new Map([...nearer, ...[...shared].filter(([name]) => !nearer.has(name))]);
    const near = [...addOns.toReversed(), own];
    this.#dataFiles = indexBy(
      near.flatMap(({ data }) => data),
      ({ inner }) => [inner.toLowerCase()],
    );
    const stemsOf = (inner: string) => /^(.+)\.(?:png|jpe?g)$/.exec(inner.toLowerCase())?.slice(1) ?? [];
    this.#pictures = indexBy(near.flatMap(({ listing }) => listing).filter(isName), stemsOf);
    this.info = this.#data('info.json')?.value ?? {};
    // The game ignores `model` in the vehicle's own folder, so a renamed copy still has the old name in its files.
    const named = own.data.map(({ value }) => modelIn(value)).filter(isName);
    this.model = (own.isLoose && named[0]) || own.name;
    const isUnnamed = own.isLoose && named.length === 0;
    this.#models = isUnnamed ? undefined : new Set([own.name, ...named].map((name) => name.toLowerCase()));

    const listings = [...this.parts.values()].map(({ entry }) => entry.listing);
    // A mod's paint may be satin, which needs format 2.
    const head = { format: 2, id: `beamng/${this.model}`.slice(0, LIMITS.nameLength), name: this.name } as const;
    this.#index = catalogIndexOf(this.parts.values(), head);
    const isAnothers = ({ value }: DataFile) =>
      vehicles.some((other) => other !== own && other.name === modelIn(value));
    const files = [...own.data, ...addOns.flatMap(({ data }) => data).filter((file) => !isAnothers(file))];
    for (const file of files) if (/\.pc$/i.test(file.inner)) this.#addConfig(file);
    const roots = new Set([...this.configs.values()].map(({ vehicle }) => vehicle));
    const isRoot = (part: PartJson) => part.fits.includes('main') || roots.has(part.identity);
    this.source = { ...head, parts: listings.map((part) => (isRoot(part) ? this.#asRoot(part) : part)) };
  }

  get name(): string {
    const script = this.folders.flatMap(({ texts }) => texts).find(({ path }) => path.toLowerCase() === 'name.cs');
    const name = wordsIn(this.info.Name) ?? /"([^"]{1,200})"/.exec(script?.text ?? '')?.[1] ?? this.model;
    return [wordsIn(this.info.Brand), name].filter(Boolean).join(' ');
  }

  /** The build of the configuration that `info.json` names, if the mod has it. */
  get defaultBuild(): Build | undefined {
    const name = textIn(this.info.default_pc) ?? 'default';
    return [...this.configs].find(([config]) => config.name === name)?.[1];
  }

  /** Returns the configuration that a build was opened from. */
  sourceOf({ vars }: Build): Config | undefined {
    return [...this.configs.keys()].find(({ id }) => id === vars[SOURCE_VARIABLE]);
  }

  /** Reads a .pc for this vehicle, from its own files or from elsewhere. Throws a `ModError`. */
  open({ path, inner, fingerprint, encoding, value }: DataFile): [Config, Build] {
    const body = bodyOf(value, (link) => this.#linked(link)?.value);
    const model = textIn(body.model);
    if (model && !body.mainPartName && !this.#answersTo(model))
      throw new ModError(`It is for "${model.slice(0, 200)}", and this is "${this.model}"`);
    const info = this.#data(`${folderOf(inner)}info_${stemOf(inner)}.json`)?.value ?? {};
    const own = paintsIn(body);
    const paints = own.length > 0 ? own : defaultPaints(info, namedPaints(this.info));
    const config = { id: fingerprint, name: stemOf(inner), file: path, written: value, encoding, body, info, paints };
    return [config, buildOf(config, this.#index)];
  }

  /** Returns a CSV file with its header, given its path in the game or in the folder. */
  readonly csv = (path: string): Json[][] | undefined =>
    cached(this.#csvs, `/${path}`.toLowerCase(), (wanted) => {
      const file = this.folders
        .flatMap(({ texts }) => texts)
        .find((text) => wanted.endsWith(`/${text.path.toLowerCase()}`));
      return file && parseCsv(file.text);
    });

  #answersTo(model: string): boolean {
    return this.#models?.has(model.toLowerCase()) ?? true;
  }

  #data(inner: string): DataFile | undefined {
    return this.#dataFiles.get(inner.toLowerCase())?.[0];
  }

  /** Finds a .pc by its path in the game. Files in another vehicle's folder are ignored. */
  #linked(link: string): DataFile | undefined {
    const [, folder, inner] = /(?:^|\/)vehicles\/([^/]+)\/(.+)$/i.exec(link) ?? [];
    if (!folder || !inner) return this.#data(fileNameOf(link));
    const isOwn = [this.folder, this.model].some((name) => name.toLowerCase() === folder.toLowerCase());
    return isOwn ? this.#data(inner) : undefined;
  }

  #addConfig(file: DataFile): void {
    try {
      this.configs.set(...this.open(file));
    } catch (error) {
      if (!(error instanceof ModError)) throw error;
      this.problems.push({ severity: 'warning', kind: 'file', message: error.message, file: file.path });
    }
  }

  #picture(stem: string): string | undefined {
    return this.#pictures.get(stem.toLowerCase())?.[0];
  }

  #asRoot(part: PartJson): PartJson {
    const named = namedPaints(this.info);
    const defaults = defaultPaints(this.info, named);
    // If the info file names no paints, offer those that the configurations use.
    const worn = [...this.configs.keys()].flatMap(({ paints: [paint] }) =>
      paint ? [[toPaint(paint).colour.toUpperCase(), paint] as const] : [],
    );
    const swatches = [...(named.size > 0 ? named : new Map(worn))]
      .slice(0, LIMITS.listLength)
      .map(([name, paint]) => ({ name: wordsIn(name) ?? '', ...toPaint(paint) }));
    const paints = PAINT_CHANNELS.map((name, at): PaintChannel => {
      const paint = defaults[at] ?? (at === 0 ? {} : undefined);
      const stock = paint ? { default: toPaint(paint) } : { follows: PAINT_CHANNELS[0] };
      return { name, label: `Paint ${at + 1}`, materials: [name], swatches, ...stock };
    });
    const taken = new Set<string>();
    const presets = [...this.configs]
      .filter(([, build]) => build.vehicle === part.identity)
      .slice(0, LIMITS.listLength)
      .map(([{ name, info, id }, { config, vars, paints: coats }]): Preset => {
        const title =
          [wordsIn(info.Configuration), name].find((words) => words && !taken.has(words)) ?? `${name} (${id})`;
        taken.add(title);
        return { name: title, summary: summaryOf(info), picture: this.#picture(name), config, vars, paints: coats };
      });
    const origin = { name: SOURCE_VARIABLE, type: 'text', maxLength: 20, default: '', hidden: true } as const;
    return {
      ...part,
      picture: this.#picture('default'),
      paints,
      presets,
      variables: [...(part.variables ?? []), origin],
    };
  }
}

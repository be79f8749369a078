/** Finds a vehicle's meshes and pictures. A file is unpacked when something in it is first needed. */
import { BundleError, megabytes } from '../catalog/files/bundle.ts';
import { decodeText } from '../catalog/files/text.ts';
import { cleanPath, extensionOf, fileNameOf } from '../catalog/files/paths.ts';
import { cached, indexBy } from '../catalog/indexes.ts';
import { Collada, type MeshData } from './collada.ts';
import type { ModFile } from './folders.ts';
import { MOD_LIMITS, refuseLarger } from './limits.ts';
import { PICTURE } from './pictures.ts';
import { ModError, type ModProblem } from './problems.ts';

const MOST_FAULTS = 20;
const bare = (path: string) => path.toLowerCase().replace(PICTURE, '');

/** The meshes that a mod has, or `undefined` if it has no mesh file. */
export type MeshNames = { has: (name: string) => boolean; unread?: string } | undefined;

export class Assets {
  /** The problems of the mesh files that have been opened. */
  readonly problems: ModProblem[] = [];
  /** The first mesh file that could not be read. It may hold any mesh that is missing. */
  unread: string | undefined;
  /** Both lists are in search order: folder by folder, with the upper layer first. */
  readonly #meshFiles: ModFile[];
  readonly #picturesByName: Map<string, ModFile[]>;
  readonly #names = new Map<ModFile, Promise<Set<string>>>();
  /** A file stays in memory only once a mesh of it is drawn, or while it is the last that was searched. */
  readonly #documents = new Map<ModFile, Promise<Collada | undefined>>();
  #latest: [ModFile, Collada] | undefined;

  /** Meshes come only from `folders`. A material may name the texture of any vehicle. */
  constructor(files: readonly ModFile[], folders: readonly string[]) {
    const own = folders.flatMap((name) =>
      files.filter(({ folder }) => folder === name).sort((a, b) => b.layer - a.layer),
    );
    const all = [...own, ...files.filter(({ folder }) => !folders.includes(folder))];
    this.#meshFiles = own.filter(({ path }) => extensionOf(path) === 'dae');
    this.#picturesByName = indexBy(all, ({ path }) => (PICTURE.test(path) ? [fileNameOf(bare(path))] : []));
  }

  get hasMeshFiles(): boolean {
    return this.#meshFiles.length > 0;
  }

  /** Finds the first mesh file that contains the name, without opening the later ones. */
  async fileWith(name: string): Promise<ModFile | undefined> {
    for (const file of this.#meshFiles) if ((await this.#namesIn(file)).has(name)) return file;
    return undefined;
  }

  async mesh(name: string): Promise<MeshData | undefined> {
    const file = await this.fileWith(name);
    return file && (await cached(this.#documents, file, () => this.#keep(file)))?.mesh(name);
  }

  /** Returns the names of all meshes. This opens every mesh file. */
  async meshNames(): Promise<MeshNames> {
    const names = new Set<string>();
    for (const file of this.#meshFiles) for (const name of await this.#namesIn(file)) names.add(name);
    return this.hasMeshFiles ? { has: (name) => names.has(name), unread: this.unread } : undefined;
  }

  /**
   * Finds a picture by its path in the game, or else by its file name. A .dds and a .png of the same name are
   * interchangeable.
   */
  picture(written: string): ModFile | undefined {
    const wanted = bare(cleanPath(written) ?? written);
    const namesakes = this.#picturesByName.get(fileNameOf(wanted)) ?? [];
    const exact = namesakes.filter(({ folder, inner }) =>
      [`vehicles/${folder}/${inner}`, inner].map(bare).includes(wanted),
    );
    const found = exact.length > 0 ? exact : namesakes;
    return found.find(({ path }) => extensionOf(path) === extensionOf(written)) ?? found[0];
  }

  #namesIn(file: ModFile): Promise<Set<string>> {
    return cached(this.#names, file, async () => {
      const collada = await this.#open(file);
      // A piece of a string keeps all of it in memory, and a clone does not.
      const [names, faults] = structuredClone([
        collada?.names ?? [],
        [...(collada?.faults ?? [])].slice(0, MOST_FAULTS),
      ] as const);
      for (const [message, severity] of faults)
        this.problems.push({ severity, kind: 'file', message, file: file.path });
      return new Set(names);
    });
  }

  async #keep(file: ModFile): Promise<Collada | undefined> {
    const { allMeshBytes } = MOD_LIMITS;
    if ([...this.#documents.keys(), file].reduce((sum, { size }) => sum + size, 0) <= allMeshBytes)
      return this.#latest?.[0] === file ? this.#latest[1] : this.#open(file);
    const message = `It is not drawn, because the .dae files in use are over the limit of ${megabytes(allMeshBytes)}`;
    return void this.problems.push({ severity: 'error', kind: 'file', message, file: file.path });
  }

  async #open(file: ModFile): Promise<Collada | undefined> {
    this.#latest = undefined;
    try {
      refuseLarger(file.size, MOD_LIMITS.meshBytes);
      const collada = new Collada(decodeText(await file.read()));
      this.#latest = [file, collada];
      return collada;
    } catch (error) {
      const [cause = '', line] = (error instanceof Error ? error.message : '').split('\nLine: ');
      const isWorded = error instanceof BundleError || error instanceof ModError;
      this.unread ??= file.path;
      this.problems.push({
        severity: 'error',
        kind: 'file',
        message: isWorded ? cause : `It is not a readable COLLADA file: ${cause.slice(0, 200)}`,
        file: file.path,
        ...(line && { line: parseInt(line) + 1 }),
      });
      return undefined;
    }
  }
}

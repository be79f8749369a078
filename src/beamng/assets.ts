/** Finds a vehicle's meshes and pictures. A file is unpacked when something in it is first needed. */
import { BundleError } from '../catalog/files/bundle.ts';
import { decodeText } from '../catalog/files/text.ts';
import { cleanPath, extensionOf, fileNameOf } from '../catalog/files/paths.ts';
import { cached, indexBy } from '../catalog/indexes.ts';
import { Collada, type MeshData } from './collada.ts';
import type { ModFile } from './folders.ts';
import type { ModProblem } from './problems.ts';

const PICTURE = /\.(dds|png|jpe?g)$/i;
const bare = (path: string) => path.toLowerCase().replace(PICTURE, '');

export class Assets {
  /** The problems with mesh files that could not be read. */
  readonly problems: ModProblem[] = [];
  /** Both lists are in search order: folder by folder, with the upper layer first. */
  readonly #meshFiles: ModFile[];
  readonly #picturesByName: Map<string, ModFile[]>;
  readonly #documents = new Map<ModFile, Promise<Collada | undefined>>();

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
  async fileWith(name: string): Promise<Collada | undefined> {
    for (const file of this.#meshFiles) {
      const collada = await this.#document(file);
      if (collada?.has(name)) return collada;
    }
    return undefined;
  }

  async mesh(name: string): Promise<MeshData | undefined> {
    return (await this.fileWith(name))?.mesh(name);
  }

  /** Returns the names of all meshes. This opens every mesh file. */
  async meshNames(): Promise<{ has: (name: string) => boolean } | undefined> {
    const documents: (Collada | undefined)[] = [];
    for (const file of this.#meshFiles) documents.push(await this.#document(file));
    return this.hasMeshFiles ? { has: (name) => documents.some((collada) => collada?.has(name)) } : undefined;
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

  #document(file: ModFile): Promise<Collada | undefined> {
    return cached(this.#documents, file, () => this.#open(file));
  }

  async #open({ path, read }: ModFile): Promise<Collada | undefined> {
    try {
      return new Collada(decodeText(await read()));
    } catch (error) {
      const [cause = '', line] = (error instanceof Error ? error.message : '').split('\nLine: ');
      const message =
        error instanceof BundleError ? cause : `It is not a readable COLLADA file: ${cause.slice(0, 200)}`;
      this.problems.push({
        severity: 'error',
        kind: 'file',
        message,
        file: path,
        ...(line && { line: parseInt(line) + 1 }),
      });
      return undefined;
    }
  }
}

/** The meshes and pictures of a vehicle. A file is unpacked when something in it is first asked for. */
import { BundleError, decodeText } from '../catalog/files/bundle.ts';
import { cleanPath, extensionOf, fileNameOf } from '../catalog/files/paths.ts';
import { cached } from '../catalog/indexes.ts';
import { Collada, type MeshData } from './collada.ts';
import type { ModFile } from './folders.ts';
import type { ModProblem } from './problems.ts';

const PICTURE_TYPES = ['dds', 'png', 'jpg', 'jpeg'];

export class Assets {
  /** Of the mesh files that could not be read. */
  readonly problems: ModProblem[] = [];
  /** In the order in which they are searched: folder by folder, and the upper layer first. */
  readonly #files: ModFile[];
  readonly #documents = new Map<ModFile, Promise<Collada | undefined>>();

  constructor(files: readonly ModFile[], folders: readonly string[]) {
    const inFolder = (name: string) => files.filter(({ folder }) => folder === name).sort((a, b) => b.layer - a.layer);
    const others = files.filter(({ folder, path }) => !folders.includes(folder) && extensionOf(path) !== 'dae');
    this.#files = [...folders.flatMap(inFolder), ...others];
  }

  get hasMeshFiles(): boolean {
    return this.#files.some(({ path }) => extensionOf(path) === 'dae');
  }

  /** Searches the mesh files in turn, and opens none after the one that has the name. */
  async fileWith(name: string): Promise<Collada | undefined> {
    for (const file of this.#files) {
      const collada = /\.dae$/i.test(file.path)
        ? await cached(this.#documents, file, () => this.#open(file))
        : undefined;
      if (collada?.has(name)) return collada;
    }
    return undefined;
  }

  async mesh(name: string): Promise<MeshData | undefined> {
    return (await this.fileWith(name))?.mesh(name);
  }

  /** A test for the name of any mesh. It opens every mesh file. */
  async meshNames(): Promise<{ has: (name: string) => boolean } | undefined> {
    await this.fileWith('\0');
    const documents = await Promise.all(this.#documents.values());
    return this.hasMeshFiles ? { has: (name) => documents.some((collada) => collada?.has(name)) } : undefined;
  }

  /** By its path in the game, or else by its name alone. A .dds stands for the .png of its name, and the reverse. */
  picture(written: string): ModFile | undefined {
    const stem = (path: string) => path.toLowerCase().replace(/\.(dds|png|jpe?g)$/, '');
    const wanted = stem(cleanPath(written) ?? written);
    const pictures = this.#files.filter(({ path }) => PICTURE_TYPES.includes(extensionOf(path)));
    const exact = pictures.filter(({ folder, inner }) =>
      [`vehicles/${folder}/${inner}`, inner].some((path) => stem(path) === wanted),
    );
    const found =
      exact.length > 0 ? exact : pictures.filter(({ inner }) => fileNameOf(stem(inner)) === fileNameOf(wanted));
    return found.find(({ path }) => extensionOf(path) === extensionOf(written)) ?? found[0];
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

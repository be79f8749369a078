/** Paths inside a set of files: with "/" between folders, in Unicode's NFC, and never above the top. */

/** A path as Windows, macOS or a zip wrote it. `undefined` if it starts at a drive or climbs above the top. */
export function cleanPath(written: string): string | undefined {
  if (/^[a-z][\w+.-]*:/i.test(written) || written.includes('\0')) return undefined;
  const steps: string[] = [];
  for (const step of written.normalize('NFC').split(/[\\/]/)) {
    if (step === '..' && steps.pop() === undefined) return undefined;
    if (step !== '' && step !== '.' && step !== '..') steps.push(step);
  }
  return steps.join('/');
}

/** With its closing "/", or `''` at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** Exporters differ on whether they escape a space, and a file may have "%" in its name. */
export function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** Finds files as Windows and macOS do: by their exact path, or else in any case. */
export class PathIndex {
  readonly #exact = new Set<string>();
  readonly #folded = new Map<string, string>();

  constructor(paths: Iterable<string> = []) {
    for (const path of paths) this.add(path);
  }

  add(path: string): void {
    this.#exact.add(path);
    this.#folded.set(path.toLowerCase(), path);
  }

  /** The path that is stored for one that a file names. */
  find(written: string): string | undefined {
    for (const path of [cleanPath(written), cleanPath(unescaped(written))]) {
      const found = path && (this.#exact.has(path) ? path : this.#folded.get(path.toLowerCase()));
      if (found) return found;
    }
    return undefined;
  }

  /** Finds a buffer or texture that a model names. People move these beside the model, and pick them without their folders. */
  findBeside(model: string, uri: string): string | undefined {
    const folder = folderOf(model);
    if (/^https?:/i.test(uri)) return undefined;
    return this.find(folder + uri) ?? this.find(folder + fileNameOf(unescaped(uri).replaceAll('\\', '/')));
  }
}

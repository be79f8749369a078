/** Paths inside a set of files use "/" between folders, are in Unicode NFC, and never lead above the top level. */

/** Normalises a path from Windows, macOS or a zip. Returns `undefined` if it has a drive or leads outside. */
export function cleanPath(written: string): string | undefined {
  if (/^[a-z][\w+.-]*:/i.test(written) || written.includes('\0')) return undefined;
  const steps: string[] = [];
  for (const step of written.normalize('NFC').split(/[\\/]/)) {
    if (step === '..' && steps.pop() === undefined) return undefined;
    if (step !== '' && step !== '.' && step !== '..') steps.push(step);
  }
  return steps.join('/');
}

/** Returns a path's folder with its trailing "/", or `''` at the top level. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Returns the extension in lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** Decodes a URI if possible. Exporters differ on whether they escape spaces, and a file's name may contain "%". */
export function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** Finds files as Windows and macOS do: by exact path, or else ignoring case. */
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

  /** Returns the stored path that matches a path written in a file. */
  find(written: string): string | undefined {
    for (const path of [cleanPath(written), cleanPath(unescaped(written))]) {
      const found = path && (this.#exact.has(path) ? path : this.#folded.get(path.toLowerCase()));
      if (found) return found;
    }
    return undefined;
  }

  /**
   * Finds a buffer or texture that a model names. Users often move these next to the model, or pick them without their
   * folders.
   */
  findBeside(model: string, uri: string): string | undefined {
    const folder = folderOf(model);
    if (/^https?:/i.test(uri)) return undefined;
    return this.find(folder + uri) ?? this.find(folder + fileNameOf(unescaped(uri).replaceAll('\\', '/')));
  }
}

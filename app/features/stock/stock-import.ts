/** One import in the page: its worker, the user's choices and the latest preview. */
import { proxy, wrap, type Remote } from 'comlink';
import { createStore } from 'zustand';
import type { Bundle } from '../../../src/catalog/files/bundle.ts';
import { modelPath } from '../../../src/stock/design-models.ts';
import { SAVED_IMPORT_FILE } from '../../../src/stock/file-types.ts';
import type { Look } from '../../../src/stock/saved-import.ts';
import { isEmpty } from '../../../src/stock/summary.ts';
import type { LocalRef } from '../../session/source.ts';
import { brandPathFor, readColour } from '../brand/brand-input.ts';
import { freeId, listCatalogs, storeCatalog, writeFiles } from '../catalogs/catalog-store.ts';
import type { Preview, Request } from './preview.ts';
import type { Reader } from './reader.worker.ts';

export interface ImportState {
  request: Request;
  /** The stored catalogs that the import can update. */
  targets: { id: string; name: string }[];
  preview?: Preview;
  /** Present while the worker is busy. */
  progress?: { step: string; share?: number };
  /** Why the latest choices or files cannot be used. The preview is then that of earlier choices. */
  error?: string;
  isSaving?: boolean;
}

export class StockImport {
  readonly store = createStore<ImportState>(() => ({
    request: { choices: {} },
    targets: [],
    progress: { step: 'Reading' },
  }));
  readonly #bundle: Bundle;
  readonly #worker = new Worker(new URL('reader.worker.ts', import.meta.url), { type: 'module' });
  readonly #reader: Remote<Reader> = wrap<Reader>(this.#worker);
  readonly #running = new AbortController();
  readonly #models = new Map<string, Blob>();
  #logo: [path: string, file: Blob] | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(bundle: Bundle) {
    this.#bundle = bundle;
    const error = 'The reader of stock lists did not load. Check the connection, and drop the files again.';
    this.#worker.addEventListener('error', () => this.store.setState({ error, progress: undefined }), {
      signal: this.#running.signal,
    });
  }

  /** Reads the lists at these paths. `openId` is the id of the open catalog, which is the likeliest to be updated. */
  start(paths: readonly string[], openId: string | undefined): void {
    void this.#inTurn(async () => {
      const stored = await listCatalogs().catch(() => []);
      const catalogs = stored
        .filter(({ files }) => files.has(SAVED_IMPORT_FILE))
        .toSorted((a, b) => Number(b.id === openId) - Number(a.id === openId));
      this.store.setState({ targets: catalogs.map(({ id, name }) => ({ id, name })) });
      const lists = [...(await this.#bundle.readAll(paths))];
      const target = await this.#reader.open({ lists, pictures: this.#bundle.paths, catalogs }, this.#onProgress());
      this.change({ target });
    });
  }

  change(change: Partial<Request>): void {
    const request = { ...this.store.getState().request, ...change };
    this.store.setState({ request });
    void this.#inTurn(async () => {
      if (request !== this.store.getState().request) return;
      this.store.setState({ preview: await this.#reader.preview(request, this.#onProgress()), error: undefined });
    });
  }

  choose(choices: Request['choices']): void {
    this.change({ choices: { ...this.store.getState().request.choices, ...choices } });
  }

  chooseLook(look: Look): void {
    const { looks = [] } = this.store.getState().request.choices;
    this.choose({ looks: [...looks.filter(({ design }) => design !== look.design), look] });
  }

  chooseModel(design: string, file: File): void {
    void this.#inTurn(async () => {
      const model = await modelPath(file.name, file);
      this.#models.set(model, file);
      this.chooseLook({ design, model });
    });
  }

  chooseLogo(file: File): void {
    void this.#inTurn(async () => {
      const logo = await brandPathFor(file, 'picture');
      this.#logo = [logo, file];
      this.#chooseBrand({ logo });
    });
  }

  chooseAccent(typed: string): void {
    void this.#inTurn(async () => this.#chooseBrand({ accent: readColour(typed) }));
  }

  /** Stores the catalog, all or nothing. Gives `undefined` if that fails or is cancelled. */
  async save(): Promise<LocalRef | undefined> {
    this.store.setState({ isSaving: true });
    const ref = await this.#inTurn(async (): Promise<LocalRef> => {
      const { request } = this.store.getState();
      const { id: wanted, name, files, pictures, report } = await this.#reader.write(request, this.#onProgress());
      if (isEmpty(report)) throw new Error('No row holds a wheel or a tyre, so there is nothing to import.');
      for (const [path, dropped] of pictures) files.set(path, await this.#bundle.read(dropped));
      for (const { model = '' } of request.choices.looks ?? [])
        if (this.#models.has(model)) files.set(model, this.#models.get(model));
      if (this.#logo) files.set(...this.#logo);
      const id = request.target ?? (await freeId(wanted));
      this.#running.signal.throwIfAborted();
      if (request.target) await writeFiles(id, files, name);
      else await storeCatalog({ id, name, kind: 'catalog', files: files as Map<string, Blob> });
      return { kind: 'local', id, name };
    });
    this.store.setState({ isSaving: Boolean(ref) });
    return ref;
  }

  /** Stops the worker at once, wherever it is. */
  close(): void {
    this.#running.abort();
    this.#worker.terminate();
  }

  #chooseBrand(change: Request['choices']['brand']): void {
    this.choose({ brand: { ...this.store.getState().request.choices.brand, ...change } });
  }

  #onProgress() {
    // A message about progress may arrive after the result.
    return proxy((step: string, share: number) =>
      this.store.setState(({ progress }) => ({ progress: progress && { step, share: share || undefined } })),
    );
  }

  /** Runs jobs one after another, and shows the failure of any. */
  #inTurn<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    this.store.setState(({ progress = { step: 'Working' } }) => ({ progress }));
    const turn = this.#queue
      .then(job)
      .catch((error: Error) => void this.store.setState({ error: error.message }))
      .finally(() => this.#queue === turn && this.store.setState({ progress: undefined }));
    this.#queue = turn;
    return turn;
  }
}

/** What each page of the dialog is given. */
export interface PageProps {
  job: StockImport;
  preview: Preview;
}

/** The life of one configurator in another site's page. It is light: the engine and the screen load when they are needed. */
import { createStore } from 'zustand/vanilla';
import type { Assembly } from '../../../src/assembly/assembly.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { SITE_CATALOG } from '../../../src/site/files.ts';
import type { CameraPose, CameraView, ConfiguratorMethods, Emit, PictureOptions } from '../component/events.ts';
import type { GuestOptions } from '../component/options.ts';
import type { Home, OpenGuest } from './open.ts';

export interface ControllerState {
  options: GuestOptions;
  open?: OpenGuest;
  /** Why the catalog or the code did not load. */
  error?: Error;
  /** Whether the screen has come near the viewport, or a picture needs it. */
  isShown: boolean;
}

interface Attempt {
  /** Other options can be applied to the open session. A change of this needs a new one. */
  key: string;
  lifetime: AbortController;
  opening: Promise<OpenGuest>;
}

const keyOf = (...values: unknown[]) => JSON.stringify(values);
const buildKeyOf = ({ site, catalog, vehicle, build }: GuestOptions) => keyOf(site, catalog, vehicle, build);

export class Controller implements ConfiguratorMethods {
  readonly store = createStore<ControllerState>(() => ({ options: {}, isShown: false }));
  readonly #home: Home;
  readonly #emit: Emit;
  #isConnected = false;
  #isWanted = false;
  #attempt: Attempt | undefined;
  /** The visitor's build, from when the configurator was last taken out of the page. */
  #left: { key: string; build: Build } | undefined;

  constructor(home: Home, emit: Emit) {
    this.#home = home;
    this.#emit = emit;
  }

  get assembly(): Assembly | undefined {
    return this.store.getState().open?.session.assembly;
  }

  /** The files that the first picture is known to need, and that no script has asked for yet. */
  get firstFiles(): string[] {
    const { site, catalog = site ? '' : `${this.#home.site ?? '/'}${SITE_CATALOG}` } = this.#options;
    return [this.#home.lightingUrl, ...(!this.#attempt && catalog.endsWith('.json') ? [catalog] : [])];
  }

  get #options(): GuestOptions {
    return this.store.getState().options;
  }

  /** Options that change in the same task are applied together. */
  configure(changes: GuestOptions): void {
    this.store.setState({ options: { ...this.#options, ...changes } });
    this.#catchUpSoon();
  }

  connect(): void {
    this.#isConnected = true;
    this.#catchUpSoon();
  }

  /** Ends the session, and with it its WebGL context, workers and room. The build is kept for a later `connect`. */
  disconnect(): void {
    const build = this.assembly?.build;
    if (build) this.#left = { key: buildKeyOf(this.#options), build };
    this.#isConnected = this.#isWanted = false;
    this.#end();
    this.store.setState({ isShown: false });
  }

  /** Opens the catalog, and with `isShown` also starts the screen. */
  want(isShown: boolean): void {
    this.#isWanted = true;
    if (isShown) this.store.setState({ isShown });
    this.#catchUpSoon();
  }

  retry(): void {
    this.#end();
    this.#catchUpSoon();
  }

  fail(error: Error): void {
    this.store.setState({ error });
    this.#emit('error', { message: error.message, fatal: true });
  }

  readonly select = async (path: string | null) => (await this.whenOpen()).methods.select(path);

  readonly moveCamera = async (to: CameraView | CameraPose) => (await this.whenOpen()).methods.moveCamera(to);

  readonly takePicture = async (options?: PictureOptions) => (await this.whenOpen(true)).methods.takePicture(options);

  readonly exportGlb = async () => (await this.whenOpen()).methods.exportGlb();

  /** Resolves when the catalog is open and the options are applied. */
  async whenOpen(needsScreen = false): Promise<OpenGuest> {
    this.want(needsScreen);
    await Promise.resolve();
    return this.#catchUp();
  }

  #catchUpSoon(): void {
    // A failure has gone out as an event.
    queueMicrotask(() => this.#isConnected && this.#isWanted && this.#catchUp().catch(() => {}));
  }

  async #catchUp(): Promise<OpenGuest> {
    if (!this.#isConnected) throw new Error('The configurator is not in a page.');
    const key = keyOf(this.#options.site, this.#options.catalog);
    const attempt = this.#attempt?.key === key ? this.#attempt : this.#begin(key);
    try {
      const open = await attempt.opening;
      await open.follow(this.#options);
      attempt.lifetime.signal.throwIfAborted();
      return open;
    } catch (error) {
      if (attempt === this.#attempt) throw error;
      if (!this.#isWanted) throw new Error('The configurator was taken out of the page.');
      return this.#catchUp();
    }
  }

  #begin(key: string): Attempt {
    this.#end();
    const lifetime = new AbortController();
    const opening = this.#open(lifetime.signal);
    opening.catch((error: Error) => lifetime.signal.aborted || this.fail(error));
    return (this.#attempt = { key, lifetime, opening });
  }

  async #open(signal: AbortSignal): Promise<OpenGuest> {
    const { openGuest } = await import('./open.ts');
    signal.throwIfAborted();
    const emit: Emit = (type, detail) => !signal.aborted && this.#emit(type, detail);
    const leftBuild = () => (this.#left?.key === buildKeyOf(this.#options) ? this.#left.build : undefined);
    const open = await openGuest({ home: this.#home, options: () => this.#options, leftBuild, emit, signal });
    this.#left = undefined;
    this.store.setState({ open });
    open.announce();
    return open;
  }

  #end(): void {
    const attempt = this.#attempt;
    this.#attempt = undefined;
    this.store.setState({ open: undefined, error: undefined });
    attempt?.lifetime.abort();
  }
}

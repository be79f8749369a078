/** A frame's options. They start as the parameters of its URL, and the request `configure` changes them. */
import { preferencesOf } from '../../features/preferences/preferences.ts';
import type { Session } from '../../session/session.ts';
import { OptionFollower, type GivenOptions } from '../component/apply-options.ts';
import { OPTIONS } from '../component/options.ts';

/** The frame's URL with other options. */
function urlWith(options: GivenOptions): string {
  const url = new URL(location.pathname + location.search, location.href);
  for (const name of [...OPTIONS, 'local', 'name']) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(options)) {
    const text = Array.isArray(value) ? value.join(' ') || 'none' : value;
    if (typeof text === 'string') url.searchParams.set(name, text);
  }
  return url.href;
}

export class FrameOptions {
  readonly #follower: OptionFollower;
  #options: GivenOptions;

  constructor(session: Session) {
    const { theme } = preferencesOf(session).getState();
    const query = new URLSearchParams(location.search);
    this.#follower = new OptionFollower(session, () => theme);
    this.#options = Object.fromEntries(OPTIONS.map((name) => [name, query.get(name)]));
    // For a catalog that is stored in the browser, `vehicle` names one of its files.
    if (session.source.ref.kind === 'local') delete this.#options.vehicle;
  }

  apply(onError: (error: Error) => void): Promise<void> {
    return this.#follower.follow(this.#options, onError);
  }

  /** Throws if any option is wrong, and then changes none. */
  async change(changes: unknown): Promise<void> {
    if (typeof changes !== 'object' || changes === null) throw new Error('"configure" needs "options".');
    const unknown = Object.keys(changes).find((name) => !OPTIONS.some((option) => option === name));
    if (unknown) throw new Error(`There is no option "${unknown.slice(0, 200)}". There are ${OPTIONS.join(', ')}.`);
    const options: GivenOptions = { ...this.#options, ...changes };
    if ((options.catalog ?? null) !== (this.#options.catalog ?? null)) return this.#openCatalog(changes);
    this.#follower.check(options);
    this.#options = options;
    const errors: Error[] = [];
    await this.apply((error) => errors.push(error));
    if (errors[0]) throw errors[0];
  }

  /** Loads the frame again. The vehicle, the build and the room belong to the catalog that it leaves. */
  #openCatalog(changes: GivenOptions): void {
    if (changes.catalog && typeof changes.catalog !== 'string') throw new Error('"catalog" is a URL.');
    if (changes.build) throw new Error('Send the build once the other catalog is ready.');
    location.replace(urlWith({ ...this.#options, vehicle: null, build: null, room: null, ...changes }));
  }
}

/** Keeps a session in step with the options that the page around it sets. */
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { newBuild } from '../../../src/assembly/defaults.ts';
import { reportUnused } from '../../features/drafts/open-notices.ts';
import { presenceOf } from '../../features/live/presence.ts';
import { localeOf, preferencesOf, type Preferences } from '../../features/preferences/preferences.ts';
import type { Session } from '../../session/session.ts';
import { partsNamedIn } from '../../session/wanted-parts.ts';
import { localeIn } from '../../ui/format.ts';
import { unitsOfLocale } from '../../ui/units.ts';
import { panelsOf } from './panels.ts';
import { OPTIONS, PANELS, type Panel } from './options.ts';
import { readBuildText, vehicleNamed } from './read-build.ts';

type Name = (typeof OPTIONS)[number];
/** Options as a page gave them, which may be anything. */
export type GivenOptions = Partial<Record<Name, unknown>>;
/** Each option as text, as an attribute holds it. One that is not set is empty. */
type Texts = Record<Name, string>;
type Action = () => unknown;

function textOf(name: Name, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (name === 'panels' && Array.isArray(value)) return value.join(' ') || 'none';
  return typeof value === 'string' ? value.trim() : JSON.stringify(value);
}

function textsOf(options: GivenOptions): Texts {
  return Object.fromEntries(OPTIONS.map((name) => [name, textOf(name, options[name])])) as Texts;
}

function oneOf<Word extends string>(name: Name, text: string, words: readonly Word[]): Word {
  const word = words.find((other) => other === text.toLowerCase());
  if (word) return word;
  throw new Error(`"${name}" cannot be "${text.slice(0, 200)}". Its values are ${words.join(', ')}.`);
}

function panelsIn(text: string): readonly Panel[] {
  const words = (text.match(/[^\s,]+/g) ?? ['all']).map((word) => oneOf('panels', word, ['all', 'none', ...PANELS]));
  return PANELS.filter((panel) => words.includes(panel) || words.includes('all'));
}

export async function loadBuild(session: Session, build: Build) {
  await session.loadParts(partsNamedIn(build));
  return session.assembly.load(build, 'Set by the page');
}

async function enterRoom(session: Session, id: string): Promise<void> {
  if (id === (presenceOf(session).getState().id ?? '')) return;
  const { liveRoomOf } = await import('../../features/live/room.ts');
  if (session.signal.aborted) return;
  const live = liveRoomOf(session);
  void live.room.leave();
  // A room that is slow to answer holds up no other option. It reports its own failure.
  if (id) void live.join(id);
}

/** For each option, a function that checks its text, and gives the action that applies it. */
function readersFor(session: Session, usualTheme: () => Preferences['theme']) {
  const { assembly, catalog } = session;
  const preferences = preferencesOf(session);
  const usualUnits = preferences.getState().units;
  const open = (build: Build) => async () => {
    // A page may hand back each build that it is told of.
    if (!sameBuild(build, assembly.build)) reportUnused(session, await loadBuild(session, build));
  };
  const stockOf = (name: string) => newBuild(catalog.index, vehicleNamed(name, catalog).guid);
  const setUnits = ({ units, locale }: Texts): Action => {
    const tag = localeIn(locale);
    const usual = tag?.includes('-') ? unitsOfLocale(tag) : usualUnits;
    const chosen = units ? oneOf('units', units, ['metric', 'us']) : usual;
    return () => preferences.setState({ units: chosen });
  };
  return {
    // Another catalog is another session.
    catalog: () => () => {},
    panels({ panels }) {
      const chosen = panelsIn(panels);
      return () => panelsOf(session).setState(chosen, true);
    },
    theme({ theme }) {
      const chosen = theme ? oneOf('theme', theme, ['light', 'dark', 'system']) : usualTheme();
      return () => preferences.setState({ theme: chosen });
    },
    locale({ locale }) {
      const tag = localeIn(locale || navigator.language);
      if (locale && !tag) throw new Error(`"locale" cannot be "${locale.slice(0, 200)}". Give a tag such as de-DE.`);
      return () => localeOf(session).setState(tag, true);
    },
    units: setUnits,
    vehicle({ vehicle }) {
      const stock = stockOf(vehicle || (catalog.vehicles[0]?.guid ?? ''));
      return () => stock.vehicle !== assembly.build.vehicle && open(stock)();
    },
    build({ build, vehicle }) {
      const named = catalog.find(vehicle);
      const guid = named?.fits.includes('main') ? named.guid : assembly.build.vehicle;
      return open((build ? readBuildText(build, session, guid) : undefined) ?? stockOf(guid));
    },
    room({ room }) {
      const id = /[#&]room=([\w-]+)/.exec(room)?.[1] ?? room;
      return () => enterRoom(session, id);
    },
  } satisfies Record<Name, (texts: Texts) => Action>;
}

/** Applies the options that differ from the last ones, one call after another. */
export class OptionFollower {
  readonly #session: Session;
  readonly #readers: ReturnType<typeof readersFor>;
  #applied = textsOf({});
  #queue: Promise<unknown> = Promise.resolve();

  /** `usualTheme` gives the theme for when the option is not set. */
  constructor(session: Session, usualTheme: () => Preferences['theme']) {
    this.#session = session;
    this.#readers = readersFor(session, usualTheme);
  }

  /** A wrong option goes to `onError`, and the others still apply. */
  follow(options: GivenOptions, onError: (error: Error) => void): Promise<void> {
    const texts = textsOf(options);
    const done = this.#queue.then(async () => {
      const changed = this.#changedIn(texts);
      this.#applied = texts;
      for (const name of changed) {
        if (this.#session.signal.aborted) return;
        try {
          await this.#readers[name](texts)();
        } catch (error) {
          onError(error as Error);
        }
      }
    });
    this.#queue = done;
    return done;
  }

  /** Throws for the first wrong option, and applies none. */
  check(options: GivenOptions): void {
    const texts = textsOf(options);
    for (const name of this.#changedIn(texts)) this.#readers[name](texts);
  }

  #changedIn(texts: Texts): Name[] {
    const differs = (name: Name) => texts[name] !== this.#applied[name];
    return OPTIONS.filter((name) => differs(name) || (name === 'units' && !texts.units && differs('locale')));
  }
}
